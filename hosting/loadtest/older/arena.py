"""The arena's clients on /ws/game."""

from typing import Any

import msgspec

from hosting.loadtest.arena import Arena, Fighter, Player, Position
from hosting.loadtest.table import NAME, SEATS, Wire
from hosting.loadtest.target import refused


class Named(Wire):
    username: str
    position: Position


class Data(Wire):
    state: str = ""
    username: str = ""
    players: list[Named] = []
    position: Position | None = None
    code: str = ""
    event: str | None = None


class Event(Wire):
    type: str
    match_uid: str | None
    data: msgspec.Raw


_events = msgspec.json.Decoder(Event)
_data = msgspec.json.Decoder(Data)


class ArenaTable(Arena):
    _match: str | None = None

    async def sit(self) -> None:
        await self.sign_in()
        await self.launch()

    async def sign_in(self) -> None:
        await self.sign_up()
        await self.connect_all()

    async def sign_up(self) -> None:
        self._guests = [await self.target.post("/api/auth/guest", name=NAME) for _ in SEATS]
        self.fighters = [Fighter(guest["username"]) for guest in self._guests]

    async def connect_all(self) -> None:
        for seat, guest in enumerate(self._guests):
            await self.connect(seat, self.target.socket_url("/ws/game", token=guest["token"]))

    def leave(self) -> None:
        for seat in SEATS if self._match else ():
            self._command(seat, "match.abandon")

    def read(self, seat: int, message: bytes) -> None:
        event = _events.decode(message)
        match event.type:
            case "world.updated" if seat == 0:
                self.time_step(_players(_data.decode(event.data)))
            case "player.fired":
                self.time_shot(self.fighter(_data.decode(event.data).username))
            case "player.died":
                self.fighter(_data.decode(event.data).username).is_alive = False
            case "player.corrected":
                self.fighters[seat].at = _data.decode(event.data).position or self.fighters[seat].at
            case "match.stateChanged":
                self._match = event.match_uid
                snapshot = _data.decode(event.data)
                self.enter_stage(seat, snapshot.state, _players(snapshot))
            case "error":
                error = _data.decode(event.data)
                if error.event not in ("player.move", "player.shoot"):
                    raise refused(error.code)
                self.take_refusal(seat, error.code, may_be_shot=error.event == "player.shoot")

    async def launch(self) -> None:
        self.screens = dict.fromkeys(SEATS[1:], "")
        self._match = None
        self._command(0, "match.create", roomName=NAME, **self.options)
        await self.everyone_sees(lambda _: True)
        for seat in SEATS[1:]:
            self._command(seat, "match.join")
        await self.everyone_sees(lambda phase: phase == "MATCH_STARTING")
        for seat, fighter in enumerate(self.fighters):
            self._command(0, "team.assign", username=fighter.name, teamId=1 + seat // 2)
        self._command(0, "match.start")
        await self.everyone_sees(lambda phase: phase != "MATCH_STARTING")

    def send_step(self, seat: int, position: Position, number: int) -> None:
        self._command(seat, "player.move", position=position, rotation={"y": 90}, seq=number)

    def send_shot(self, seat: int, heading: int) -> None:
        self._command(seat, "player.shoot", rotation={"y": heading})

    def _command(self, seat: int, kind: str, **data: Any) -> None:
        self.send(seat, {"type": kind, "matchUid": self._match, "data": data})


def _players(data: Data) -> list[Player]:
    return [Player(each.username, each.position) for each in data.players]
