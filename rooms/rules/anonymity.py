"""Take the names of some seats out of a table or a fact, and leave the rest of it whole."""

from collections.abc import Collection

from msgspec.structs import replace

from gamehall import facts
from gamehall.facts import Fact, Forgotten
from gamehall.table import AnyTable, Seat, Settings, Watcher

ANONYMOUS = "Anonymous"
DELETED, SEAT_LETTERS = "deleted~", 6
"""An anonymous username is this, which no real one can hold, and the start of the seat's id."""
NAMING = (
    facts.Opened,
    facts.Configured,
    facts.Joined,
    facts.TookOver,
    facts.Left,
    facts.Watched,
    facts.Chatted,
    facts.MatchStarted,
)
"""The facts that hold names. A game's own facts point at seats by id."""


def in_table(table: AnyTable, gone: Forgotten) -> AnyTable:
    match = table.match and replace(table.match, players=_seats(table.match.players, gone))
    return replace(
        table,
        settings=_settings(table.settings, gone),
        seats=_seats(table.seats, gone),
        kicked_seats=_seats(table.kicked_seats, gone),
        watchers=tuple(_watcher(each, gone) for each in table.watchers),
        match=match,
    )


def in_fact(fact: Fact, gone: Forgotten) -> Fact:
    match fact:
        case facts.Opened() | facts.Configured():
            return replace(fact, settings=_settings(fact.settings, gone))
        case facts.Joined() | facts.TookOver() | facts.Left():
            return replace(fact, seat=_seat(fact.seat, gone))
        case facts.Watched(watcher):
            return replace(fact, watcher=_watcher(watcher, gone))
        case facts.Chatted(seat) if seat in gone.seats:
            return replace(fact, name=ANONYMOUS, text="…", username=_username(seat))
        case facts.MatchStarted():
            return replace(fact, settings=_settings(fact.settings, gone), players=_seats(fact.players, gone))
    return fact


def _settings(settings: Settings, gone: Forgotten) -> Settings:
    """A room is called after whoever opened it, or in their words."""
    return replace(settings, name=settings.invite_code) if gone.opened_room else settings


def _seats(seats: Collection[Seat], gone: Forgotten) -> tuple[Seat, ...]:
    return tuple(_seat(seat, gone) for seat in seats)


def _seat(seat: Seat, gone: Forgotten) -> Seat:
    if seat.id not in gone.seats:
        return seat
    return replace(seat, username=_username(seat.id), name=ANONYMOUS, alias="")


def _watcher(watcher: Watcher, gone: Forgotten) -> Watcher:
    if watcher.id not in gone.seats:
        return watcher
    return replace(watcher, username=_username(watcher.id), name=ANONYMOUS)


def _username(seat_id: str) -> str:
    return DELETED + seat_id[:SEAT_LETTERS]
