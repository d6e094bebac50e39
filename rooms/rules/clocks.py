"""What happens when nobody acts. Due times are read off the table, so no timer can go stale."""

from collections.abc import Set
from contextlib import suppress

from msgspec.structs import replace

from gamehall import facts
from gamehall.facts import Closure, Departure
from gamehall.game import AnyGame, TurnGame
from gamehall.refusal import Refusal
from gamehall.table import AnyTable, Seat
from rooms.rules.draft import Draft
from rooms.rules.results import TOGETHER_MS
from rooms.rules.suspension import is_suspended

WAITING_ROOM_GRACES = 10
"""A waiting room keeps an absentee's seat for this many grace periods."""


def next_due(game: AnyGame, table: AnyTable, grace_ms: int) -> int | None:
    """When the table next changes by itself."""
    if table.closed or is_suspended(game, table):
        return None
    times = [due for seat in table.seats if (due := _seat_due(table, seat, grace_ms)) is not None]
    times += [each.away_since + grace_ms for each in table.watchers if each.away_since is not None]
    if (deadline := _deadline(game, table)) is not None:
        times.append(deadline)
    return min(times, default=None)


def advance(draft: Draft, grace_ms: int) -> None:
    """Add the earliest thing that is due, and its consequences."""
    table, game = draft.table, draft.game
    due = next_due(game, table, grace_ms)
    if due is None or due > draft.now:
        return
    if _deadline(game, table) != due:
        _end_grace(draft, due + TOGETHER_MS, grace_ms)
    elif table.playing:
        _pass_deadline(draft)
    else:
        _stop_waiting(draft)
    draft.settle()


def note_presence(draft: Draft, connected: Set[str], native: Set[str] = frozenset()) -> None:
    """Make the table agree with the seats and watchers that have a socket, and those on the native one."""
    draft.extend(draft.policy.on_native_socket(draft.table, native))
    for seat in draft.table.humans:
        if seat.id in connected and not seat.online:
            draft.add(facts.Connected(seat.id, returned=seat.has_connected))
        elif seat.id not in connected and seat.online:
            draft.add(facts.Dropped(seat.id))
    for watcher in draft.table.watchers:
        if watcher.id in connected and watcher.away_since is not None:
            draft.add(facts.Watched(replace(watcher, away_since=None)))
        elif watcher.id not in connected and watcher.away_since is None:
            # A request for a seat outlives a reload.
            away = facts.Watched(replace(watcher, away_since=draft.now))
            draft.add(away if watcher.asked_at else facts.Unwatched(watcher.id))
    draft.settle()


def _deadline(game: AnyGame, table: AnyTable) -> int | None:
    """The running match's deadline, or else the time by which reserved seats must be taken."""
    if table.playing:
        return game.deadline(table)
    wait_ms = table.settings.wait_ms
    return table.waiting_since + wait_ms if wait_ms and not table.games_started else None


def _seat_due(table: AnyTable, seat: Seat, grace_ms: int) -> int | None:
    if seat.away_since is None:
        return None
    if not seat.absent:
        return seat.away_since + grace_ms
    if table.playing:
        return None
    return max(seat.away_since, table.waiting_since) + grace_ms * WAITING_ROOM_GRACES


def _end_grace(draft: Draft, until: int, grace_ms: int) -> None:
    table = draft.table
    for seat in table.seats:
        due = _seat_due(table, seat, grace_ms)
        if due is None or due > until or draft.table.closed:
            continue
        if seat.absent:
            draft.unseat(seat, Departure.AWAY)
        else:
            draft.add(facts.WentAbsent(seat.id))
    for watcher in table.watchers:
        if (
            watcher.away_since is not None
            and watcher.away_since + grace_ms <= until
            and not draft.table.closed
        ):
            draft.add(facts.Unwatched(watcher.id))


def _stop_waiting(draft: Draft) -> None:
    """A party's table starts with the server playing for the missing. Any other table closes."""
    if draft.table.settings.party:
        draft.extend(facts.WentAbsent(seat.id) for seat in draft.table.seats if not seat.online)
        with suppress(Refusal):
            draft.start()
    if not draft.table.playing:
        draft.close(Closure.NO_SHOW)


def _pass_deadline(draft: Draft) -> None:
    """In a joint turn the deadline stays passed, so each late seat is moved for in its turn."""
    game = draft.game
    if isinstance(game, TurnGame) and (late := game.to_move(draft.table)):
        draft.add(facts.TimedOut(late[0]))
        move = game.on_timeout(draft.table, draft.rng)
        draft.extend(game.decide(draft.table, late[0], move, draft.now, draft.rng))
    else:
        draft.extend(game.at_deadline(draft.table, draft.now, draft.rng))
