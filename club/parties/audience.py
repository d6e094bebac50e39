"""This worker's sockets in one party. The party is read and encoded once for all of them."""

import asyncio
from collections.abc import Collection
from contextlib import suppress
from typing import Any, Literal

from accounts import blocks
from club.parties import attendance, evening, news, wire
from club.parties.models import Party
from gamehall.fields import Wire
from gamehall.refusal import Refusal
from rooms.batching import Batched
from rooms.live.blocking import query
from rooms.live.runtime import hub
from rooms.live.tasks import call_later, spawn
from rooms.sockets.outbox import encode
from rooms.sockets.play.messages import Frame
from rooms.sockets.play.peer import PlayPeer

MOST_SOCKETS = 600
SHORTEST_PAUSE, PAUSE_A_MEMBER = 0.05, 0.005
"""In seconds.

A party twice as large makes twice as many changes, and waits twice as long to send them as one.
"""

Reason = Literal["closed", "left", "removed"]


class PartyRemoved(Wire, frozen=True):
    """The socket is no longer in the party."""

    party_id: str
    """Which party."""
    reason: Reason
    """The party has ended, or this user has left it or been removed."""


class Audience:
    def __init__(self, party_id: str) -> None:
        self.party_id = party_id
        self.read_afresh = Batched(self._refresh)
        self._sent: dict[PlayPeer, str] = {}
        """The latest event that each socket was sent."""
        self._members: set[int | None] = set()
        self._came: set[int] = set()
        self._went: set[int] = set()
        self._timer: asyncio.TimerHandle | None = None
        self._is_due = False
        self._watchers: set[PlayPeer] = set()
        """Those who were no members when last shown, such as a television."""

    def add(self, peer: PlayPeer) -> None:
        if peer not in self._sent and len(self._sent) >= MOST_SOCKETS:
            raise Refusal("capacity", "this room has its limit of %(most)s watchers", most=MOST_SOCKETS)
        if _by_peer.get(peer) is not self:
            part(peer)
        if not self._sent:
            _by_party[self.party_id] = self
            hub().topics.subscribe(news.topic(self.party_id), self._hear)
        _by_peer[peer], self._sent[peer] = self, ""
        self._watchers.add(peer)
        if peer.user_id:
            self._came.add(peer.user_id)

    def remove(self, peer: PlayPeer) -> None:
        del self._sent[peer], _by_peer[peer]
        self._watchers.discard(peer)
        if peer.user_id:
            self._went.add(peer.user_id)
        if not self._sent:
            del _by_party[self.party_id]
            hub().topics.unsubscribe(news.topic(self.party_id), self._hear)
        self._update_soon()

    def _hear(self, message: Any) -> None:
        if message and (line := message.get("line")):
            text = encode(Frame("party.chat", line))
            for peer in self._sent:
                if peer.user_id in self._members and not blocks.hides(peer.user_id, message["speaker"]):
                    peer.wire.send(text)
        elif message and message["isUrgent"]:
            spawn(self.update())
        else:
            self._update_soon()

    def _update_soon(self) -> None:
        if self._timer is None:
            pause = SHORTEST_PAUSE + PAUSE_A_MEMBER * len(self._members)
            self._timer = call_later(pause, lambda: spawn(self.update()))

    async def update(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer, self._is_due = None, True
        with suppress(Refusal):  # with the database away, the next renewal tries again
            await self.read_afresh()

    async def _refresh(self) -> None:
        """A newcomer is answered at once. The others hear of them with the next event that is due."""
        # A socket of theirs may have joined a newer audience of this party since the last one here closed.
        here = {peer.user_id for peer in _by_party.get(self.party_id, self)._sent if peer.user_id}
        came, went, peers = self._came, self._went - here, list(self._sent)
        is_due, self._is_due, self._came, self._went = self._is_due, False, set(), set()
        read, text = await query(_read, self.party_id, here, came, went)
        self._members = {member.user_id for member in read.current}
        for peer in peers:
            if peer in self._sent:
                self._show(peer, read, text, only_if_new=not is_due)

    def _show(self, peer: PlayPeer, read: evening.Evening, text: str, *, only_if_new: bool) -> None:
        if reason := self._reason_to_remove(peer, read):
            self.remove(peer)
            peer.send("party.removed", PartyRemoved(self.party_id, reason))
            return
        if peer.user_id in self._members:
            self._watchers.discard(peer)
        if text != self._sent[peer] and not (only_if_new and self._sent[peer]):
            self._sent[peer] = text
            peer.wire.send(text)

    def _reason_to_remove(self, peer: PlayPeer, read: evening.Evening) -> Reason | None:
        if read.party.closed_at:
            return "closed"
        if peer.user_id in self._members:
            return None
        if peer.user_id in read.removed:
            return "removed"
        return None if peer in self._watchers else "left"


_by_party: dict[str, Audience] = {}
_by_peer: dict[PlayPeer, Audience] = {}


def of_party(party_id: str) -> Audience:
    return _by_party.get(party_id) or Audience(party_id)


def of_peer(peer: PlayPeer) -> Audience | None:
    return _by_peer.get(peer)


def everyone() -> list[Audience]:
    return list(_by_party.values())


def part(peer: PlayPeer) -> None:
    if audience := _by_peer.get(peer):
        audience.remove(peer)


def _read(
    party_id: str, here: Collection[int], came: Collection[int], went: Collection[int]
) -> tuple[evening.Evening, str]:
    attendance.note(party_id, here, came, went)
    read = evening.read(Party.objects.get(id=party_id))
    return read, encode(Frame("party", wire.party(read)))
