"""One room's only writer: it takes orders in turn, commits what they cause, and only then publishes it."""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable, Sequence
from contextlib import suppress
from contextvars import Context
from typing import NamedTuple, Protocol

from django.conf import settings

from gamehall import facts
from gamehall.facts import Entry
from gamehall.game import RealtimeGame, TurnGame
from gamehall.moves import Gesture, Order
from gamehall.refusal import Refusal
from gamehall.table import AnyTable
from rooms import catalog, journal
from rooms.live.autopilot import Autopilot
from rooms.live.blocking import query, unavailable
from rooms.live.clock import RNG, now
from rooms.live.messages import Attach, Detach, Outcome, Update
from rooms.live.presence import Presence
from rooms.live.tasks import spawn
from rooms.live.ticker import Ticker
from rooms.models import Room
from rooms.rules import clocks, orders
from rooms.rules.draft import Draft

logger = logging.getLogger(__name__)

MAILBOX_SIZE = 512
"""Past it, new orders are refused."""
RETRY_MS = 500


class Home(Protocol):
    """What an actor needs of the process that it lives in."""

    def commit(self, draft: Draft) -> Awaitable[None]: ...

    def publish(self, update: Update) -> None: ...


class Letter(NamedTuple):
    order: Order
    arrived: int
    reply: asyncio.Future[Outcome] | None


