"""Who watches a room, and who of them waits for a seat."""

from msgspec.structs import replace

from gamehall import facts
from gamehall.refusal import Refusal
from gamehall.table import Seat, Watcher
from rooms.rules.draft import Draft
from rooms.rules.ids import watcher_id

MOST_WATCHERS = 100
"""Listed ones, whom every state names."""
MOST_SOCKETS = 600


def from_seat(room_id: str, seat: Seat) -> Watcher:
    assert seat.user_id is not None
    return Watcher(watcher_id(room_id, seat.user_id), seat.username, seat.name, seat.user_id, seat.muted)


def admit(draft: Draft, watcher: Watcher, sockets: int, is_listed: bool) -> None:
    """Let in a watcher whose socket would bring the room's to so many, or refuse them."""
    table = draft.table
    if watcher.user_id in table.kicked:
        raise Refusal("kicked", "you were kicked from this room")
    if sockets > MOST_SOCKETS:
        raise Refusal("capacity", "this room has its limit of %(most)s watchers", most=MOST_SOCKETS)
    if table.watcher(watcher.id):
        return
    if is_listed and len(table.watchers) >= MOST_WATCHERS:
        raise Refusal("capacity", "this room has its limit of %(most)s watchers", most=MOST_WATCHERS)
    if draft.embargo and draft.embargo.code == "capacity":
        raise draft.embargo
    if is_listed:
        draft.add(facts.Watched(watcher))


def ask_to_sit(draft: Draft, watcher: Watcher, wanted: bool) -> None:
    if watcher.user_id is None:
        raise Refusal("unauthorized", "a seat needs a token or a session")
    if wanted and draft.table.settings.party:
        raise Refusal("room_full", "the seats at this table are reserved")
    if wanted != bool(watcher.asked_at):
        draft.add(facts.Watched(replace(watcher, asked_at=draft.table.version if wanted else None)))


def stand(draft: Draft, seat: Seat) -> None:
    """They count as away until their socket has turned to watching."""
    draft.unseat(seat, facts.Departure.STOOD)
    if not draft.table.closed:
        draft.add(facts.Watched(replace(from_seat(draft.table.id, seat), away_since=draft.now)))
