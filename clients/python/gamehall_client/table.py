"""A room, as a player or a watcher has it."""

import asyncio
import inspect
from collections.abc import Awaitable
from typing import Any

from gamehall_client.connection import Link
from gamehall_client.events import Followed
from gamehall_client.refusal import GONE, Refusal, ignoring
from gamehall_client.rest import camel_case, path
from gamehall_client.session import Session
from gamehall_client.shapes import Choose, Json, Move, Result, State

# The room moved on while a command was on its way. The next state shows how.
OVERTAKEN = ("stale_version", "not_your_turn", "wrong_state")


class Table(Followed[State]):
    """`on` hears every `state`, `chat`, `signal` and `removed`."""

    def __init__(self, hall: Session, password: str | None) -> None:
        super().__init__()
        self._hall = hall
        self._password = password
        self._last_finished: State | None = None

    @property
    def id(self) -> str:
        return self.state["room"]["roomId"]

    @property
    def invite_code(self) -> str:
        return self.state["room"]["inviteCode"]

    @property
    def seat(self) -> str | None:
        return self.state["you"]["seat"]

    @property
    def is_my_turn(self) -> bool:
        return self.seat in self.state["toMove"]

    async def play(self, choose: Choose) -> Result:
        """Play the running game, or get ready and play the next. ``choose`` is asked at each turn.

        If the game ends while an async ``choose`` is thinking, it is cancelled.
        """
        room = self.state["room"]
        if room["isRealtime"]:
            raise Refusal("wrong_state", f"{room['gameId']} is played in real time, and has no turns")
        is_dealt = room["phase"] == "playing" or (room["partyId"] and room["gamesStarted"])
        game = room["gamesStarted"] + (not is_dealt)
        async for state in self.states():
            try:
                if not self._result_of(game):
                    await self._act_on(state, choose, game)
            except Refusal as refusal:
                if refusal.code not in OVERTAKEN and not self._result_of(game):
                    raise
            if result := self._result_of(game):
                return result
        raise AssertionError("the states end only with a refusal")

    async def legal(self) -> list[Move]:
        moves: list[Move] = (await self._ask("legal"))["moves"]
        return moves

    async def hint(self) -> Move:
        move: Move = (await self.advice())["move"]
        return move

    async def advice(self) -> Json:
        """The hint as `move`, with its reason as `text`."""
        answer: Json = await self._ask("hint")
        return answer

    async def move(self, move: Move, version: int | None = None) -> None:
        """Refused as `stale_version` if the turn has moved on since that state, by default the latest."""
        await self._ask("move", move=move, version=self.state["version"] if version is None else version)

    async def gesture(self, gesture: Json) -> None:
        await self._hall.connection.send("gesture", gesture)

    async def ready(self, ready: bool = True) -> None:
        await self._ask("room.ready", ready=ready)

    async def rematch(self) -> None:
        await self._ask("room.rematch")

    async def chat(self, message: str) -> None:
        await self._ask("room.chat", message=message)

    async def chat_history(self) -> list[Json]:
        lines: list[Json] = (await self._hall.api("GET", path("rooms", self.id, "chat")))["messages"]
        return lines

    async def sit(self, wanted: bool = True) -> None:
        await self._ask("room.sit", wanted=wanted)

    async def stand(self) -> None:
        await self._ask("room.stand")

    async def autoplay(self, on: bool = True) -> None:
        await self._ask("room.autoplay", on=on)

    async def leave(self) -> None:
        """Give up the seat, which in mid-game counts as a loss, or stop watching."""
        with ignoring(*GONE):
            await self._ask("room.leave")
        self.end(Refusal("removed", "you have left this table"))

    async def start(self) -> None:
        await self._ask("room.start")

    async def add_bot(self) -> None:
        await self._ask("room.addBot")

    async def kick(self, seat: str) -> None:
        await self._ask("room.kick", seat=seat)

    async def unkick(self, seat: str) -> None:
        await self._ask("room.unkick", seat=seat)

    async def transfer(self, seat: str) -> None:
        await self._ask("room.transfer", seat=seat)

    async def team(self, seat: str, team: int | None) -> None:
        await self._ask("room.team", seat=seat, team=team)

    async def configure(self, **settings: object) -> None:
        await self._ask("room.configure", **camel_case(**settings))
        self._password = str(settings.get("password", self._password or ""))

    def receive(self, event: str, data: Any, is_arriving: bool) -> None:
        if event == "state":
            if not is_arriving and data["room"]["roomId"] != self.id:
                return
            self._last_finished = data if data["result"] else self._last_finished
            self.update(data)
        elif event == "removed":
            if is_arriving or data["roomId"] != self.id:
                return
            self.end(Refusal("removed", f"you are no longer at this table: {data['reason']}"))
        self.emit(event, data)

    async def come_back(self, link: Link) -> None:
        """A seat that was lost meanwhile is not taken again unasked."""
        held = self._hall.me["seat"]
        if held is not None and held["roomId"] == self.id:
            with ignoring("not_member"):  # lost since the greeting
                await link.ask("room.return", {"room": self.id})
                return
        if self.seat:
            raise Refusal("removed", "you no longer have a seat at this table")
        await link.ask("room.watch", camel_case(room=self.id, password=self._password))

    def _result_of(self, game: int) -> Result | None:
        """It is remembered, because the room may close or deal again before `play` looks at its state."""
        finished = self._last_finished
        return finished["result"] if finished and finished["room"]["gamesStarted"] >= game else None

    async def _act_on(self, state: State, choose: Choose, game: int) -> None:
        if not self.is_my_turn:
            if state["room"]["phase"] != "playing":
                await self._ask_to_play()
            return
        legal = await self.legal()
        if legal and self.is_my_turn:
            version = self.state["version"]
            chosen = choose(self.state, legal)
            move = await self._until_over(chosen, game) if inspect.isawaitable(chosen) else chosen
            await self.move(move, version)

    async def _until_over(self, choice: Awaitable[Move], game: int) -> Move:
        """The chosen move. If the game or the table ends first, this raises a refusal."""
        thinking = asyncio.ensure_future(choice)
        ending = asyncio.ensure_future(self.until(lambda _: self._result_of(game)))
        try:
            await asyncio.wait([thinking, ending], return_when=asyncio.FIRST_COMPLETED)
            if not ending.done():
                return thinking.result()
            ending.result()  # raises if the table has gone without a result
            raise Refusal("wrong_state", "the game has ended")
        finally:
            thinking.cancel()
            ending.cancel()

    async def _ask_to_play(self) -> None:
        """Take a seat and get ready. The host's change of options undoes the second, so it is repeated."""
        room, you = self.state["room"], self.state["you"]
        if you["seat"] is None:
            if not you["wantsSeat"]:
                await self.sit()
        elif not (
            room["startsBy"] or any(each["isReady"] for each in room["seats"] if each["seat"] == you["seat"])
        ):
            await self.ready()

    async def _ask(self, command: str, **data: object) -> Any:
        if self.ending:
            raise self.ending
        try:
            return await self._hall.request(command, data)
        except Refusal as refusal:  # a removal that overtook the command says more than its `not_member`
            raise self.ending or refusal from None
