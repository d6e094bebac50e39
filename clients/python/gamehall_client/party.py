"""A party: a group that outlives its tables."""

from collections.abc import Awaitable, Callable
from typing import Any, cast

from gamehall_client.changes import changed
from gamehall_client.connection import Link
from gamehall_client.events import Followed
from gamehall_client.refusal import Refusal
from gamehall_client.rest import camel_case, path
from gamehall_client.session import Session
from gamehall_client.shapes import Json, PartyState, PartyYou
from gamehall_client.table import Table


class Party(Followed[PartyState]):
    def __init__(self, hall: Session, enter: Callable[[str], Awaitable[Table]], detail: Json) -> None:
        super().__init__()
        self.you: PartyYou | None = None
        """Only if it was entered with ``brief``."""
        self._hall = hall
        self._detail = detail
        self._enter = enter
        self._last_room_id: str | None = None

    @property
    def id(self) -> str:
        return self.state["partyId"]

    @property
    def invite_code(self) -> str:
        return self.state["inviteCode"]

    @property
    def my_room_id(self) -> str | None:
        """Where this user plays in the running round."""
        if self.you:
            return self.you["roomId"]
        tables = self.state["round"]["tables"] if self.state["round"] else []
        username = self._hall.me["username"]
        return next(
            (each["roomId"] for each in tables if username in each["usernames"] and not each["isOver"]), None
        )

    async def next_table(self) -> Table:
        """Wait until a round seats this user at a new table, and sit down there."""
        await self.until(lambda _: self.my_room_id not in (None, self._last_room_id))
        room_id = self._last_room_id = str(self.my_room_id)
        return await self._enter(room_id)

    async def start_round(self, game_id: str, **settings: object) -> None:
        """For the organiser. It takes seating, table_size, duplicate, split and the game's options."""
        await self.post("rounds", game_id=game_id, **settings)

    async def play_round(self, game_id: str, **settings: object) -> PartyState:
        """Start a round, and wait until its last table is over or a walkover has ended the knockout."""
        started = await self.post("rounds", game_id=game_id, **settings)
        return await self.until(
            lambda party: (
                (now := party["round"])
                and now["number"] >= started["round"]["number"]
                and now["isOver"]
                and (party["champion"] or not started["champion"])
            )
        )

    async def comparison(self, round_number: int) -> Json:
        """How every table did with each seat's cards, once that duplicate round is over."""
        route = path("parties", self.id, "rounds", str(round_number))
        return cast("Json", await self._hall.api("GET", route))

    async def sit_out(self, out: bool = True) -> None:
        await self.post("sit-out", out=out)

    async def leave(self) -> None:
        await self.post("leave")
        self.end(Refusal("removed", "you have left this party"))

    async def post(self, action: str, **fields: object) -> Any:
        """Any route under /api/parties/{party}/."""
        return await self._hall.api("POST", path("parties", self.id, action), camel_case(**fields))

    def receive(self, event: str, data: Any, is_arriving: bool) -> None:
        if event == "party.changes" and hasattr(self, "state"):
            event, data = "party", changed(self.state, data)
        if event == "party" and (is_arriving or data["partyId"] == self.id):
            self.update(data)
        elif event == "party.you" and (is_arriving or data["partyId"] == self.id):
            self.you = data
            self.update(cast("PartyState", {"partyId": data["partyId"]}))
        elif event == "party.removed" and not is_arriving:
            self.end(Refusal("removed", f"you are no longer in this party: {data['reason']}"))
        self.emit(event, data)

    async def come_back(self, link: Link) -> None:
        await link.ask("party.enter", {"party": self.id, **self._detail})
