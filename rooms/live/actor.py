"""One room's only writer: it takes orders in turn, commits what they cause, and only then publishes it.

An actor has no asyncio task. It runs inside the call that gave it work, until it must wait for the database.
"""

import asyncio
import logging
import sys
from collections import deque
from collections.abc import Iterable, Sequence
from functools import partial, reduce
from typing import NamedTuple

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
from rooms.live.environment import Environment, RoomAudience, RoomWriter
from rooms.live.messages import Attach, Detach, Outcome, Reply, Update
from rooms.live.presence import Attachment, Presence
from rooms.live.refusals import room_not_found, server_error, unavailable
from rooms.live.store import Change
from rooms.live.tasks import reply_with
from rooms.live.ticker import Ticker
from rooms.live.upkeep import BROKEN_RETRY_MS, RETRY_MS, Upkeep
from rooms.rules import clocks, history, orders
from rooms.rules.draft import Draft
from rooms.rules.policy import policy_of

logger = logging.getLogger(__name__)

MAILBOX_SIZE = 512
"""When this many orders are waiting, new ones are refused."""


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
        self._upkeep = upkeep = Upkeep(self._presence, round(settings.GRACE_SECONDS * 1000))
        upkeep.must_resume = recovered
        upkeep.deadline = None if recovered else clocks.next_due(game, table, upkeep.grace_ms)
        self._is_working = self._stopped = False
        self.is_waiting = False
        """Whether it is waiting for the database."""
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
        if self._upkeep.deadline is not None or self.table.playing:
            self._upkeep.must_resume = True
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
        """Do one thing. False, here and in what it calls, means that there is nothing to do for now."""
        if self._stopped:
            while self._mailbox:
                self._mailbox.popleft().reply(self._out_of_service())
            return False
        now, due = self._environment.now(), self._upkeep.due
        # A move that arrived in time wins over its own deadline, however long it has waited.
        if due is not None and due <= (self._mailbox[0].arrived if self._mailbox else now):
            return self._do_upkeep(now)
        if self._mailbox:
            return self._answer(self._mailbox.popleft(), now)
        if due is not None:
            self._alarm.set(due, now)
        return False

    def _out_of_service(self) -> Refusal:
        return room_not_found() if self.table.closed else unavailable()

    # Orders

    def _take_gesture(self, order: Order, gesture: Gesture, now: int) -> Outcome | Refusal:
        if self._stopped or self._upkeep.is_recovering:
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

    def _answer(self, queued: Queued, now: int) -> bool:
        order, _, reply = queued
        if isinstance(order.command, Detach):
            self._upkeep.presence_changed |= self._presence.detach(order.command.link)
            reply(Outcome(self.table))
        elif self._upkeep.is_recovering:
            reply(unavailable())
        elif order.request_id is not None and orders.is_repeat(self.table, order):
            reply_with(self._answer_repeat(order), reply)
        else:
            return self._carry_out(queued, self._new_draft(now))
        return True

    def _carry_out(self, queued: Queued, draft: Draft) -> bool:
        order, _, reply = queued
        arriving = Attachment.of(order.seat, order.command) if isinstance(order.command, Attach) else None
        try:
            if arriving:
                draft_steps.attach(draft, self._presence, arriving)
            else:
                orders.decide(draft, order)
            starts = self._environment.realtime_starts
            if starts and draft_steps.starts_realtime_match(draft) and not starts.passes(self._work):
                self._mailbox.appendleft(queued)
                return False
        except Refusal as refusal:
            reply(refusal)
        except Exception:
            self._game_failed(is_fatal=self.table.playing or draft_steps.must_succeed(order))
            if self._upkeep.is_broken and not isinstance(order.command, Move):
                # It is tried again once the match is aborted, so that a leaver gets out.
                self._mailbox.appendleft(queued)
            else:
                reply(server_error())
        else:
            self._commit(draft, reply, arriving)
        return True

    async def _answer_repeat(self, order: Order) -> Outcome:
        assert order.seat is not None
        assert order.request_id is not None
        entries = await query(journal.caused_by, self._game, self.table.id, order.seat, order.request_id)
        return Outcome(self._shown(), entries, repeated=True)

    # Upkeep: what the room does without an order

    def _do_upkeep(self, now: int) -> bool:
        upkeep = self._upkeep
        is_attended = self._mailbox or self._presence.has_sockets
        if not (is_attended or self._environment.unattended_upkeep.passes(self._work)):
            return False
        if upkeep.commit_unknown:
            self.is_waiting = True
            reply_with(self._read_missed(), self._catch_up)
        elif not upkeep.is_only_waiting or upkeep.may_pass_deadline(self._audience, now, self.restart_clocks):
            draft, was_broken = self._new_draft(now), upkeep.is_broken
            try:
                upkeep.add_next_step(draft)
            except Exception:
                self._game_failed()
                upkeep.retry_at = now + BROKEN_RETRY_MS if was_broken else 0
            else:
                self._commit(
                    draft, lambda answer: upkeep.note_step(answer, was_broken, self._environment.now())
                )
        return True

    async def _read_missed(self) -> Outcome:
        missed = await query(journal.between, self._game, self.table.id, self.table.version + 1)
        return Outcome(reduce(partial(history.apply, self._game), missed, self.table), missed)

    def _catch_up(self, read: Outcome | Refusal) -> None:
        if isinstance(read, Refusal):
            self._upkeep.retry_at = self._environment.now() + RETRY_MS
        else:
            self._upkeep.commit_unknown = False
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
            self._upkeep.is_broken = True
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
                self._upkeep.note_commit_failed(draft, refusal, self._environment.now())
                if self._upkeep.commit_unknown:
                    self._stop_driver()
                reply(refusal)
            else:
                welcome, replaced = (
                    (arriving.link, self._presence.attach(arriving)) if arriving else (None, None)
                )
                reply(Outcome(self._adopt(draft.table, draft.entries, welcome, replaced), draft.entries))
        finally:
            self.is_waiting = False
            self._work()

    def _adopt(
        self,
        table: AnyTable,
        entries: Sequence[Entry],
        welcome: str | None = None,
        replaced: str | None = None,
    ) -> AnyTable:
        """Make a committed table the current one, publish it, and return it as it was shown."""
        self._upkeep.is_broken &= table.playing  # once the match is over, its game's code is no longer needed
        self.table = shown = table
        if entries:
            self._upkeep.unreachable_since = None
        try:
            self._upkeep.deadline = clocks.next_due(self._game, table, self._upkeep.grace_ms)
            if self._driver and not (self._stopped or self._upkeep.is_recovering):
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
