"""Four Dou Dizhu clients, each of which plays its lowest single that will do, or passes."""

from typing import Any

import msgspec

from hosting.loadtest.table import SEATS, TurnTable, Wire
from hosting.loadtest.target import refused

PLAYING = 1


class Card(Wire):
    suit: int
    value: int


class Hand(Wire):
    cards: list[Card]


class Data(Wire):
    """A state, or the code of an error."""

    version: int = 0
    state: int = 0
    current_turn: int = 0
    players: msgspec.Raw = msgspec.Raw()
    last_play: Hand | None = None
    code: str = ""


class Event(Wire):
    type: str
    data: Data


_events = msgspec.json.Decoder(Event)
_hands = msgspec.json.Decoder(list[Hand])


class DouDizhuTable(TurnTable[Data]):
    game = "doudizhu"
    seats: list[dict[str, Any]]

    async def sit(self) -> None:
        self.seats = await self.take_seats()
        await self.reconnect()

    async def reconnect(self) -> None:
        for seat, held in enumerate(self.seats):
            url = self.target.socket_url("/api/ws", roomId=held["roomId"], playerId=held["playerId"])
            await self.connect(seat, url)
        await self.catch_up()

    async def catch_up(self) -> None:
        await self.everyone_sees(lambda _: True)
        latest = max(screen.version for screen in self.screens.values())
        await self.everyone_sees(lambda screen: screen.version >= latest)

    @property
    def is_playing(self) -> bool:
        return self.screens[0].state == PLAYING

    async def deal(self) -> None:
        for seat in SEATS:
            await self._act(seat, "ready", {"ready": True})

    async def move(self) -> None:
        seat = self.screens[0].current_turn
        screen = self.screens[seat]
        to_beat = screen.last_play.cards[0].value if screen.last_play else 0
        for card in _hands.decode(screen.players)[seat].cards:  # lowest first
            if card.value > to_beat:
                return await self._act(seat, "play", {"cards": [card]})
        return await self._act(seat, "pass", None)

    def leave(self) -> None:
        for seat in SEATS:
            self.send(seat, {"type": "leave"})

    def read(self, seat: int, message: bytes) -> None:
        event = _events.decode(message)
        if event.type == "state":
            self.show(seat, event.data)
        elif event.type == "error":
            raise refused(event.data.code)

    def command(self, seat: int, kind: str, data: object) -> None:
        version = self.screens[seat].version
        self.send(seat, {"type": kind, "requestId": str(version), "version": version, "data": data})

    async def _act(self, seat: int, kind: str, data: object) -> None:
        version = self.screens[seat].version
        self.command(seat, kind, data)
        await self.everyone_sees(lambda screen: screen.version > version)
