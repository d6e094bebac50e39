"""Turn journal entries into tables: the one reading of facts for live play, recovery and replays."""

from collections.abc import Iterable, Iterator
from typing import Any

from msgspec.structs import replace

from gamehall import facts
from gamehall.facts import Departure, Entry, Fact
from gamehall.game import AnyGame, JointTurn, Turn, TurnGame
from gamehall.table import AnyTable, Match, Phase, Result, Seat, Standing, Suspension, Table, Tally
from rooms.rules import anonymity, receipts, results

REMEMBERED = 100
"""A table keeps the tallies of this many former members, and the names of this many kicked ones."""


def apply(game: AnyGame, table: AnyTable, entry: Entry) -> AnyTable:
    """The table after one more entry."""
    if isinstance(entry.fact, facts.Forgotten):
        table = anonymity.in_table(table, entry.fact)
    changes = _room_changes(table, entry) if is_rooms_own(entry.fact) else {}
    if table.playing:
        changes["match"] = _match_after(game, table, entry)
    return replace(
        table, version=entry.seq, changed_at=entry.at, receipts=receipts.after(table, entry), **changes
    )


def is_rooms_own(fact: Fact) -> bool:
    """Whether every room can have this fact. If not, it belongs to the game."""
    return type(fact).__module__ == facts.__name__


def replay(game: AnyGame, room_id: str, entries: Iterable[Entry]) -> Iterator[tuple[Entry, AnyTable]]:
    """Each entry of one match, from its start, with the table just after it."""
    table: AnyTable | None = None
    for entry in entries:
        if isinstance(start := entry.fact, facts.MatchStarted):
            table = Table(room_id, start.settings, start.options, seats=start.players, host=start.host)
        if table is not None:
            table = apply(game, table, entry)
            yield entry, table


def _match_after(game: AnyGame, table: AnyTable, entry: Entry) -> Match[Any]:
    match, fact = table.current, entry.fact
    if isinstance(fact, facts.MatchEnded) and fact.broken:
        return replace(match, result=fact.result)
    play = game.apply(match.play, fact, entry.at)
    changes = _match_changes(game, table, entry) if is_rooms_own(fact) else {}
    if isinstance(game, TurnGame) and _is_new_turn(game.turn(match.play), game.turn(play)):
        changes.update(turn_since=entry.at, turn_version=entry.seq)
    return replace(match, play=play, **changes)


def _is_new_turn(before: Turn | JointTurn | None, after: Turn | JointTurn | None) -> bool:
    if isinstance(before, JointTurn) and isinstance(after, JointTurn):
        return before.number != after.number
    return before != after


def _match_changes(game: AnyGame, table: AnyTable, entry: Entry) -> dict[str, Any]:
    match entry.fact:
        case facts.Resumed():
            return {"turn_since": entry.at, "suspension": None}
        case facts.Suspended(since):
            return {"suspension": Suspension(since)}
        case facts.Left(seat) if waiting := table.current.suspension:
            return {
                "left": (*table.current.left, seat.id),
                "excused": (*table.current.excused, seat.id),
                "suspension": replace(waiting, left=(*waiting.left, seat.id)),
            }
        case facts.Left(seat):
            return {"left": (*table.current.left, seat.id), "excused": _excused(game, table, seat.id)}
        case facts.WentAbsent(seat_id):
            return {"excused": _excused(game, table, seat_id)}
        case facts.MatchEnded(result):
            return {"result": result}
    return {}


def _excused(game: AnyGame, table: AnyTable, going: str) -> tuple[str, ...]:
    others = tuple(seat for seat in table.current.excused if seat != going)
    return (*others, going) if results.is_excused(game, table, going) else others


