"""What happens when nobody acts. Due times are read off the table, so no timer can go stale."""

from collections.abc import Set

from gamehall import facts
from gamehall.facts import Departure
from gamehall.game import AnyGame, TurnGame
from gamehall.table import AnyTable, Seat
from rooms.rules.draft import Draft

WAITING_ROOM_PATIENCE = 10
"""A waiting room keeps an absentee's seat for this many grace periods."""

TOGETHER_MS = 250
"""Players who dropped this close together go absent together: a shared outage is nobody's forfeit."""


def next_due(game: AnyGame, table: AnyTable, grace_ms: int) -> int | None:
    """When the table next changes by itself."""
    if table.closed:
        return None
    times = [due for seat in table.seats if (due := _seat_due(table, seat, grace_ms)) is not None]
    if table.playing and (deadline := game.deadline(table)) is not None:
        times.append(deadline)
    return min(times, default=None)


def advance(draft: Draft, grace_ms: int) -> None:
    """Add the earliest thing that is due, and its consequences."""
    table, game = draft.table, draft.game
    due = next_due(game, table, grace_ms)
    if due is None or due > draft.now:
        return
    if table.playing and game.deadline(table) == due:
        _pass_deadline(draft)
    else:
        _lose_patience(draft, due + TOGETHER_MS, grace_ms)
    draft.settle()


def note_presence(draft: Draft, connected: Set[str]) -> None:
    """Make the table agree with the seats that have a socket."""
    for seat in draft.table.humans:
        if seat.id in connected and not seat.online:
            draft.add(facts.Connected(seat.id, returned=seat.has_connected))
        elif seat.id not in connected and seat.online:
            draft.add(facts.Dropped(seat.id))
    draft.settle()


def _seat_due(table: AnyTable, seat: Seat, grace_ms: int) -> int | None:
    if seat.away_since is None:
        return None
    if not seat.absent:
        return seat.away_since + grace_ms
    if table.playing:
        return None
    return max(seat.away_since, table.waiting_since) + grace_ms * WAITING_ROOM_PATIENCE


def _lose_patience(draft: Draft, until: int, grace_ms: int) -> None:
    table = draft.table
    for seat in table.seats:
        due = _seat_due(table, seat, grace_ms)
        if due is None or due > until or draft.table.closed:
            continue
        if seat.absent:
            draft.unseat(seat, Departure.AWAY)
        else:
            draft.add(facts.WentAbsent(seat.id))


def _pass_deadline(draft: Draft) -> None:
    game = draft.game
    if isinstance(game, TurnGame) and (turn := game.turn(draft.table.current.play)):
        draft.add(facts.TimedOut(turn.seat))
        move = game.on_timeout(draft.table, draft.rng)
        draft.extend(game.decide(draft.table, turn.seat, move, draft.now, draft.rng))
    else:
        draft.extend(game.at_deadline(draft.table, draft.now, draft.rng))
