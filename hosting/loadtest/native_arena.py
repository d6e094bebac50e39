"""The arena's clients on /ws/play."""

import msgspec

from hosting.loadtest import native
from hosting.loadtest.arena import Arena, Fighter, Player, Position
from hosting.loadtest.table import SEATS, Wire

ENDED = "MATCH_ENDED"


class View(Wire):
    stage: str
    fighters: list[Player]


class State(native.State):
    view: View | None


class News(Wire):
    """A signal, or the code of an error."""

    kind: str = ""
    seat: str = ""
    fighters: list[Player] = []
    position: Position | None = None
    code: str = ""


_states = msgspec.json.Decoder(State)
_news = msgspec.json.Decoder(News)


class NativeArenaTable(Arena):
    async def sit(self) -> None:
        self.fighters = [Fighter("") for _ in SEATS]
        await native.enter(self, await self.take_seats())
        for seat, fighter in enumerate(self.fighters):
            self._command(0, "room.team", seat=fighter.name, team=1 + seat // 2)
        await self.launch()

    async def launch(self) -> None:
        for seat in SEATS:
            self._command(seat, "room.ready")
        await self.everyone_sees(lambda stage: stage != ENDED)

    def leave(self) -> None:
        for seat in SEATS:
            self._command(seat, "room.leave")

    def read(self, seat: int, message: bytes) -> None:
        frame = native.frames.decode(message)
        if frame.type == "state":
            self._take_state(seat, _states.decode(frame.data))
        elif frame.type == "error":
            self.take_refusal(seat, _news.decode(frame.data).code, may_be_shot=True)
        elif frame.type == "signal":
            signal = _news.decode(frame.data)
            if signal.kind == "moved" and seat == 0:
                self.time_step(signal.fighters)
            elif signal.kind == "fired":
                self.time_shot(self.fighter(signal.seat))
            elif signal.kind == "corrected" and signal.position:
                self.fighter(signal.seat).at = signal.position

    def send_step(self, seat: int, position: Position, number: int) -> None:
        self._command(seat, "gesture", kind="move", position=position, rotation={"y": 90}, seq=number)

    def send_shot(self, seat: int, heading: int) -> None:
        self._command(seat, "gesture", kind="shoot", rotation={"y": heading})

    def _take_state(self, seat: int, state: State) -> None:
        fighter = self.fighters[seat]
        fighter.name = state.you.seat
        if state.view and state.room.phase == "playing":
            self.enter_stage(seat, state.view.stage, state.view.fighters)
            fighter.is_alive &= any(each.seat == fighter.name and each.hp for each in state.view.fighters)
        else:
            fighter.is_alive = False
            self.show(seat, ENDED)

    def _command(self, seat: int, name: str, /, **data: object) -> None:
        self.send(seat, {"type": name, "data": data})
