"""The lobby's socket, which says only that the list of rooms has changed."""

from msgspec import Struct

from gamehall.refusal import Refusal
from rooms.live.clock import now
from rooms.live.runtime import hub
from rooms.sockets.connection import Connection, Message
from rooms.sockets.reference import PING, Protocol, Said
from rooms.sockets.replies import Error, Pong


class Event(Struct, omit_defaults=True):
    type: str
    data: Pong | Error | None = None


REFERENCE = Protocol(
    name="lobby",
    title="Lobby",
    path="/ws/lobby",
    summary="Says when to fetch the list of rooms again. It needs credentials only in a hall for members.",
    commands={"ping": PING},
    events={
        "changed": Said(None, "A room has opened, closed, filled or started."),
        "error": Said(Error, "A message was refused."),
        "pong": Said(Pong, "Answers a ping."),
    },
)


class LobbyPeer(Connection):
    protocol = "lobby"

    async def greet(self) -> None:
        hub().lobby.listeners.add(self._changed)

    async def handle(self, message: Message) -> None:
        if message.get("type") != "ping":
            raise Refusal("invalid_message", "unknown message type")
        self.wire.send(Event("pong", Pong(None, now())))

    def refuse(self, refusal: Refusal, message: Message) -> None:
        self.wire.send(Event("error", Error(refusal.code, refusal.message, self.translate(refusal))))

    def disconnect(self) -> None:
        hub().lobby.listeners.discard(self._changed)
        super().disconnect()

    def _changed(self) -> None:
        self.wire.send(Event("changed"))
