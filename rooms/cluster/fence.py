"""Write the journal only while holding each room's lease, so that a former owner cannot commit."""

from collections.abc import Sequence

from django.db import connection

from rooms.cluster.models import Lease
from rooms.live import store
from rooms.live.refusals import Unavailable
from rooms.live.store import Change

_OPENING_LOCK = 0x6861_6C6C_0001
# The lock lasts until the commit, so whoever takes a room next reads all that was written here.
_HOLD = "SELECT room_id, epoch FROM cluster_lease WHERE room_id = ANY(%s) AND worker_id = %s FOR SHARE"


class Deposed(Unavailable):
    """This worker no longer holds the room's lease."""


def write(worker: str, changes: Sequence[Change]) -> None:
    """`store.write`, behind the fence. A room's lease comes and goes in the transactions that it does."""
    drafts = [(draft, change.epoch) for change in changes for draft in change.drafts]
    if opened := [(draft.table.id, epoch) for draft, epoch in drafts if store.opens_room(draft)]:
        with connection.cursor() as cursor:  # one worker at a time counts the rooms against the limit
            cursor.execute("SELECT pg_advisory_xact_lock(%s)", [_OPENING_LOCK])
        Lease.objects.bulk_create(
            Lease(room_id=room, worker_id=worker, epoch=epoch) for room, epoch in opened
        )
    hold_leases(worker, [(draft.table.id, epoch) for draft, epoch in drafts])
    store.write(changes)
    if closed := [draft.table.id for draft, _ in drafts if draft.table.closed]:
        Lease.objects.filter(room__in=closed).delete()


def hold_leases(worker: str, epochs: Sequence[tuple[str, int]]) -> None:
    with connection.cursor() as cursor:
        cursor.execute(_HOLD, [[room_id for room_id, _ in epochs], worker])
        held = dict(cursor.fetchall())
    if any(held.get(room_id) != epoch for room_id, epoch in epochs):
        raise Deposed
