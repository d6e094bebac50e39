"""One client of the room server, on either transport: each request gets one reply, then its notifications."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any

import msgspec
from msgspec import UNSET
from msgspec.structs import replace

from gamehall import facts, fields
from gamehall.refusal import Refusal
from gamehall.table import AnyTable, Phase
from protocols.room_server import codes, handlers, protocol, view
from protocols.room_server.extension import EXTENSIONS, Extension
from protocols.room_server.handlers import Call, Exchange
from protocols.room_server.identity import Identity
from protocols.room_server.protocol import Frame, Notice, Reply, State
from rooms.actions import Seating
from rooms.live.clock import now
from rooms.live.messages import Update
from rooms.sockets import requests
from rooms.sockets.peer import Message, Peer, Transport


class RoomPeer(Peer):
    protocol = protocol.NAME

    def __init__(self, wire: Transport, scope: Mapping[str, Any], token: object = None) -> None:
        super().__init__(wire, scope)
        self.identity = Identity(self)
        self.token = token
        self._version: int | None = None
        self._held: list[Frame] | None = None
        """Notifications that wait for the reply to the current request."""
        self._is_exiting = False

    async def greet(self) -> None:
        await self.identity.recognise()

    async def handle(self, message: Message) -> None:
        data = _data(message)
        if message.get("event") == "ping":
            self._notify(protocol.Pong(self._version if self.table else None, now()))
            return
        if (exchange := _exchange(message)) is None:
            raise Refusal("invalid_message", "unknown event")
        if data is None:
            raise Refusal("invalid_message", "data must be a JSON object")
        call = Call(self, self.identity, self._exiting, data, requests.stored(data.get("requestId")))
        asked = fields.read(data, exchange.takes)
        self._held = []
        try:
            self._reply(message, await exchange.handle(call, asked))
        except Refusal as refusal:
            self.turn_down(refusal, message)
        finally:
            self._release()

    def refuse(self, refusal: Refusal, message: Message) -> None:
        if not message:  # the socket may be about to close, so send what was held back
            self._release()
        empty = exchange.gives() if (exchange := _exchange(message)) else Reply()
        if isinstance(empty, protocol.Entered | protocol.Exited):
            sent = _data(message) or {}
            user_id, room_id = (requests.echoed(sent.get(name)) or "" for name in ("userId", "roomId"))
            empty = replace(empty, user_id=str(user_id), room_id=str(room_id))
        text = self.translate(refusal)
        self._reply(message, replace(empty, response=codes.failure(refusal), reason=refusal.code, text=text))

    def welcome(self, update: Update) -> None:
        table = update.table
        self._notify(update.once(_room_state))
        # A player who was away at the end must learn of it, even if the room has changed since.
        has_played = table.match is not None and any(seat.id == self.seat for seat in table.match.players)
        if table.phase is not Phase.WAITING or has_played:
            self._send_game(update)

    def show(self, update: Update) -> None:
        for notice, excepted in update.once(_notices):
            if excepted is None or excepted != self.seat:
                self._notify(notice)
        if self.seat and update.table.seat(self.seat) is None:
            return
        happened = [entry.fact for entry in update.entries if not isinstance(entry.fact, facts.Chatted)]
        if any(map(view.changes_state, happened)):
            self._notify(update.once(_room_state))
        if happened and update.table.phase is not Phase.WAITING:
            self._send_game(update)
        for notice in update.once(_endings):
            self._notify(notice)

    def seated(self, seating: Seating) -> None:
        me, key = protocol.user_id(seating.seat), handlers.player_id(seating)
        self._notify(protocol.SeatNotice(me, seating.table.id, self.identity.token, key))

    def parted(self, table: AnyTable, has_left: bool) -> None:
        if not self._is_exiting:
            self._notify(protocol.GoneNotice(table.id, table.closed))

    @contextmanager
    def _exiting(self) -> Iterator[None]:
        self._is_exiting = True
        try:
            yield
        finally:
            self._is_exiting = False

    def end(self) -> None:
        super().end()
        self.identity.end()

    def _send_game(self, update: Update) -> None:
        if extension := _extension(update.table):
            state = update.once(_game_state)
            self._notify(extension.private(state, update.table, self.seat) if self.seat else state)

    def _reply(self, message: Message, reply: Reply) -> None:
        request_id = requests.echoed((_data(message) or {}).get("requestId"))
        event = (
            message["event"].removesuffix("-req") + "-resp" if _exchange(message) else protocol.ERROR_EVENT
        )
        self.wire.send(Frame(event, replace(reply, request_id=UNSET if request_id is None else request_id)))

    def _notify(self, notice: Notice) -> None:
        if isinstance(notice, State):
            self._version = notice.version
        if self._held is None:
            self.wire.send(Frame(notice.event, notice))
        else:
            self._held.append(Frame(notice.event, notice))

    def _release(self) -> None:
        held, self._held = self._held, None
        for frame in held or ():
            self.wire.send(frame)


def _exchange(message: Message) -> Exchange | None:
    event = message.get("event")
    if not isinstance(event, str) or not event.endswith("-req"):
        return None
    return handlers.exchanges().get(event.removesuffix("-req"))


def _data(message: Message) -> Mapping[str, object] | None:
    """Game engines' Socket.IO clients often send their object as a string of JSON."""
    data = message.get("data")
    if isinstance(data, str):
        with suppress(msgspec.DecodeError, UnicodeEncodeError, RecursionError):
            data = msgspec.json.decode(data)
    if data is None:
        return {}
    return data if isinstance(data, dict) else None


def _extension(table: AnyTable) -> Extension | None:
    return EXTENSIONS.get(table.settings.game_id)


def _room_state(update: Update) -> State:
    return view.state(update.table)


def _game_state(update: Update) -> State:
    extension = _extension(update.table)
    assert extension
    return extension.public(update.table)


def _notices(update: Update) -> list[tuple[Notice, str | None]]:
    table, extension = update.table, _extension(update.table)
    notices: list[tuple[Notice, str | None]] = []
    for entry in update.entries:
        notices += view.announce(table, entry.fact)
        is_ending = isinstance(entry.fact, facts.MatchEnded)
        if extension and not is_ending and (notice := extension.announce(table, entry.fact)):
            notices.append((notice, None))
    return notices


def _endings(update: Update) -> list[Notice]:
    """The end of a match follows its final state, so that a client may stop listening there."""
    extension = _extension(update.table)
    ended = (entry.fact for entry in update.entries if isinstance(entry.fact, facts.MatchEnded))
    return [notice for fact in ended if extension and (notice := extension.announce(update.table, fact))]
