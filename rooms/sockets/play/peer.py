"""A client of /ws/play: the native socket, on which every game is played."""

from collections.abc import Mapping
from typing import Any

from msgspec import UNSET

from gamehall import facts, fields, wire
from gamehall.facts import Departure
from gamehall.game import RealtimeGame
from gamehall.moves import Command
from gamehall.refusal import Refusal
from gamehall.table import AnyTable
from rooms import catalog, seats
from rooms.live.blocking import query
from rooms.live.clock import now
from rooms.live.messages import NATIVE, Update
from rooms.sockets import requests, state
from rooms.sockets.outbox import encode
from rooms.sockets.peer import Message, Peer, Transport, not_member
from rooms.sockets.play import messages, registry
from rooms.sockets.play.feed import Feed
from rooms.sockets.play.messages import ChatLine, Frame
from rooms.sockets.replies import Error
from rooms.sockets.state_types import State

GESTURE_COST = 1 / 3
"""Real-time input may come 60 times a second."""

_DONE = messages.Done()
_REMOVALS: dict[Departure | None, messages.Removal] = {
    Departure.KICKED: "kicked",
    Departure.AWAY: "away",
    Departure.FINISHED: "finished",
    None: "closed",
}


class PlayPeer(Peer):
    protocol = NATIVE
    lists_watchers = True

    def __init__(self, wire: Transport, scope: Mapping[str, Any]) -> None:
        super().__init__(wire, scope)
        self.request_id: str | None = None
        """The id of the command that is being handled, as a room stores it."""
        self.data: Mapping[str, object] = {}
        """That command's data, as it was sent."""
        self.version: int | None = None
        """The version of the last state sent."""
        self.recent_leave_ids: tuple[str, ...] = ()
        """A room forgets a seat's request ids when it leaves, so repeats of `room.leave` are noticed here."""
        self._feed: Feed | None = None
        self._has_entered = False

    def send(self, kind: str, data: object) -> None:
        """Send one event."""
        self.wire.send(Frame(kind, data))

    async def order(self, command: Command, version: int | None = None) -> None:
        """Ask the room, under the id of the command that is being handled."""
        await self.ask(command, self.request_id, version)

    @property
    def feed(self) -> Feed:
        if self._feed is None:
            raise not_member()
        return self._feed

    async def greet(self) -> None:
        await self.identify()
        user = self.caller.user if self.caller else None
        held = await query(seats.held_by, user) if user else None
        username, name = (user.username, user.name) if user else (None, None)
        self.send("hello", messages.Hello(username, name, held, now()))
        for connected in registry.on_connect:
            connected(self)

    async def handle(self, message: Message) -> None:
        handle, takes, _ = registry.find(message)
        data, sent_id = message.get("data"), message.get("requestId")
        if data is not None and not isinstance(data, dict):
            raise Refusal("invalid_message", "data must be a JSON object")
        self.request_id, self.data = requests.stored(sent_id), data or {}
        answer = await handle(self, takes and fields.read(self.data, takes))
        if self.request_id is not None and (echo := requests.echoed(sent_id)) is not None:
            self.wire.send(Frame("ok", _DONE if answer is None else answer, echo))

    def cost(self, message: Message) -> float:
        return GESTURE_COST if message.get("type") == "gesture" else 1

    def refuse(self, refusal: Refusal, message: Message) -> None:
        room_id = str(refusal.params["room"]) if refusal.code == "already_seated" else UNSET
        error = Error(refusal.code, refusal.message, self.translate(refusal), room_id)
        echo = requests.echoed(message.get("requestId"))
        self.wire.send(Frame("error", error, UNSET if echo is None else echo))

    async def enter(self, room_id: str, seat: str | None) -> None:
        await super().enter(room_id, seat)
        if (feed := self._feed) and not self._has_entered:
            try:
                await feed.read_back()
            except Refusal:
                self.exit()
                raise
            if feed is self._feed:
                self._send_first_state()

    def exit(self) -> None:
        if self._feed:
            self._feed.leave()
        self._feed, self._has_entered = None, False
        super().exit()

    def welcome(self, update: Update) -> None:
        self._feed = self._feed or Feed.join(update)
        self._feed.follow(update)
        self._has_entered = False
        if self._feed.has_all_events:
            self._send_first_state()

    def show(self, update: Update) -> None:
        feed, table = self.feed, update.table
        feed.follow(update)
        if not self._has_entered:
            return
        if update.signals:
            for text in update.once(_signals):
                self.wire.send(text)
        changes = False
        for entry in update.entries:
            if isinstance(entry.fact, facts.Chatted):
                self.send("chat", ChatLine.of(entry, entry.fact))
            else:
                changes = True
        if changes:
            self._send_state(feed, table, feed.after_change(table), is_change=True)

    def removed(self, table: AnyTable, reason: Departure | None) -> None:
        self.send("removed", messages.Removed(_REMOVALS.get(reason, "left"), table.id))

    def disconnect(self) -> None:
        super().disconnect()
        for closed in registry.on_close:
            closed(self)

    def _send_first_state(self) -> None:
        if table := self.table:
            self._has_entered = True
            self._send_state(self.feed, table, self.feed.on_entering(table), is_change=False)

    def _send_state(self, feed: Feed, table: AnyTable, shared: State, is_change: bool) -> None:
        self.version = table.version
        if self.seat:
            self.wire.send(Frame("state", state.for_seat(feed.game, table, shared, self.seat)))
        elif (listed := table.watcher(self.watcher)) and listed.asked_at:
            self.send("state", state.for_waiting(shared))
        elif is_change:
            self.wire.send(feed.for_watchers(table))
        else:
            self.send("state", shared)


def _signals(update: Update) -> list[str]:
    game = catalog.game_for(update.table.settings.game_id)
    assert isinstance(game, RealtimeGame)
    return [encode(Frame("signal", wire.write_kind(game.signals, signal))) for signal in update.signals]
