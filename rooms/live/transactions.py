"""Store a batch of changes in one transaction, and decide what each failure means. Everything here blocks."""

import logging
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from django.db import IntegrityError, InterfaceError, InternalError, OperationalError, connection, transaction

from gamehall.refusal import Refusal
from rooms import models, seats
from rooms.live import store
from rooms.live.blocking import reconnect
from rooms.live.refusals import Outage, server_error, unavailable
from rooms.live.store import Change

logger = logging.getLogger(__name__)

LOCK_SECONDS = 2.0
"""The longest wait for a lock. It leaves time to refuse an order within 5 seconds of its arrival."""
IDLE_SECONDS = 3.0
"""PostgreSQL ends the transaction of a process that is paused for this long, and so frees its locks."""
RETRY_SECONDS = 1.0
"""The time for a whole batch that met a lock, while its changes are tried one by one."""

_CONTENTION = ("40001", "40P01", "55P03")  # PostgreSQL's serialisation failure, deadlock and lock timeout


@contextmanager
def short_transaction(lock_seconds: float | None = None) -> Iterator[None]:
    """A transaction that neither waits long for others nor keeps them waiting long."""
    lock_ms = round((lock_seconds or LOCK_SECONDS) * 1000)
    if connection.vendor == "sqlite" and connection.connection is None:
        _execute(f"PRAGMA busy_timeout = {lock_ms}")
    with transaction.atomic():
        if connection.vendor == "postgresql":
            idle = f"SET LOCAL idle_in_transaction_session_timeout = {IDLE_SECONDS * 1000:.0f}"
            _execute(f"{idle}; SET LOCAL lock_timeout = {lock_ms}")
        yield


def save(
    changes: Sequence[Change], write: store.Write = store.write, lock_seconds: float | None = None
) -> list[Refusal | None]:
    """Say of each change why it failed, if it did. After ``unavailable`` it may or may not be stored."""
    began, was_connected, reached_commit = time.monotonic(), connection.connection is not None, False
    try:
        with short_transaction(lock_seconds):
            write(changes)
            reached_commit = True
    except (OperationalError, InterfaceError, InternalError) as error:  # the last is the idle timeout
        if getattr(error.__cause__, "sqlstate", None) not in _CONTENTION:
            reconnect()
            # A connection that died while idle, as after a restart of PostgreSQL, fails at once.
            died_idle = was_connected and not reached_commit and time.monotonic() - began < RETRY_SECONDS
            if died_idle and connection.vendor == "postgresql":
                return save(changes, write, lock_seconds)
        else:
            return _save_one_by_one(changes, write)
        if rooms := _rooms_of(changes):
            logger.warning("The database did not take room %s: %s", rooms, str(error).partition("\n")[0])
        return [Outage() for _ in changes]
    except Exception as error:
        if len(changes) > 1:  # one room's failure must not be its neighbours'
            return [save([change], write, lock_seconds)[0] for change in changes]
        return [_refusal_for(changes[0], error)]
    return [None] * len(changes)


def _save_one_by_one(changes: Sequence[Change], write: store.Write) -> list[Refusal | None]:
    """After a lock timeout, so that a locked room fails alone. If every room fails, it is an outage."""
    if len(changes) == 1:
        logger.warning("The database kept room %s waiting for a lock", _rooms_of(changes))
        return [unavailable()]
    deadline = time.monotonic() + RETRY_SECONDS
    refusals = [
        save([change], write, RETRY_SECONDS / 4)[0] if time.monotonic() < deadline else unavailable()
        for change in changes
    ]
    return [Outage() for _ in changes] if all(refusals) else refusals


def _rooms_of(changes: Sequence[Change]) -> str:
    drafts = [draft for change in changes for draft in change.drafts]
    return ", ".join(f"{draft.table.id} of {draft.game.id}" for draft in drafts[:5])


def _refusal_for(change: Change, error: Exception) -> Refusal:
    if isinstance(error, Refusal):
        return error
    rooms = _rooms_of([change])
    if not isinstance(error, IntegrityError):
        logger.error("Room %s could not be saved", rooms, exc_info=error)
        return server_error()
    for draft in change.drafts:
        for seat in draft.table.humans:
            held = None if draft.before.seat(seat.id) or seat.user_id is None else seats.of_user(seat.user_id)
            if held:
                return seats.already_seated(held.room_id)
    codes = [draft.table.settings.invite_code for draft in change.drafts if store.opens_room(draft)]
    if not models.Room.objects.open().filter(invite_code__in=codes).exists():  # two rooms drew one code
        # The error's own text may quote the row, and so a hand or a playerId.
        logger.error(
            "Room %s broke a constraint", rooms, exc_info=type(error)().with_traceback(error.__traceback__)
        )
    return unavailable()


def _execute(statement: str) -> None:
    with connection.cursor() as cursor:
        cursor.execute(statement)
