"""What an update about people means for one client: which of it they hear, and whether it removes them."""

from msgspec.structs import replace

from gamehall import facts
from gamehall.facts import Departure, Entry
from gamehall.table import AnyTable
from rooms import chat
from rooms.live.messages import Update

_NATIVE_ONLY = (facts.Watched, facts.Unwatched, facts.Stays, facts.Readmitted)
_ABOUT_PEOPLE = frozenset((facts.Chatted, facts.Left, facts.TookOver, facts.Closed, *_NATIVE_ONLY))


def concerns_people(update: Update) -> bool:
    """Otherwise, as with a move, everybody hears all of it and stays."""
    return any(type(entry.fact) in _ABOUT_PEOPLE for entry in update.entries)


def heard(update: Update, user_id: int | None, lists_watchers: bool) -> Update:
    """The update without the chat that is not for this user, or news that their protocol cannot spell."""
    entries = [entry for entry in update.entries if _hears(entry, update.table, user_id, lists_watchers)]
    return update if len(entries) == len(update.entries) else replace(update, entries=entries, _rendered={})


def departure(update: Update, seat: str | None, watcher: str | None, user_id: int | None) -> Departure | None:
    """Why this player or watcher is no longer in the room. A player may be watching in another tab."""
    for entry in update.entries:
        match entry.fact:
            case facts.Left(gone, reason) if gone.id == seat:
                return reason
            case facts.Left(gone, Departure.KICKED) if watcher and user_id and gone.user_id == user_id:
                return Departure.KICKED
            case facts.Unwatched(gone_id) if gone_id == watcher == entry.seat:
                return Departure.LEFT
    return None


def _hears(entry: Entry, table: AnyTable, user_id: int | None, lists_watchers: bool) -> bool:
    said = entry.fact
    if not isinstance(said, facts.Chatted):
        return lists_watchers or not isinstance(said, _NATIVE_ONLY)
    speaker = table.seat(said.seat) or table.watcher(said.seat)
    reader = chat.live_reader(user_id, hears_asides=not (user_id and table.seat_of(user_id)))
    return chat.may_read(reader, speaker.user_id if speaker else None, is_aside=said.aside)
