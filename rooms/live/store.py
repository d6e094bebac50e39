"""Write drafts to the database: the journal, and in the same transaction the rows that follow from it."""

import logging
from collections.abc import Callable, Sequence
from typing import NamedTuple

from django.conf import settings
from django.db import IntegrityError, InterfaceError, InternalError, OperationalError, connection, transaction

from gamehall import facts
from gamehall.facts import Entry
from gamehall.refusal import Refusal
from gamehall.table import AnyTable, Seat
from rooms import models, rows, seats
from rooms.live.blocking import reconnect, unavailable
from rooms.live.clock import RNG, as_datetime
from rooms.recording import recorder
from rooms.rules import codec
from rooms.rules.draft import Draft
from rooms.rules.ids import new_id

logger = logging.getLogger(__name__)

SNAPSHOT_EVERY = 64
OPENERS_SEQ = 2  # whoever opens a room joins it in its second entry

_ENTRY = ("room_id", "seq", "at", "kind", "format", "data", "seat", "request_id", "forward_id")
_CONTENTION = ("40001", "40P01", "55P03")  # PostgreSQL's serialisation failure, deadlock and lock timeout


class Commit(NamedTuple):
    draft: Draft
    password_hash: str = ""
    epoch: int = 0
    """Of the room's lease, in a cluster."""


Write = Callable[[Sequence[Commit]], None]


def write(commits: Sequence[Commit]) -> None:
    entries = []
    for draft, password_hash, _ in commits:
        if draft.before.version == 0:
            _open_room(draft, password_hash)
        else:
            _update_room(draft)
        for entry in draft.entries:
            _follow(draft.table, entry)
            entries.append(_row(draft, entry))
    rows.append(models.JournalEntry, _ENTRY, entries)


def save(commits: Sequence[Commit], writing: Write = write, may_retry: bool = True) -> list[Refusal | None]:
    """Store a batch in one transaction, and say of each commit why it failed, if it did.

    After ``unavailable`` the commit may or may not be there.
    """
    was_connected, reached_commit = connection.connection is not None, False
    try:
        with transaction.atomic():
            writing(commits)
            reached_commit = True
    except (OperationalError, InterfaceError, InternalError) as error:  # the last is the idle timeout
        if getattr(error.__cause__, "sqlstate", None) in _CONTENTION:
            if may_retry:  # each on its own, so that only the room that waits for a lock can fail
                return [save([commit], writing, may_retry=False)[0] for commit in commits]
        else:
            reconnect()
            # A connection that died while idle, as after a restart of PostgreSQL, has stored nothing.
            if settings.USES_POSTGRESQL and was_connected and not reached_commit:
                return save(commits, writing, may_retry)
        rooms = ", ".join(commit.draft.table.id for commit in commits[:5])
        logger.warning("The database did not take room %s: %s", rooms, str(error).partition("\n")[0])
        return [unavailable() for _ in commits]
    except Exception as error:
        if len(commits) > 1:  # one room's failure must not be its neighbours'
            return [save([commit], writing, may_retry)[0] for commit in commits]
        return [_refusal_for(commits[0].draft, error)]
    return [None] * len(commits)


def changes_listing(draft: Draft) -> bool:
    before, after = draft.before, draft.table
    return (
        before.phase is not after.phase
        or before.closed != after.closed
        or before.host != after.host
        or len(before.seats) != len(after.seats)
    )


def _refusal_for(draft: Draft, error: Exception) -> Refusal:
    if isinstance(error, Refusal):
        return error
    if isinstance(error, IntegrityError):
        for seat in draft.table.humans:
            held = None if draft.before.seat(seat.id) or seat.user_id is None else seats.of_user(seat.user_id)
            if held:
                return seats.already_seated(held.room_id)
        same_code = models.Room.objects.open().filter(invite_code=draft.table.settings.invite_code)
        if draft.before.version == 0 and same_code.exists():  # two rooms opened with it at once
            return unavailable()
    # The error's own text may quote the row, and so a hand or a playerId.
    logger.error(
        "Room %s could not be saved: %s", draft.table.id, type(error).__name__, exc_info=_trace(error)
    )
    return unavailable()


