"""One room's only writer: it takes orders in turn, commits what they cause, and only then publishes it.

An actor has no asyncio task. It runs inside the call that gave it work, until it must wait for the database.
"""

import asyncio
import logging
import sys
from collections import deque
from collections.abc import Iterable, Sequence
from functools import partial, reduce
from typing import NamedTuple, Protocol

from django.conf import settings

from gamehall.facts import Entry
from gamehall.game import RealtimeGame, TurnGame
from gamehall.moves import Gesture, Move, Order
from gamehall.refusal import Refusal
from gamehall.table import AnyTable
from rooms import catalog, journal
from rooms.live import draft_steps
from rooms.live.alarm import Alarm
from rooms.live.autopilot import Autopilot
from rooms.live.blocking import query
from rooms.live.environment import Environment
from rooms.live.messages import Attach, Detach, Outcome, Reply, Update
from rooms.live.presence import Attachment, Presence
from rooms.live.refusals import room_not_found, server_error, unavailable
from rooms.live.store import Change
from rooms.live.tasks import reply_with
from rooms.live.ticker import Ticker
from rooms.live.writer import Done
from rooms.rules import clocks, history, orders, suspension
from rooms.rules.draft import Draft
from rooms.rules.policy import policy_of

logger = logging.getLogger(__name__)

MAILBOX_SIZE = 512
"""When this many orders are waiting, new ones are refused."""
RETRY_MS = 500
REACHABILITY_POLL_MS = 50
UNREACHABLE_MS = 750
"""A deadline that has waited this long for word from the other workers is given back to the players."""


class RoomWriter(Protocol):
    """The process's `Writer`, or in a cluster a guard round it that holds the room's lease."""

    def commit(self, change: Change, done: Done) -> None: ...


class RoomAudience(Protocol):
    """The sockets that show the room, on whichever worker they are."""

    def publish(self, update: Update) -> None: ...

    def was_reachable(self, within_ms: int) -> bool:
        """Whether their orders are known to have been getting through at some time that recent."""


class Queued(NamedTuple):
    order: Order
    arrived: int
    reply: Reply


def _ignore(answer: Outcome | Refusal) -> None:
    pass


