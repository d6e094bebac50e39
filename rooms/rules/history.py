"""Turn journal entries into tables: the one reading of facts for live play, recovery and replays."""

from collections.abc import Iterable, Iterator
from typing import Any

from msgspec.structs import replace

from gamehall import facts
from gamehall.facts import Departure, Entry
from gamehall.game import AnyGame, TurnGame
from gamehall.table import AnyTable, Match, Phase, Seat, Table
from rooms.rules import anonymity

RECEIPTS_KEPT = 64


def apply(game: AnyGame, table: AnyTable, entry: Entry) -> AnyTable:
    """The table after one more entry."""
    if isinstance(entry.fact, facts.Forgotten):
        table = anonymity.in_table(table, entry.fact)
    changes = _room_changes(table, entry)
    if table.playing:
        changes["match"] = _match_after(game, table.current, entry)
    after = replace(table, version=entry.seq, changed_at=entry.at, **changes)
    if entry.request_id is None or entry.seat is None or after.seat(entry.seat) is None:
        return after
    kept = after.receipts.get(entry.seat, ())
    if entry.request_id in kept:
        return after
    kept = (*kept[1 - RECEIPTS_KEPT :], entry.request_id)
    return replace(after, receipts={**after.receipts, entry.seat: kept})


def replay(game: AnyGame, room_id: str, entries: Iterable[Entry]) -> Iterator[tuple[Entry, AnyTable]]:
    """Each entry of one match, from its start, with the table just after it."""
    table: AnyTable | None = None
    for entry in entries:
        if isinstance(start := entry.fact, facts.MatchStarted):
            table = Table(room_id, start.settings, start.options, seats=start.players, host=start.host)
        if table is not None:
            table = apply(game, table, entry)
            yield entry, table


def _match_after(game: AnyGame, match: Match[Any], entry: Entry) -> Match[Any]:
    play = game.apply(match.play, entry.fact, entry.at)
    changes: dict[str, Any] = {"play": play}
    if isinstance(game, TurnGame) and game.turn(play) != game.turn(match.play):
        changes.update(turn_since=entry.at, turn_version=entry.seq)
    match entry.fact:
        case facts.Resumed():
            changes["turn_since"] = entry.at
        case facts.Left(seat):
            changes["left"] = (*match.left, seat.id)
        case facts.MatchEnded(result):
            changes["result"] = result
    return replace(match, **changes)


def _room_changes(table: AnyTable, entry: Entry) -> dict[str, Any]:  # noqa: C901, PLR0912 (one case a fact)
    at = entry.at
    stirred = Phase.PLAYING if table.playing else Phase.WAITING
    match entry.fact:
        case facts.Joined(seat):
            return {"seats": (*table.seats, seat), "host": table.host or seat.id, "phase": stirred}
        case facts.TookOver(previous, seat):
            return {
                "seats": tuple(seat if each.id == previous else each for each in table.seats),
                "host": seat.id if table.host == previous else table.host,
                "receipts": _without(table.receipts, previous),
            }
        case facts.Left(seat, reason):
            barred = (seat.user_id,) if reason is Departure.KICKED and seat.user_id is not None else ()
            return {
                "seats": tuple(each for each in table.seats if each.id != seat.id),
                "kicked": table.kicked + barred,
                "receipts": _without(table.receipts, seat.id),
                "phase": stirred,
            }
        case facts.Connected(seat_id):
            return _reseat(table, seat_id, away_since=None, absent=False, has_connected=True)
        case facts.Dropped(seat_id):
            return _reseat(table, seat_id, away_since=at, **({} if table.playing else {"ready": False}))
        case facts.WentAbsent(seat_id):
            return _reseat(table, seat_id, absent=True)
        case facts.Readied(seat_id, ready):
            return {**_reseat(table, seat_id, ready=ready), "phase": stirred}
        case facts.Assigned(seat_id, team) if team is None or table.seat(seat_id) not in table.team(team):
            return _reseat(table, seat_id, team=team, team_since=entry.seq)
        case facts.Muted(seat_id, muted):
            return _reseat(table, seat_id, muted=muted)
        case facts.HostChanged(seat_id):
            return {"host": seat_id}
        case facts.Resumed():
            return {"seats": tuple(_with_fresh_grace(seat, at) for seat in table.seats)}
        case facts.MatchStarted() as start:
            match = Match(start.match_id, start.players, start.play, start.rated, at, at, entry.seq)
            return {"phase": Phase.PLAYING, "match": match, "games_started": start.number}
        case facts.MatchEnded(result):
            seats = tuple(
                replace(seat, ready=seat.is_bot, wins=seat.wins + (seat.id in result.winners))
                for seat in table.seats
            )
            return {"phase": Phase.ENDED, "seats": seats, "waiting_since": at}
        case facts.Closed():
            return {"closed": True}
    return {}


def _reseat(table: AnyTable, seat_id: str, **changes: object) -> dict[str, Any]:
    return {"seats": tuple(replace(seat, **changes) if seat.id == seat_id else seat for seat in table.seats)}


def _with_fresh_grace(seat: Seat, at: int) -> Seat:
    return seat if seat.online else replace(seat, away_since=at, absent=False)


def _without(receipts: dict[str, tuple[str, ...]], seat_id: str) -> dict[str, tuple[str, ...]]:
    return {seat: kept for seat, kept in receipts.items() if seat != seat_id}