class Actor:
    """An idle room has no task, only a timer for the next thing that is due."""

    def __init__(
        self, home: Home, table: AnyTable, recovered: bool, presence: Presence | None = None
    ) -> None:
        self.table = table
        self._home = home
        self._game = game = catalog.game_for(table.settings.game_id)
        self._grace_ms = round(settings.GRACE_SECONDS * 1000)
        self._mailbox: deque[Letter] = deque()
        self._presence = presence or Presence(game.protocol)
        self._autopilot = Autopilot(game, self.ask) if isinstance(game, TurnGame) else None
        self._ticker = (
            Ticker(game, table, home.publish, self.tell) if isinstance(game, RealtimeGame) else None
        )
        self._task: asyncio.Task[None] | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._alarm = 0
        self._due = clocks.next_due(game, table, self._grace_ms)
        self._in_doubt = False  # a commit's outcome is unknown, so the table must be read again
        self._must_resume = recovered
        self._presence_changed = recovered
        self._retry_at = 0
        self._stopped = False
        self._wake()

    async def ask(self, order: Order) -> Outcome:
        if isinstance(order.command, Gesture):
            return self._take_gesture(order, order.command)
        reply: asyncio.Future[Outcome] = asyncio.get_running_loop().create_future()
        self._post(order, reply)
        return await reply

    def tell(self, order: Order) -> None:
        """Give an order whose answer nobody waits for."""
        with suppress(Refusal):
            self._post(order, None)

    async def stop(self) -> None:
        """Finish the order in hand, and refuse the rest."""
        self._halt()
        if self._task:
            await self._task

    def _take_gesture(self, order: Order, gesture: Gesture) -> Outcome:
        if self._stopped or self._in_doubt or self._must_resume:
            raise self._out_of_service()
        if self._ticker is None:
            raise Refusal("wrong_state", "no game is running")
        if orders.is_repeat(self.table, order):
            return Outcome(self._shown(), repeated=True)
        self._ticker.handle(order, gesture)
        return Outcome(self.table)

    def _post(self, order: Order, reply: asyncio.Future[Outcome] | None) -> None:
        # A socket's end is never refused, or its player would stay online for good.
        if self._stopped or (len(self._mailbox) >= MAILBOX_SIZE and not isinstance(order.command, Detach)):
            raise self._out_of_service()
        self._mailbox.append(Letter(order, now(), reply))
        self._wake()

    def _out_of_service(self) -> Refusal:
        return Refusal("room_not_found", "room not found") if self.table.closed else unavailable()

    def _wake(self) -> None:
        if self._task is None and not self._stopped:
            self._task = spawn(self._work())

    async def _work(self) -> None:
        while not self._stopped:
            # A move that arrived in time wins over its own deadline, however long it has waited.
            until = self._mailbox[0].arrived if self._mailbox else now()
            if (chore_due := self._chore_due()) is not None and chore_due <= until:
                await self._do_chore()
            elif self._mailbox:
                await self._answer(self._mailbox.popleft())
            else:
                self._sleep(chore_due)
                break
        while self._mailbox:
            _reply(self._mailbox.popleft(), self._out_of_service())
        self._task = None

    def _chore_due(self) -> int | None:
        if self._in_doubt or self._must_resume or self._presence_changed:
            return self._retry_at
        return None if self._due is None else max(self._due, self._retry_at)

    def _sleep(self, until: int | None) -> None:
        """Each move puts the deadline off. Waking once too early is cheaper than a new timer every time."""
        if self._timer and until is not None and self._alarm <= until:
            return
        if self._timer:
            self._timer.cancel()
            self._timer = None
        if until is not None:
            self._alarm, delay = until, (until + 1 - now()) / 1000
            self._timer = asyncio.get_running_loop().call_later(delay, self._ring, context=Context())

    def _ring(self) -> None:
        self._timer = None
        self._wake()

    async def _do_chore(self) -> None:
        """The room's own work: recovering, noting who has gone, and whatever the clocks bring."""
        try:
            if self._in_doubt:
                await self._reload()
                return
            draft = self._draft()
            if self._must_resume:
                draft.add(facts.Resumed(self.table.changed_at))
            if self._must_resume or self._presence_changed:
                clocks.note_presence(draft, self._presence.online())
            else:
                clocks.advance(draft, self._grace_ms)
                if not draft.entries:
                    self._retry_at = now() + RETRY_MS  # the system clock was set back
            await self._commit(draft)
            self._must_resume = self._presence_changed = False
            self._adopt(draft.table, draft.entries)
        except Refusal:
            self._retry_at = now() + RETRY_MS
        except Exception:
            logger.exception("Room %s failed on its own clock", self.table.id)
            self._retry_at = now() + 10 * RETRY_MS

    async def _answer(self, letter: Letter) -> None:
        try:
            _reply(letter, await self._carry_out(letter.order))
        except Refusal as refusal:
            _reply(letter, refusal)
        except Exception:
            logger.exception("Room %s failed on %s", self.table.id, type(letter.order.command).__name__)
            _reply(letter, Refusal("server_error", "something went wrong on the server"))

    async def _carry_out(self, order: Order) -> Outcome:
        if isinstance(order.command, Detach):
            self._presence.detach(order.command.link)
            self._presence_changed = True
            return Outcome(self.table)
        if self._in_doubt or self._must_resume:
            raise unavailable()
        if isinstance(order.command, Attach):
            return await self._attach(order.seat, order.command)
        if order.seat and order.request_id and orders.is_repeat(self.table, order):
            entries = await query(journal.caused_by, self._game, self.table.id, order.seat, order.request_id)
            return Outcome(self._shown(), entries, repeated=True)
        draft = self._draft()
        orders.decide(draft, order)
        await self._commit(draft)
        return Outcome(self._adopt(draft.table, draft.entries), draft.entries)

    async def _attach(self, seat: str | None, attach: Attach) -> Outcome:
        draft, replaced = self._draft(), None
        if seat is not None:
            if self.table.seat(seat) is None:
                raise Refusal("not_member", "you are not in this room")
            clocks.note_presence(draft, self._presence.online_with(seat, attach.protocol))
            await self._commit(draft)
            replaced = self._presence.attach(seat, attach.protocol, attach.link)
        return Outcome(self._adopt(draft.table, draft.entries, attach.link, replaced), draft.entries)

    def _draft(self) -> Draft:
        return Draft(self._game, self.table, now(), RNG)

    async def _commit(self, draft: Draft) -> None:
        if not draft.entries:
            return
        try:
            await self._home.commit(draft)
        except Refusal as refusal:
            self._in_doubt = refusal.code == "unavailable"
            raise

    async def _reload(self) -> None:
        room_id = self.table.id
        found = await query(journal.load, Room.objects.filter(id=room_id))
        if not found:
            raise unavailable()
        missed = await query(journal.between, self._game, room_id, self.table.version + 1, found[0].version)
        self._in_doubt, self._must_resume = False, True
        self._adopt(found[0], missed)

    def _adopt(
        self,
        table: AnyTable,
        entries: Sequence[Entry],
        welcome: str | None = None,
        replaced: str | None = None,
    ) -> AnyTable:
        """Take on a committed table, publish it, and return it as it was shown."""
        self.table = table
        self._due = clocks.next_due(self._game, table, self._grace_ms)
        if table.closed:
            self._halt()
        elif not self._stopped:
            if self._ticker:
                self._ticker.follow(table, entries)
            if self._autopilot:
                self._autopilot.follow(table)
        shown = self._shown()
        if entries or welcome:
            self._home.publish(Update(shown, entries, welcome=welcome, replaced=replaced))
        return shown

    def _shown(self) -> AnyTable:
        return self._ticker.overlay(self.table) if self._ticker else self.table

    def _halt(self) -> None:
        self._stopped = True
        self._sleep(None)
        for driver in (self._autopilot, self._ticker):
            if driver:
                driver.stop()


def _reply(letter: Letter, answer: Outcome | Refusal) -> None:
    if letter.reply is None or letter.reply.cancelled():
        return
    if isinstance(answer, Refusal):
        letter.reply.set_exception(answer)
    else:
        letter.reply.set_result(answer)
