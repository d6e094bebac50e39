"""Write a match's start and its result, in the transaction that journals them."""

from collections.abc import Iterable

from django.utils import timezone
from msgspec import Struct, json

from gamehall.facts import Entry
from gamehall.table import INTERRUPTED, AnyTable, Result, Standing
from matches import careers
from matches.models import Match, Player, Round
from rooms import hooks, statements
from rooms.live.clock import as_datetime

# Written out for the reason that `rooms.statements` gives: compiling it costs more than running it.
_PLAYERS = "SELECT id, seat, user_id FROM matches_player WHERE match_id = %s ORDER BY position"


@hooks.match_started
def started(table: AnyTable, entry: Entry) -> None:
    started_at = as_datetime(entry.at)
    shared = {
        "game_id": table.settings.game_id,
        "is_locked": table.settings.locked,
        "started_at": started_at,
    }
    match = {
        "id": table.current.id,
        "room_id": table.id,
        "is_rated": table.current.rated,
        "day": started_at.date(),
        "first_seq": entry.seq,
        **shared,
    }
    players = [
        {
            "match_id": table.current.id,
            "position": position,
            "seat": seat.id,
            "user_id": seat.user_id,
            "seated_as": seat.username,
            "name": seat.name,
            "is_bot": seat.is_bot,
            "is_program": seat.is_program,
            "team": seat.team,
            **shared,
        }
        for position, seat in enumerate(table.current.players)
    ]
    statements.create(Match, [match])
    statements.create(Player, players)


class _Ending(Struct, frozen=True):
    match_id: str
    game_id: str
    is_rated: bool
    result: Result
    at: int
    seq: int


@hooks.match_ended
def ended(table: AnyTable, entry: Entry) -> None:
    """A duplicate table's result waits for `release`: even a change in a career tells about the cards."""
    match = table.current
    assert match.result is not None
    ending = _Ending(match.id, table.settings.game_id, match.rated, match.result, entry.at, entry.seq)
    if table.settings.is_duplicate:
        Match.objects.filter(id=match.id, ended_at=None).update(withheld=json.encode(ending).decode())
    else:
        _record(ending)


def release(room_ids: Iterable[str]) -> None:
    """Record the withheld results of these rooms, in the transaction that ends their round."""
    waiting = Match.objects.filter(room__in=room_ids).exclude(withheld="")
    for withheld in waiting.values_list("withheld", flat=True):
        _record(json.decode(withheld, type=_Ending))
    waiting.update(withheld="")


def note_walkover(room_id: str, seats: Iterable[str]) -> None:
    Player.objects.filter(match__room=room_id, seat__in=seats).update(has_walkover=True)


def _record(ending: _Ending) -> None:
    match_id, result = ending.match_id, ending.result
    columns = {
        "ended_at": as_datetime(ending.at),
        "outcome": _outcome(result),
        "reason": result.reason,
        "winner_team": result.winner_team,
        "last_seq": ending.seq,
    }
    is_first_time = statements.update_by_id(Match, {match_id: columns}, only_if="ended_at IS NULL")
    if not is_first_time:
        return
    # The rows, not the table, say who has an account: a leaver may have deleted theirs since.
    players = statements.fetch(_PLAYERS, [match_id])
    by_seat = {standing.seat: standing for standing in result.standings}
    users = {seat: user_id for _, seat, user_id in players if user_id is not None}
    changes = careers.credit(
        [by_seat[seat] for _, seat, _ in players],
        users,
        ending.game_id,
        rated=ending.is_rated,
        interrupted=result.reason == INTERRUPTED,
    )
    statements.update_by_id(
        Player, {key: _player_columns(by_seat[seat], changes.get(seat)) for key, seat, _ in players}
    )
    rounds = [
        {
            "match_id": match_id,
            "number": each.number,
            "winner_team": each.winner_team,
            "started_at": as_datetime(each.started_at),
            "ended_at": as_datetime(each.ended_at),
            "reason": each.reason,
        }
        for each in result.rounds
    ]
    statements.create(Round, rounds)


def _player_columns(standing: Standing, rating: careers.RatingChange | None) -> dict[str, object]:
    return {
        "won": standing.is_win,
        "left": standing.left,
        "rank": standing.rank,
        "side": standing.side or "",
        "score": standing.score,
        "stats": standing.stats,
        "rating": rating.after if rating else None,
        "rating_change": rating.change if rating else None,
    }


@hooks.room_set_aside
def _interrupt_unreadable(room_id: str) -> None:
    """The match of a damaged room counts for nobody, and has no replay."""
    running = Match.objects.filter(room_id=room_id, ended_at=None)
    running.update(is_pruned=True)
    running.filter(withheld="").update(
        ended_at=timezone.now(), outcome=Match.Outcome.INTERRUPTED, reason=INTERRUPTED
    )


def _outcome(result: Result) -> Match.Outcome:
    if result.reason == INTERRUPTED:
        return Match.Outcome.INTERRUPTED
    return Match.Outcome.WON if result.winners else Match.Outcome.DRAW
