"""The request ids that a room remembers, so that a repeat is never applied twice.

They follow a person who stands up or sits down, since a repeat may arrive after that.
"""

from gamehall import facts
from gamehall.facts import Departure, Entry
from gamehall.table import AnyTable
from rooms.rules.ids import watcher_id

KEPT = 64
"""How many request ids are kept for each seat and watcher."""
FORMER_WATCHERS = 20
"""A watcher who drops is forgotten at once, but may come back and repeat a request."""

Receipts = dict[str, tuple[str, ...]]


def after(table: AnyTable, entry: Entry) -> Receipts:
    """``table`` is as it was before the entry."""
    receipts = table.receipts
    if entry.seat and entry.request_id is not None and _takes_part(table, entry):
        kept = receipts.get(entry.seat, ())
        if not kept or kept[-1] != entry.request_id:  # one request may cause several entries
            receipts = {**receipts, entry.seat: kept[1 - KEPT :] + (entry.request_id,)}  # noqa: RUF005 (quicker)
    match entry.fact:
        case facts.Left(seat, Departure.STOOD) if seat.user_id is not None:
            return _moved(receipts, seat.id, watcher_id(table.id, seat.user_id))
        case facts.Left(seat):
            return _moved(receipts, seat.id, None)
        case facts.TookOver(previous):
            return _moved(receipts, previous, None)
        case facts.Joined(seat) if seat.user_id and table.watcher(was := watcher_id(table.id, seat.user_id)):
            return _moved(receipts, was, seat.id)
        case facts.Unwatched():
            former = [each for each in receipts if not (table.seat(each) or table.watcher(each))]
            return {each: kept for each, kept in receipts.items() if each not in former[:-FORMER_WATCHERS]}
    return receipts


def _takes_part(table: AnyTable, entry: Entry) -> bool:
    """Whoever opens a room has no seat until that request has given them one."""
    return bool(table.seat(entry.seat) or table.watcher(entry.seat) or isinstance(entry.fact, facts.Joined))


def _moved(receipts: Receipts, old: str, new: str | None) -> Receipts:
    others = {each: kept for each, kept in receipts.items() if each != old}
    return others | {new: receipts[old]} if new and old in receipts else others
