"""Who owns which room. Every function here blocks.

Each change is one statement, so a worker that is paused half-way holds no lock.
"""

from collections.abc import Collection
from datetime import timedelta
from typing import Any, NamedTuple

from django.db import connection
from django.db.models import Expression, QuerySet
from django.db.models.functions import Now

from gamehall.table import AnyTable
from rooms.cluster import timing
from rooms.cluster.models import Lease, Worker
from rooms.live import recovery
from rooms.models import Room


class Route(NamedTuple):
    """Where a room's orders go. Between two owners there is no worker."""

    worker: str | None
    epoch: int


def enrol(worker: str) -> None:
    Worker.objects.create(id=worker, expires_at=_expiry())


def renew(worker: str) -> bool:
    """Extend a worker's life. False if it is new, or was given up for dead and has lost its rooms."""
    return bool(Worker.objects.filter(id=worker).update(expires_at=_expiry()))


def is_alive(worker: str) -> bool:
    return Worker.objects.filter(id=worker, expires_at__gt=Now()).exists()


def overdue() -> list[str]:
    """The workers that have missed a heartbeat."""
    return list(_overdue().values_list("id", flat=True))


def free_expired(hung_up: Collection[str] = ()) -> None:
    """Free the rooms of expired workers. A late renewal comes wholly before this or wholly after.

    Those that have ``hung_up`` expire at once, unless they have renewed since.
    """
    _overdue().filter(id__in=hung_up).update(expires_at=Now())
    _run(
        "WITH dead AS (DELETE FROM cluster_worker WHERE expires_at <= now() RETURNING id) "
        "UPDATE cluster_lease SET worker_id = NULL WHERE worker_id IN (SELECT id FROM dead)"
    )


def resign(worker: str) -> None:
    Worker.objects.filter(id=worker).update(expires_at=Now())
    free_expired()


def release(worker: str, keeping: Collection[str]) -> int:
    return Lease.objects.filter(worker=worker).exclude(room__in=keeping).update(worker=None)


def claim(worker: str, most: int) -> list[tuple[AnyTable, int]]:
    """Take rooms that have no owner, each with its new epoch. No earlier owner can add to them now."""
    epochs = dict(
        _run(
            "WITH free AS MATERIALIZED "
            "(SELECT room_id FROM cluster_lease WHERE worker_id IS NULL LIMIT %s FOR UPDATE SKIP LOCKED) "
            "UPDATE cluster_lease SET worker_id = %s, epoch = epoch + 1 "
            "WHERE room_id IN (SELECT room_id FROM free) RETURNING room_id, epoch",
            most,
            worker,
        )
    )
    if not epochs:
        return []
    tables = recovery.recover(Room.objects.filter(id__in=epochs))
    if len(tables) < len(epochs):  # some could not be read, and were set aside
        Lease.objects.filter(room__in=epochs, room__closed_at__isnull=False).delete()
    return [(table, epochs[table.id]) for table in tables]


def cover_open_rooms() -> None:
    """A server that ran as one process has opened and closed rooms without leases."""
    _run(
        "WITH closed AS "
        "(DELETE FROM cluster_lease USING rooms_room WHERE id = room_id AND closed_at IS NOT NULL) "
        "INSERT INTO cluster_lease (room_id, epoch) SELECT id, 0 FROM rooms_room "
        "WHERE closed_at IS NULL AND NOT EXISTS (SELECT FROM cluster_lease WHERE room_id = id) "
        "ON CONFLICT DO NOTHING"
    )


def routes(room_ids: Collection[str]) -> dict[str, Route]:
    """A room that is left out has closed."""
    found = Lease.objects.filter(room__in=room_ids).values_list("room_id", "worker_id", "epoch")
    return {room_id: Route(worker, epoch) for room_id, worker, epoch in found}


def _expiry(earlier_by: float = 0) -> Expression:
    return Now() + timedelta(seconds=timing.LEASE_SECONDS - earlier_by)


def _overdue() -> QuerySet[Worker]:
    return Worker.objects.filter(expires_at__lt=_expiry(earlier_by=timing.OVERDUE_SECONDS))


def _run(sql: str, *parameters: str | int) -> list[Any]:
    with connection.cursor() as cursor:
        cursor.execute(sql, parameters)
        return list(cursor.fetchall()) if cursor.description else []