def _trace(error: Exception) -> Exception:
    return type(error)().with_traceback(error.__traceback__) if isinstance(error, IntegrityError) else error


def _row(draft: Draft, entry: Entry) -> tuple[str | int, ...]:
    fact = entry.fact
    cause = entry.seat or "", entry.request_id or "", draft.forward_id or ""
    return draft.table.id, entry.seq, entry.at, codec.kind_of(fact), fact.FORMAT, codec.encode(fact), *cause


def _open_room(draft: Draft, password_hash: str) -> None:
    if models.Room.objects.open().count() >= settings.MAX_ROOMS:
        raise Refusal("capacity", "the server has reached its limit of rooms")
    table = draft.table
    models.Room.objects.create(
        id=table.id,
        invite_code=table.settings.invite_code,
        game_id=table.settings.game_id,
        name=table.settings.name,
        password_hash=password_hash,
        min_players=table.settings.min_players,
        max_players=table.settings.max_players,
        created_at=as_datetime(draft.now),
        **_listed(table),
        **_snapshot(table),
    )


def _update_room(draft: Draft) -> None:
    table = draft.table
    columns = _listed(table) if changes_listing(draft) else {}
    if table.closed or table.version // SNAPSHOT_EVERY != draft.before.version // SNAPSHOT_EVERY:
        columns |= _snapshot(table)
    if columns:
        rows.update(models.Room, {"id": table.id}, **columns)


def _listed(table: AnyTable) -> dict[str, object]:
    columns: dict[str, object] = {"state": table.phase, "headcount": len(table.seats)}
    if host := table.seat(table.host):
        columns |= {"host_username": host.username, "host_name": host.name, "host_alias": host.alias}
    if table.closed:
        columns |= {"closed_at": as_datetime(table.changed_at), "headcount": 0}
    return columns


def _snapshot(table: AnyTable) -> dict[str, object]:
    return {"snapshot": codec.encode(table), "snapshot_seq": table.version}


def _follow(table: AnyTable, entry: Entry) -> None:
    match entry.fact:
        case facts.Joined(seat):
            models.Seat.objects.create(room_id=table.id, joined_seq=entry.seq, **_seat_columns(seat))
            _note_visit(table, seat, opened_room=entry.seq == OPENERS_SEQ)
        case facts.TookOver(previous, seat):
            rows.update(models.Seat, {"id": previous}, **_seat_columns(seat))
            _note_visit(table, seat, opened_room=False)
        case facts.Connected(seat_id):
            rows.update(models.Seat, {"id": seat_id}, is_online=True)
        case facts.Dropped(seat_id):
            rows.update(models.Seat, {"id": seat_id}, is_online=False)
        case facts.Muted(seat_id, muted):
            rows.update(models.Seat, {"id": seat_id}, is_muted=muted)
        case facts.Left(seat):
            models.Seat.objects.filter(id=seat.id).delete()
        case facts.Closed():
            models.Seat.objects.filter(room_id=table.id).delete()
        case facts.MatchStarted():
            recorder().started(table, entry)
        case facts.MatchEnded():
            recorder().ended(table, entry)


def _note_visit(table: AnyTable, seat: Seat, opened_room: bool) -> None:
    if not seat.is_bot:
        models.Visit.objects.create(
            seat=seat.id, room_id=table.id, user_id=seat.user_id, opened_room=opened_room
        )


def _seat_columns(seat: Seat) -> dict[str, object]:
    return {
        "id": seat.id,
        "user_id": seat.user_id,
        "player_id": new_id(RNG),
        "username": seat.username,
        "name": seat.name,
        "is_online": seat.online,
        "is_muted": seat.muted,
    }
