"""The clients of `older.doudizhu` on /ws/play. With no `legal`, a move is one command."""

import msgspec

from hosting.loadtest.older.doudizhu import Card, DouDizhuTable, Hand
from hosting.loadtest.table import SEATS, Wire
from hosting.loadtest.target import refused


class View(Wire):
    hand: list[Card]
    last_play: Hand | None


class You(Wire):
    seat: str


class Data(Wire):
    version: int = 0
    you: You | None = None
    to_move: list[str] = []
    view: msgspec.Raw = msgspec.Raw()
    code: str = ""


class Event(Wire):
    type: str
    data: Data


_events, _views = msgspec.json.Decoder(Event), msgspec.json.Decoder(View)


class NativeTable(DouDizhuTable):
    async def reconnect(self):
        for seat, held in enumerate(self.seats):
            await self.connect(seat, self.target.socket_url("/ws/play", token=held["token"]))
            self.send(seat, {"type": "room.enter", "data": {"room": held["roomId"]}})
        await self.catch_up()

    @property
    def is_playing(self):
        return bool(self.screens[0].to_move)

    async def deal(self):
        for seat in SEATS:
            await self._act(seat, "room.ready", {})

    async def move(self):
        seat, screen = next(
            (seat, each) for seat, each in self.screens.items() if each.you.seat in each.to_move
        )
        view = _views.decode(screen.view)
        to_beat = view.last_play.cards[0].value if view.last_play else 0
        card = next((card for card in view.hand if card.value > to_beat), None)
        move = {"kind": "play", "cards": [card]} if card else {"kind": "pass"}
        await self._act(seat, "move", {"move": move, "version": screen.version})

    def read(self, seat, message):
        event = _events.decode(message)
        if event.type == "state":
            self.show(seat, event.data)
        elif event.type == "error":
            raise refused(event.data.code)

    def command(self, seat, kind, data):
        self.send(seat, {"type": kind, "requestId": str(self.screens[seat].version), "data": data})
