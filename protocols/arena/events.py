"""The events that an update broadcasts, in their order."""

from collections.abc import Iterator, Sequence
from typing import Any

from arena import play
from arena.gestures import Fired, Movement
from arena.play import Stage
from arena.rules import ArenaTable
from gamehall import facts
from gamehall.facts import Closure, Departure, Entry, Fact
from gamehall.game import Signal
from gamehall.table import Seat
from protocols.arena import protocol, view
from protocols.arena.protocol import Event

SNAPSHOT = "match.stateChanged"

News = tuple[str, object]


def wrap(table: ArenaTable, kind: str, data: object, now: int) -> Event[Any]:
    return Event(kind, table.id, view.round_number(table), data, now)


def of_signals(table: ArenaTable, signals: Sequence[Signal]) -> Iterator[Event[Any]]:
    for signal in signals:
        match signal:
            case Movement():
                yield wrap(table, "world.updated", view.world(table, signal), signal.at)
            case Fired():
                yield wrap(table, "player.fired", view.fired(table, signal), signal.at)


def of_entries(table: ArenaTable, entries: Sequence[Entry], now: int) -> Iterator[Event[Any]]:
    """The table is the one after the last entry, so one snapshot serves them all."""
    has_snapshot = False
    for entry in entries:
        if isinstance(entry.fact, play.Moved):
            continue
        for kind, data in (*_of_members(table, entry.fact), *_of_match(table, entry.fact, now)):
            if kind != SNAPSHOT or not has_snapshot:
                yield wrap(table, kind, data, now)
            has_snapshot |= kind == SNAPSHOT
        if _needs_snapshot(entry.fact) and not has_snapshot:
            has_snapshot = True
            yield wrap(table, SNAPSHOT, view.snapshot(table, now), now)


def joined(seat: Seat) -> News:
    return "match.playerJoined", protocol.PlayerJoined(seat.username, seat.team, seat.name, seat.is_bot)


def disconnected(username: str) -> News:
    return "match.playerLeft", protocol.PlayerLeft(username, "disconnected")


def match_ended(table: ArenaTable, now: int) -> News:
    result = table.current.result
    assert result is not None
    teams, players = view.teams(table), view.players(table, now)
    return "match.ended", protocol.MatchEnded(
        Stage.MATCH_ENDED, result.winner_team, teams, result.reason, players
    )


def _needs_snapshot(fact: Fact) -> bool:
    if isinstance(fact, facts.Connected):
        return fact.returned
    return isinstance(
        fact,
        facts.MatchStarted
        | play.RoundPrepared
        | facts.HostChanged
        | facts.Configured
        | facts.TookOver
        | facts.Resumed
        | facts.Forgotten,
    )


def _of_members(table: ArenaTable, fact: Fact) -> Iterator[News]:  # noqa: C901 (one case a fact)
    names = {seat.id: seat.username for seat in view.members(table)}
    match fact:
        case facts.Joined(seat):
            yield joined(seat)
        case facts.Assigned():
            yield "team.updated", protocol.Teams(view.teams(table))
        case facts.Left(_, Departure.FINISHED):
            pass  # to this protocol's clients, everybody goes when the match ends
        case facts.Left(seat, reason) if table.match or not table.closed:
            known = Departure.LEFT if reason is Departure.STOOD else reason
            yield "match.playerLeft", protocol.PlayerLeft(seat.username, known)
            if not table.match:
                yield "team.updated", protocol.Teams(view.teams(table))
        case facts.Connected(seat_id, returned=False):
            yield "player.arrived", protocol.Member(names[seat_id])
        case facts.Connected(seat_id):
            yield "player.connection", protocol.Connection(names[seat_id], connected=True)
        case facts.Dropped(seat_id):
            yield "player.connection", protocol.Connection(names[seat_id], connected=False)
            if table.match:
                yield disconnected(names[seat_id])
        case facts.WentAbsent(seat_id):
            yield "player.absent", protocol.Member(names[seat_id])
        case facts.Chatted(seat_id, name, text, username):
            yield "match.chat", protocol.Chat(username or names[seat_id], name, text)


def _of_match(table: ArenaTable, fact: Fact, now: int) -> Iterator[News]:
    match fact:
        case play.Hit(shooter, target, damage):
            victim, by = view.username(table, target), view.username(table, shooter)
            hp = table.current.play.fighter(target).hp
            yield "player.damaged", protocol.Damaged(victim, by, damage, hp)
            if not hp:
                yield "player.died", protocol.Died(victim, by)
        case play.RoundStarted():
            state = view.snapshot(table, now)
            yield SNAPSHOT, state
            yield "round.started", protocol.RoundStarted(Stage.ROUND_ONGOING, state.players, state.deadline)
        case play.RoundEnded(winner, reason):
            state = view.snapshot(table, now)
            yield SNAPSHOT, state
            yield "round.ended", protocol.RoundEnded(Stage.ROUND_ENDING, winner, state.teams, reason)
        case facts.MatchEnded():
            yield SNAPSHOT, view.snapshot(table, now)
            yield match_ended(table, now)
        case facts.Closed(closure) if closure is Closure.ADMIN or not table.match:
            yield "match.closed", protocol.Closed(protocol.CLOSURES.get(closure, closure))
