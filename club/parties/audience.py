"""This worker's sockets in one party. The party is read and encoded once for all of them."""

import asyncio
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Literal

from club.parties import attendance, chat, news
from club.parties.snapshot import Detail, Snapshot
from gamehall.fields import Wire
from gamehall.refusal import Refusal
from rooms.batching import Batched
from rooms.chat import live_reader, may_read
from rooms.live.audience import fan_out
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


@dataclass
class _Viewer:
    detail: Detail
    shown: Snapshot | None = None
    was_member: bool = False


class Audience:
    def __init__(self, party_id: str) -> None:
        self.party_id = party_id
        self.read_afresh = Batched(self._refresh)
        self._send_chat = Batched(self._send_new_lines)
        self._viewers: dict[PlayPeer, _Viewer] = {}
        self._member_count = 0
        self._heard: chat.Heard | None = None
        self._came: set[int] = set()
        self._went: set[int] = set()
        self._timer: asyncio.TimerHandle | None = None
        self._is_due = False

    def add(self, peer: PlayPeer, detail: Detail) -> None:
        if peer not in self._viewers and len(self._viewers) >= MOST_SOCKETS:
            raise Refusal("capacity", "this room has its limit of %(most)s watchers", most=MOST_SOCKETS)
        if _by_peer.get(peer) is not self:
            leave(peer)
        if not self._viewers:
            _by_party[self.party_id] = self
            hub().topics.subscribe(news.topic(self.party_id), self._hear)
        _by_peer[peer], self._viewers[peer] = self, _Viewer(detail)
        if peer.user_id:
            self._came.add(peer.user_id)

    def remove(self, peer: PlayPeer) -> None:
        del self._viewers[peer], _by_peer[peer]
        if peer.user_id:
            self._went.add(peer.user_id)
        if not self._viewers:
            del _by_party[self.party_id]
            hub().topics.unsubscribe(news.topic(self.party_id), self._hear)
        self._update_soon()

    async def update(self) -> None:
        """Send every socket what has changed and what has been said."""
        if self._timer:
            self._timer.cancel()
        self._timer, self._is_due = None, True
        with suppress(Refusal):  # with the database away, the next renewal tries again
            await self.read_afresh()

    def _hear(self, message: str | None) -> None:
        if message == news.CHAT:
            spawn(self._hear_chat())
        elif message == news.URGENT_CHANGE:
            spawn(self.update())
        else:
            self._update_soon()

    async def _hear_chat(self) -> None:
        with suppress(Refusal):
            await self._send_chat()

    def _update_soon(self) -> None:
        if self._timer is None:
            pause = SHORTEST_PAUSE + PAUSE_A_MEMBER * self._member_count
            self._timer = call_later(pause, lambda: spawn(self.update()))

    async def _send_new_lines(self) -> None:
        before = self._heard
        heard = self._heard = await query(chat.since, self.party_id, before)
        texts = [(said, encode(Frame("party.chat", said.line))) for said in heard.withheld + heard.lines]

        def tell(peer: PlayPeer) -> None:
            reader = live_reader(peer.user_id)
            for said, text in texts:
                if before and heard.is_for(peer.user_id, said, before) and may_read(reader, said.speaker_id):
                    peer.wire.send(text)

        if texts:
            fan_out(list(self._viewers), tell, "Party", self.party_id)

    async def _refresh(self) -> None:
        """A newcomer is answered at once. The others hear of the newcomer when the next update is due."""
        await self._send_chat()
        # If this audience has emptied, a newer one may hold a socket of a member who has just left it.
        here = {peer.user_id for peer in _by_party.get(self.party_id, self)._viewers if peer.user_id}
        came, went, viewers = self._came, self._went - here, dict(self._viewers)
        is_due, self._is_due, self._came, self._went = self._is_due, False, set(), set()
        snapshot = await query(_read, self.party_id, here, came, went)
        self._member_count = len(snapshot.members)
        remaining = (peer for peer, viewer in viewers.items() if self._viewers.get(peer) is viewer)
        due = (peer for peer in remaining if is_due or viewers[peer].shown is None)
        fan_out(due, partial(self._show, snapshot), "Party", self.party_id)

    def _show(self, snapshot: Snapshot, peer: PlayPeer) -> None:
        viewer = self._viewers[peer]
        if reason := _reason_to_remove(peer.user_id, viewer, snapshot):
            self.remove(peer)
            peer.send("party.removed", PartyRemoved(self.party_id, reason))
            return
        if text := snapshot.event_after(viewer.shown, viewer.detail, peer.user_id):
            peer.wire.send(text)
        viewer.shown, viewer.was_member = snapshot, peer.user_id in snapshot.members


_by_party: dict[str, Audience] = {}
_by_peer: dict[PlayPeer, Audience] = {}


def of_party(party_id: str) -> Audience:
    return _by_party.get(party_id) or Audience(party_id)


def of_peer(peer: PlayPeer) -> Audience | None:
    return _by_peer.get(peer)


def everyone() -> list[Audience]:
    return list(_by_party.values())


def leave(peer: PlayPeer) -> None:
    if audience := _by_peer.get(peer):
        audience.remove(peer)


def _read(party_id: str, here: Collection[int], came: Collection[int], went: Collection[int]) -> Snapshot:
    attendance.note(party_id, here, came, went)
    return Snapshot(party_id)


def _reason_to_remove(user_id: int | None, viewer: _Viewer, snapshot: Snapshot) -> Reason | None:
    if snapshot.evening.party.closed_at:
        return "closed"
    if user_id in snapshot.evening.removed:
        return "removed"
    return "left" if viewer.was_member and user_id not in snapshot.members else None
