"""The lobby's socket, which says only that the list of rooms has changed."""

from msgspec import Struct

from gamehall.refusal import Refusal
from rooms.live.clock import now
from rooms.live.messages import Update
from rooms.live.runtime import hub
from rooms.sockets.peer import Message, Peer
from rooms.sockets.reference import PING, Protocol, Said


class Pong(Struct, rename="camel"):
    version: int | None
    server_time: int


class Error(Struct):
    code: str
    message: str


class Event(Struct, omit_defaults=True):
    type: str
    data: Pong | Error | None = None


REFERENCE = Protocol(
    name="lobby",
    title="Lobby",
    path="/ws/lobby",
    summary="Says when to fetch the list of rooms again. It needs no credentials.",
    commands={"ping": PING},
    events={
        "changed": Said(None, "A room has opened, closed, filled or started."),
        "error": Said(Error, "A message was refused."),
        "pong": Said(Pong, "Answers a ping."),
    },
)


class LobbyPeer(Peer):
    protocol = "lobby"

    async def greet(self) -> None:
        hub().lobby.listeners.add(self._changed)

    async def handle(self, message: Message) -> None:
        if message.get("type") != "ping":
            raise Refusal("invalid_message", "unknown message type")
        self.wire.send(Event("pong", Pong(None, now())))

    def refuse(self, refusal: Refusal, message: Message) -> None:
        self.wire.send(Event("error", Error(refusal.code, refusal.message)))

    def welcome(self, update: Update) -> None:
        """It enters no room."""

    def show(self, update: Update) -> None:
        """It enters no room."""

    def disconnect(self) -> None:
        hub().lobby.listeners.discard(self._changed)
        super().disconnect()

    def _changed(self) -> None:
        self.wire.send(Event("changed"))
