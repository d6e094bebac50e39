"""Four HOBULHO clients on /ws/rooms, which attack, toss and judge at random."""

import random

import msgspec

from hosting.loadtest.table import SEATS, TurnTable, Wire
from hosting.loadtest.target import refused

KINDS = ("cake", "durian", "eggplant", "insect", "mint", "pizza")
TOSS_SHARE = 0.25


class Player(Wire):
    user_id: str
    is_out: bool


class Pending(Wire):
    seen_by: list[str]


class Data(Wire):
    """A state of the room or of the game, or the reason of a refusal."""

    version: int = 0
    phase: str = "ENDED"
    turn_user_id: str | None = None
    hand: list[str] = []
    players: list[Player] = []
    pending: Pending | None = None
    reason: str = ""


class Frame(Wire):
    event: str
    data: Data


_frames = msgspec.json.Decoder(Frame)


class HobulhoTable(TurnTable[Data]):
    game = "HOBULHO"
    _room_id = ""
    _usernames: list[str]

    async def sit(self) -> None:
        seats = await self.take_seats()
        self._room_id, self._usernames = seats[0]["roomId"], [held["username"] for held in seats]
        for seat, held in enumerate(seats):
            await self.connect(seat, self.target.socket_url("/ws/rooms", token=held["token"]))
            self._request(seat, "room-join", roomId=self._room_id)
        await self.everyone_sees(lambda _: True)

    @property
    def is_playing(self) -> bool:
        return self.screens[0].phase != "ENDED"

    async def deal(self) -> None:
        self._request(0, "HOBULHO-start")
        await self.everyone_sees(lambda screen: screen.phase != "ENDED")

    async def move(self) -> None:
        mover = self.screens[0].turn_user_id or ""
        seat = self._usernames.index(mover)
        mine = self.screens[seat]
        have_seen = [mover, *(mine.pending.seen_by if mine.pending else ())]
        targets = [each.user_id for each in mine.players if not each.is_out and each.user_id not in have_seen]
        if mine.phase != "DEFEND":
            card = random.choice(mine.hand) if mine.phase == "ATTACK" else None
            self._request(
                seat, "HOBULHO-attack", targetId=random.choice(targets), card=card, claim=random.choice(KINDS)
            )
        elif targets and random.random() < TOSS_SHARE:
            self._request(seat, "HOBULHO-toss")
        else:
            self._request(seat, "HOBULHO-judge", verdict=random.random() < 0.5)
        await self.everyone_sees(lambda screen: screen.version > mine.version)

    def leave(self) -> None:
        for seat in SEATS:
            self._request(seat, "room-exit", roomId=self._room_id)

    def read(self, seat: int, message: bytes) -> None:
        frame = _frames.decode(message)
        if frame.data.reason:
            raise refused(frame.data.reason)
        if frame.event == "HOBULHO-state-notify" or (
            frame.event == "room-join-resp" and seat not in self.screens
        ):
            self.show(seat, frame.data)

    def _request(self, seat: int, name: str, **data: object) -> None:
        self.send(seat, {"event": f"{name}-req", "data": data})
