"""One user's connection to one server. It is at one table and in one party at a time."""

import asyncio
from random import Random
from typing import Any, Self

from gamehall_client.connection import NOT_NOW, Connection, Link
from gamehall_client.party import Party
from gamehall_client.refusal import Refusal, ignoring
from gamehall_client.rest import camel_case, path
from gamehall_client.season import Season
from gamehall_client.session import Session
from gamehall_client.shapes import Json
from gamehall_client.table import Table
from gamehall_client.transport import Transport

QUEUE_POLL_SECONDS = 1
TABLE_EVENTS = ("state", "chat", "signal", "removed")


class Hall(Session):
    """`connect` makes one. `on` hears any event of the native socket, such as `announcement`."""

    def __init__(self, transport: Transport, token: str | None, patience: float, rng: Random) -> None:
        super().__init__(transport, token)
        self.table: Table | None = None
        self.party: Party | None = None
        self._arriving: Table | Party | None = None
        self._one_arrival_at_a_time = asyncio.Lock()
        self.connection = Connection(
            transport,
            token,
            prepare=self._come_back,
            deliver=self._deliver,
            ended=self._ended,
            patience=patience,
            rng=rng,
        )

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def close(self) -> None:
        """The seat is kept, as after any drop. `Table.leave` gives it up."""
        await self.connection.close()
        await self.transport.close()

    async def create(self, game_id: str, **settings: object) -> Table:
        """Open a room and sit down. The settings are those of POST /api/rooms, such as max_players."""
        return await self.enter(
            (await self.api("POST", "rooms", camel_case(game_id=game_id, **settings)))["roomId"]
        )

    async def retry(self, match_id: str, step: int, seat: str) -> Table:
        """Play on against bots from just before a step of a finished match, in one of its seats."""
        opened = await self.api("POST", path("matches", match_id, "retry"), {"step": step, "seat": seat})
        return await self.enter(opened["roomId"])

    async def enter(self, room: str, password: str | None = None) -> Table:
        """Take a seat, or return to your own, by the room's id or invite code."""
        return await self._show("room.enter", room, password)

    async def watch(self, room: str, password: str | None = None) -> Table:
        return await self._show("room.watch", room, password)

    async def quick_match(self, game_id: str, *, accept_bots: bool = False) -> Table:
        """Wait in the queue for a table. With ``accept_bots``, only until the server offers bots instead."""
        ticket = await self.api("POST", "queue", {"gameId": game_id})
        while ticket["status"] != "matched":
            await asyncio.sleep(QUEUE_POLL_SECONDS)
            await self.connection.link()  # waits out a restart
            with ignoring("unreachable", *NOT_NOW):
                bots = accept_bots and ticket["botsOffered"]
                if bots or ticket["status"] == "idle":
                    ticket = await self.api("POST", "queue", {"gameId": game_id, "bots": bots})
                else:
                    ticket = await self.api("GET", "queue")
        return await self.enter(ticket["roomId"])

    async def create_season(self, season_name: str, best_of: int = 0, password: str | None = None) -> Season:
        wanted = camel_case(season_name=season_name, best_of=best_of, password=password)
        return self.season((await self.api("POST", "seasons", wanted))["seasonId"])

    def season(self, season_id: str) -> Season:
        return Season(self.api, season_id)

    async def seasons(self) -> Json:
        """Those that this user organises, follows or has come to."""
        return await self._get("seasons")

    async def create_party(
        self, party_name: str | None = None, password: str | None = None, season: str | None = None
    ) -> Party:
        wanted = camel_case(party_name=party_name, password=password, season=season)
        opened = await self.api("POST", "parties", wanted)
        return await self.enter_party(opened["partyId"])

    async def join_party(self, party: str, password: str | None = None) -> Party:
        joined = await self.api("POST", path("parties", party, "join"), camel_case(password=password))
        return await self.enter_party(joined["partyId"])

    async def enter_party(self, party: str, *, brief: bool = False, changes: bool = False) -> Party:
        """Follow a party that you belong to.

        With ``brief`` it follows only `Party.you`, and its state holds nothing but its id. With ``changes``
        the server sends only what changes, from which the whole state is kept up to date.
        """
        entered = Party(self, self.enter, detail := {"brief": brief, "changes": changes})
        await self._arrive(entered, "party.enter", {"party": party, **detail})
        if self.party:
            self.party.end(Refusal("removed", "you have gone to another party"))
        self.party = entered
        return entered

    async def _show(self, command: str, room: str, password: str | None) -> Table:
        table = Table(self, password)
        await self._arrive(table, command, camel_case(room=room, password=password))
        if self.table:
            self.table.end(Refusal("removed", "you have gone to another table"))
        self.table = table
        return table

    async def _arrive(self, at: Table | Party, command: str, data: Json) -> None:
        """Until the server answers, events go to both the old table or party and the new one."""
        async with self._one_arrival_at_a_time:
            self._arriving = at
            try:
                await self.request(command, data)
            finally:
                self._arriving = None

    def _deliver(self, event: str, data: Any) -> None:
        if event == "hello":
            self.me = data
        for shown in (self.table, self.party, self._arriving):
            is_wanted = event in TABLE_EVENTS if isinstance(shown, Table) else event.startswith("party")
            if shown and is_wanted and not shown.ending:
                shown.receive(event, data, is_arriving=shown is self._arriving)
        self.emit(event, data)

    async def _come_back(self, link: Link) -> None:
        for shown in (self.party, self.table):
            if shown and not shown.ending:
                try:
                    await shown.come_back(link)
                except Refusal as refusal:
                    shown.end(refusal)

    def _ended(self, ending: Refusal) -> None:
        for shown in (self.table, self.party):
            if shown:
                shown.end(ending)
