"""Which sockets speak for the seats and watchers of one room."""

from collections.abc import Iterable

from msgspec import Struct

from gamehall.table import AnyTable
from rooms.live.messages import NATIVE, Attach
from rooms.live.refusals import replaced
from rooms.rules import clocks, watchers
from rooms.rules.draft import Draft


class Attachment(Struct, frozen=True, array_like=True):
    """One socket in a room."""

    seat: str | None
    attach: Attach

    @classmethod
    def of(cls, seat: str | None, attach: Attach) -> "Attachment":
        return cls(None if attach.watcher else seat, attach)

    @property
    def link(self) -> str:
        return self.attach.link

    def replaces(self, other: "Attachment") -> bool:
        """A seat has one socket on each protocol, the newest. A watcher may have any number."""
        same_place = (self.seat, self.attach.protocol) == (other.seat, other.attach.protocol)
        is_rival = self.seat is not None and same_place and self.link != other.link
        return is_rival and self.attach.asked_at >= other.attach.asked_at

    def is_outdated_by(self, others: Iterable["Attachment"]) -> bool:
        return any(other.replaces(self) and not self.replaces(other) for other in others)


class Presence:
    def __init__(self, own_protocol: str) -> None:
        self._playable_on = (own_protocol, NATIVE)
        self._attached: dict[str, Attachment] = {}

    @property
    def has_sockets(self) -> bool:
        return bool(self._attached)

    def attach(self, new: Attachment) -> str | None:
        """Returns the older link that this one replaces."""
        older = next((link for link, each in self._attached.items() if new.replaces(each)), None)
        if older:
            del self._attached[older]
        self._attached[new.link] = new
        return older

    def detach(self, link: str) -> bool:
        """Returns whether it was attached."""
        return self._attached.pop(link, None) is not None

    def note(self, draft: Draft, arriving: Attachment | None = None) -> None:
        """Make the table agree with who has a socket, counting one that is about to be attached."""
        attached = self._attached
        if arriving:
            if arriving.is_outdated_by(attached.values()):
                raise replaced()
            attached = attached | {arriving.link: arriving}
            if watcher := arriving.attach.watcher:
                watchers.admit(draft, watcher, len(attached), arriving.attach.is_listed)
        connected, native = set(), set()
        for each in attached.values():
            if each.attach.watcher and each.attach.is_listed:
                connected.add(each.attach.watcher.id)
            elif each.seat and each.attach.protocol in self._playable_on:
                connected.add(each.seat)
                if each.attach.protocol == NATIVE:
                    native.add(each.seat)
        clocks.note_presence(draft, connected, native)


def placeholders(table: AnyTable, protocol: str) -> list[Attachment]:
    """Stand-ins for the sockets of everybody whom a table shows as online."""
    seats = [Attachment(seat.id, Attach(f"was-{seat.id}", protocol)) for seat in table.humans if seat.online]
    watching = [each for each in table.watchers if each.away_since is None]
    return seats + [Attachment(None, Attach(f"was-{each.id}", protocol, each)) for each in watching]
