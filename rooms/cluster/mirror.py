"""This worker's sockets in one room, which get every entry once and in order, whatever is lost on the way."""

import asyncio
import logging
from contextlib import suppress
from functools import partial, reduce
from itertools import groupby

from msgspec.structs import replace

from gamehall.refusal import Refusal
from gamehall.table import AnyTable
from rooms import catalog, journal
from rooms.cluster import packing
from rooms.cluster.leases import Route
from rooms.cluster.messages import Relay, RoomSockets
from rooms.live.audience import Audience
from rooms.live.blocking import query
from rooms.live.messages import Attach, CloseCode, Outcome, Update
from rooms.live.presence import Attachment
from rooms.live.refusals import unavailable
from rooms.live.tasks import spawn
from rooms.rules import history

logger = logging.getLogger(__name__)

LONGEST_GAP = 256
"""Sockets that are further behind are asked to reconnect, and so get a fresh snapshot."""


class Mirror(Audience):
    def __init__(self) -> None:
        super().__init__()
        self.table: AnyTable | None = None
        self.route: Route | None = None
        self.unanswered_reports = 0
        self._attached: dict[str, Attachment] = {}
        self._arriving: set[str] = set()
        self._newest = 0
        self._catching_up: asyncio.Task[None] | None = None

    def sockets(self) -> RoomSockets:
        settled = [each for link, each in self._attached.items() if link not in self._arriving]
        return RoomSockets(settled, list(self._arriving))

    def expect_socket(self, seat: str | None, attach: Attach) -> None:
        self._arriving.add(attach.link)
        self._attached[attach.link] = Attachment.of(seat, attach)

    def remove(self, link: str) -> None:
        super().remove(link)
        self._attached.pop(link, None)
        self._arriving.discard(link)

    def take(self, relay: Relay) -> None:
        if relay.table:
            table, entries = packing.unpack_change(relay.table, relay.entries)
            self.publish(Update(table, entries, welcome=relay.welcome, replaced=relay.replaced))
        elif self.table and self.table.version == relay.version - len(relay.entries):
            game = catalog.game_for(self.table.settings.game_id)
            entries = packing.unpack_entries(game, relay.entries)
            table = reduce(partial(history.apply, game), entries, self.table)
            self.publish(Update(table, entries, [packing.unpack(each) for each in relay.signals]))
        else:
            self.expect_version(relay.version)

    def publish(self, update: Update) -> None:
        if self.table and self.table.version != update.table.version - len(update.entries):
            self.expect_version(update.table.version)
            return
        self.table = update.table
        if update.welcome in self._arriving:
            self._arriving.remove(update.welcome)
        elif update.welcome in self.links:  # attached again after a handover, which it need not know
            update = replace(update, welcome=None)
        super().publish(update)

    def dismiss_replaced(self, link: str) -> None:
        if self.table and link in self.links:
            self.links[link].deliver(Update(self.table, replaced=link))

    def expect_version(self, version: int) -> None:
        self._newest = max(self._newest, version)
        if self.table and self.table.version < version:
            self.catch_up()

    def catch_up(self) -> None:
        self._catching_up = self._catching_up or spawn(self._read_journal())

    async def reach(self, outcome: Outcome, arrival: str | None) -> Outcome:
        """Show what an order caused before it is answered, and nothing older after it."""
        self.expect_version(outcome.table.version)
        if self._catching_up:
            await asyncio.shield(self._catching_up)
        latest = self.table if self.table and self.table.version > outcome.table.version else outcome.table
        if arrival in self._arriving:  # its welcome was lost
            if self.table and self.table.version < latest.version:
                raise unavailable()
            self.publish(Update(latest, welcome=arrival))
        return replace(outcome, table=latest) if outcome.repeated else outcome

    async def _read_journal(self) -> None:
        with suppress(Refusal):  # the reply to the next report starts it again
            try:
                while await self._read_on() and self.table and self.table.version < self._newest:
                    pass
            finally:
                self._catching_up = None

    async def _read_on(self) -> bool:
        if (table := self.table) is None:
            return False
        game, first = catalog.game_for(table.settings.game_id), table.version + 1
        entries = await query(journal.between, game, table.id, first, first + LONGEST_GAP)
        if len(entries) > LONGEST_GAP or (entries and entries[0].seq != first):
            logger.warning("Room %s is too far ahead of its sockets here", table.id)
            for listener in list(self.links.values()):
                listener.dismiss(unavailable(), CloseCode.RESTARTING)
            return False
        table = self.table or table  # updates may have come meanwhile
        missed = [entry for entry in entries if entry.seq > table.version]
        for _, group in groupby(missed, lambda entry: (entry.at, entry.seat, entry.request_id)):
            commit = list(group)
            table = reduce(partial(history.apply, game), commit, table)
            self.publish(Update(table, commit))
        return bool(entries)