def _room_changes(table: AnyTable, entry: Entry) -> dict[str, Any]:  # noqa: C901, PLR0912 (one case a fact)
    at = entry.at
    phase_after_change = Phase.PLAYING if table.playing else Phase.WAITING
    match entry.fact:
        case facts.Opened():
            return {"waiting_since": at}
        case facts.Configured(settings, options):
            seats = tuple(replace(seat, ready=seat.is_bot) for seat in table.seats)
            return {"settings": settings, "options": options, "seats": seats, "phase": phase_after_change}
        case facts.Joined(seat):
            return _with_seat(table, seat) | {"phase": phase_after_change}
        case facts.TookOver(previous, seat):
            return {
                "seats": tuple(seat if each.id == previous else each for each in table.seats),
                "host": seat.id if table.host == previous else table.host,
            }
        case facts.Left(seat, reason):
            return _without_seat(table, seat, reason) | {
                "phase": table.phase if _keeps_result(table, reason) else phase_after_change
            }
        case facts.Readmitted(seat_id):
            freed = [seat.user_id for seat in table.kicked_seats if seat.id == seat_id]
            return {
                "kicked": tuple(user for user in table.kicked if user not in freed),
                "kicked_seats": tuple(seat for seat in table.kicked_seats if seat.id != seat_id),
            }
        case facts.Watched(watcher):
            known = {each.id: each for each in table.watchers}
            return {"watchers": tuple((known | {watcher.id: watcher}).values())}
        case facts.Unwatched(watcher_id):
            return {"watchers": tuple(each for each in table.watchers if each.id != watcher_id)}
        case facts.Stays(seat_id):
            return _reseat(table, seat_id, stays=True)
        case facts.Delegated(seat_id, delegated):
            return _reseat(table, seat_id, delegated=delegated)
        case facts.Connected(seat_id):
            return _reseat(table, seat_id, away_since=None, absent=False, has_connected=True)
        case facts.Dropped(seat_id):
            return _reseat(table, seat_id, away_since=at, **({} if table.playing else {"ready": False}))
        case facts.WentAbsent(seat_id):
            return _reseat(table, seat_id, absent=True)
        case facts.Readied(seat_id, ready):
            return {**_reseat(table, seat_id, ready=ready), "phase": phase_after_change}
        case facts.Assigned(seat_id, team) if team is None or table.seat(seat_id) not in table.team(team):
            return _reseat(table, seat_id, team=team, team_since=entry.seq)
        case facts.Muted(seat_id, muted):
            return _reseat(table, seat_id, muted=muted)
        case facts.HostChanged(seat_id):
            return {"host": seat_id}
        case facts.Resumed():
            return {
                "seats": tuple(_with_fresh_grace(seat, at) for seat in table.seats),
                "watchers": tuple(
                    each if each.away_since is None else replace(each, away_since=at)
                    for each in table.watchers
                ),
                "waiting_since": at,
            }
        case facts.MatchStarted() as start:
            match = Match(start.match_id, start.players, start.play, start.rated, at, at, entry.seq)
            return {"phase": Phase.PLAYING, "match": match, "games_started": start.number}
        case facts.MatchEnded(result):
            return _after_match(table, result) | {"phase": Phase.ENDED, "waiting_since": at}
        case facts.Closed():
            return {"closed": True}
    return {}


def _with_seat(table: AnyTable, seat: Seat) -> dict[str, Any]:
    was_watching = [each.id for each in table.watchers if seat.user_id and each.user_id == seat.user_id]
    return {
        "seats": tuple(sorted((*table.seats, seat), key=lambda each: each.place)),
        "host": None if table.settings.party else table.host or seat.id,
        "watchers": tuple(each for each in table.watchers if each.id not in was_watching),
        "tallies": {user: tally for user, tally in table.tallies.items() if user != seat.user_id},
    }


def _without_seat(table: AnyTable, seat: Seat, reason: Departure) -> dict[str, Any]:
    changes: dict[str, Any] = {"seats": tuple(each for each in table.seats if each.id != seat.id)}
    if seat.user_id is not None and reason is Departure.KICKED:
        changes["kicked"] = (*table.kicked, seat.user_id)
        changes["kicked_seats"] = (*table.kicked_seats[1 - REMEMBERED :], seat)
    if seat.user_id is not None and (seat.wins or seat.score):
        kept = list(table.tallies.items())[1 - REMEMBERED :]
        changes["tallies"] = dict([*kept, (seat.user_id, Tally(seat.wins, seat.score))])
    return changes


def _keeps_result(table: AnyTable, reason: Departure) -> bool:
    """Whether a finished game stays on show although somebody has gone."""
    return reason is Departure.FINISHED or bool(table.settings.party)


def _after_match(table: AnyTable, result: Result) -> dict[str, Any]:
    standings = {each.seat: each for each in result.standings}
    seats = []
    for seat in table.seats:
        standing = standings.get(seat.id) or Standing(seat.id, False)
        wins, score = seat.wins + standing.is_win, seat.score + standing.score
        seats.append(replace(seat, ready=seat.is_bot, delegated=False, wins=wins, score=score))
    return {"seats": tuple(seats)}


def _reseat(table: AnyTable, seat_id: str, **changes: object) -> dict[str, Any]:
    return {"seats": tuple(replace(seat, **changes) if seat.id == seat_id else seat for seat in table.seats)}


def _with_fresh_grace(seat: Seat, at: int) -> Seat:
    return seat if seat.online else replace(seat, away_since=at, absent=False)