class Actor:
    def __init__(
        self,
        environment: Environment,
        writer: RoomWriter,
        audience: RoomAudience,
        table: AnyTable,
        *,
        recovered: bool,
        attached: Iterable[Attachment] = (),
    ) -> None:
        self.table = table
        self._environment = environment
        self._writer = writer
        self._audience = audience
        self._loop = asyncio.get_running_loop()
        self._game = game = catalog.game_for(table.settings.game_id)
        self._grace_ms = round(settings.GRACE_SECONDS * 1000)
        self._mailbox: deque[Queued] = deque()
        self._presence = Presence(policy_of(game).protocol)
        for each in attached:
            self._presence.attach(each)
        self._driver: Autopilot | Ticker | None = None
        if isinstance(game, TurnGame):
            self._driver = Autopilot(game, table, environment, self.ask, self._game_failed)
        elif isinstance(game, RealtimeGame):
            self._driver = Ticker(
                game,
                table,
                environment,
                publish=audience.publish,
                submit=self.submit,
                on_failure=self._game_failed,
            )
        self._alarm = Alarm(self._work)
        self._due = None if recovered else clocks.next_due(game, table, self._grace_ms)
        self._retry_at = 0
        self._unreachable_since: int | None = None
        self._is_working = self._stopped = False
        self.is_waiting = False
        """Whether it is waiting for the database."""
        # The room's own upkeep, the most urgent first.
        self._commit_unknown = False  # a commit may or may not have been stored, so the journal must be read
        self._is_broken = False  # the game's code has failed, so its match must be ended
        self._must_resume = recovered  # players could not act for a while, so clocks must start afresh
        self._presence_changed = False
        self._work_soon()

    def submit(self, order: Order, reply: Reply = _ignore) -> None:
        now, command = self._environment.now(), order.command
        # A socket's end is never refused, or its player would stay online for good.
        if self._stopped or (len(self._mailbox) >= MAILBOX_SIZE and not isinstance(command, Detach)):
            reply(self._out_of_service())
        else:
            self._mailbox.append(Queued(order, now, reply))
            self._work()

    async def ask(self, order: Order) -> Outcome:
        if isinstance(order.command, Gesture):
            answer = self._take_gesture(order, order.command, self._environment.now())
        else:
            future: asyncio.Future[Outcome | Refusal] = asyncio.Future(loop=self._loop)
            self.submit(order, lambda answer: None if future.cancelled() else future.set_result(answer))
            answer = await future
        if isinstance(answer, Refusal):
            raise answer
        return answer

    def restart_clocks(self) -> None:
        """Players could not act for a while. Nothing more happens here until that has been stored."""
        if self._due is not None or self.table.playing:
            self._must_resume = True
            self._stop_driver()
            self._work_soon()

    def stop(self) -> None:
        """Finish the current order, and refuse the rest."""
        self._stopped = True
        self._alarm.cancel()
        self._stop_driver()
        self._work()

    # Taking turns

    def _work(self) -> None:
        if self._is_working:  # a socket that was shown an update has given an order
            return
        self._is_working = True
        try:
            while not self.is_waiting and self._take_next():
                pass
        finally:
            self._is_working = False

    def _work_soon(self) -> None:
        if not self._stopped:
            self._alarm.set(0, 1)

    def _take_next(self) -> bool:
        if self._stopped:
            while self._mailbox:
                self._mailbox.popleft().reply(self._out_of_service())
            return False
        now = self._environment.now()
        has_upkeep = self._is_recovering or self._presence_changed
        due = self._retry_at if has_upkeep else self._due and max(self._due, self._retry_at)
        # A move that arrived in time wins over its own deadline, however long it has waited.
        if due is not None and due <= (self._mailbox[0].arrived if self._mailbox else now):
            if has_upkeep or self._may_pass_deadline(now):
                self._do_upkeep(now)
        elif self._mailbox:
            self._answer(self._mailbox.popleft(), now)
        else:
            if due is not None:
                self._alarm.set(due, now)
            return False
        return True

    @property
    def _is_recovering(self) -> bool:
        return self._commit_unknown or self._is_broken or self._must_resume

    def _out_of_service(self) -> Refusal:
        return room_not_found() if self.table.closed else unavailable()

    # Orders

    def _take_gesture(self, order: Order, gesture: Gesture, now: int) -> Outcome | Refusal:
        if self._stopped or self._is_recovering:
            return self._out_of_service()
        if not isinstance(self._driver, Ticker):
            return Refusal("wrong_state", "no game is running")
        if orders.is_repeat(self.table, order):
            return Outcome(self._shown(), repeated=True)
        try:
            self._driver.handle(order, gesture, now)
        except Refusal as refusal:
            return refusal
        except Exception:
            self._game_failed()
            return server_error()
        return Outcome(self.table)

    def _answer(self, queued: Queued, now: int) -> None:
        order, _, reply = queued
        if isinstance(order.command, Detach):
            self._presence_changed |= self._presence.detach(order.command.link)
            reply(Outcome(self.table))
        elif self._is_recovering:
            reply(unavailable())
        elif order.request_id is not None and orders.is_repeat(self.table, order):
            reply_with(self._answer_repeat(order), reply)
        else:
            self._carry_out(queued, self._new_draft(now))

    def _carry_out(self, queued: Queued, draft: Draft) -> None:
        order, _, reply = queued
        arriving = Attachment.of(order.seat, order.command) if isinstance(order.command, Attach) else None
        try:
            if arriving:
                draft_steps.attach(draft, self._presence, arriving)
            else:
                orders.decide(draft, order)
        except Refusal as refusal:
            reply(refusal)
        except Exception:
            self._game_failed(is_fatal=self.table.playing or draft_steps.must_succeed(order))
            if self._is_broken and not isinstance(order.command, Move):
                self._mailbox.appendleft(
                    queued
                )  # try again once the match is aborted, so that a leaver gets out
            else:
                reply(server_error())
        else:
            self._commit(draft, reply, arriving)

    async def _answer_repeat(self, order: Order) -> Outcome:
        assert order.seat is not None
        assert order.request_id is not None
        entries = await query(journal.caused_by, self._game, self.table.id, order.seat, order.request_id)
        return Outcome(self._shown(), entries, repeated=True)

    # Upkeep: what the room does without an order

    def _may_pass_deadline(self, now: int) -> bool:
        """Nobody runs out of time while their move might be stuck in an outage between workers."""
        self._unreachable_since = self._unreachable_since or now
        waited_ms = now - self._unreachable_since
        if self._audience.was_reachable(waited_ms):
            self._unreachable_since = None
            return True
        if waited_ms >= UNREACHABLE_MS:
            self.restart_clocks()
        self._retry_at = now + REACHABILITY_POLL_MS
        return False

    def _do_upkeep(self, now: int) -> None:
        if self._commit_unknown:
            self.is_waiting = True
            reply_with(self._read_missed(), self._catch_up)
            return
        draft, was_broken = self._new_draft(now), self._is_broken
        try:
            if was_broken:
                draft_steps.end_broken(draft)
            elif self._must_resume or self._presence_changed:
                if self._must_resume:
                    suspension.resume(draft)
                self._must_resume = self._presence_changed = False
                self._presence.note(draft)
            else:
                draft_steps.advance(draft, self._grace_ms)
        except Exception:
            self._game_failed()
            self._retry_at = now + 10 * RETRY_MS if was_broken else 0
        else:
            self._commit(draft, partial(self._finish_upkeep, was_broken))

    def _finish_upkeep(self, was_broken: bool, answer: Outcome | Refusal) -> None:
        if isinstance(answer, Refusal):
            self._is_broken |= answer.code == "server_error"
            self._presence_changed = True
            self._retry_at = self._environment.now() + RETRY_MS * (10 if was_broken else 1)
        elif was_broken:
            self._presence_changed = True

    async def _read_missed(self) -> Outcome:
        missed = await query(journal.between, self._game, self.table.id, self.table.version + 1)
        return Outcome(reduce(partial(history.apply, self._game), missed, self.table), missed)

    def _catch_up(self, read: Outcome | Refusal) -> None:
        if isinstance(read, Refusal):
            self._retry_at = self._environment.now() + RETRY_MS
        else:
            self._commit_unknown = False
            self._adopt(read.table, read.entries)
        self.is_waiting = False
        self._work()

    def _game_failed(self, is_fatal: bool = True) -> None:
        """Called while its exception is being handled."""
        outcome = "its match is interrupted" if self.table.playing else "the room is closed"
        outcome = outcome if is_fatal else "the order is refused"
        logger.error(
            "The game %s failed in room %s, so %s",
            self._game.id,
            self.table.id,
            outcome,
            exc_info=sys.exception(),
        )
        if is_fatal:
            self._is_broken = True
            self._stop_driver()
            self._work_soon()

    # Committing and publishing

    def _new_draft(self, now: int) -> Draft:
        environment = self._environment
        return Draft(
            self._game,
            self.table,
            now,
            environment.rng,
            environment.embargo,
            are_bots_full=environment.are_bots_full,
        )

    def _commit(self, draft: Draft, reply: Reply, arriving: Attachment | None = None) -> None:
        self.is_waiting = True
        if draft.entries:
            self._writer.commit(Change((draft,)), partial(self._finish, draft, reply, arriving))
        else:
            self._finish(draft, reply, arriving, None)

    def _finish(
        self, draft: Draft, reply: Reply, arriving: Attachment | None, refusal: Refusal | None
    ) -> None:
        try:
            if refusal:
                self._note_failure(draft, refusal)
                reply(refusal)
            else:
                welcome, replaced = (
                    (arriving.link, self._presence.attach(arriving)) if arriving else (None, None)
                )
                reply(Outcome(self._adopt(draft.table, draft.entries, welcome, replaced), draft.entries))
        finally:
            self.is_waiting = False
            self._work()

    def _note_failure(self, draft: Draft, refusal: Refusal) -> None:
        if refusal.code == "unavailable":
            self._commit_unknown = self._must_resume = True
            self._retry_at = self._environment.now() + RETRY_MS  # so that waiting orders are refused now
            self._stop_driver()
        elif refusal.code == "server_error" and self.table.playing and not draft.table.playing:
            self._is_broken = True  # the game's result cannot be stored

    def _adopt(
        self,
        table: AnyTable,
        entries: Sequence[Entry],
        welcome: str | None = None,
        replaced: str | None = None,
    ) -> AnyTable:
        """Make a committed table the current one, publish it, and return it as it was shown."""
        self._is_broken &= table.playing  # once the match is over, its game's code is no longer needed
        self.table = shown = table
        if entries:
            self._unreachable_since = None
        try:
            self._due = clocks.next_due(self._game, table, self._grace_ms)
            if self._driver and not (self._stopped or self._is_recovering):
                self._driver.follow(table, entries)
            shown = self._shown()
        except Exception:
            self._game_failed()
        if table.closed:
            self.stop()
        if entries or welcome:
            self._audience.publish(Update(shown, entries, (), welcome, replaced))
        return shown

    def _shown(self) -> AnyTable:
        return self._driver.overlay(self.table) if isinstance(self._driver, Ticker) else self.table

    def _stop_driver(self) -> None:
        if self._driver:
            self._driver.stop()
