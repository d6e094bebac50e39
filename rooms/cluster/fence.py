"""Write the journal only while holding each room's lease, so that a former owner cannot commit."""

from collections.abc import Sequence

from django.db import connection

from gamehall.refusal import Refusal
from rooms.cluster import timing
from rooms.cluster.models import Lease
from rooms.live import store
from rooms.live.store import Commit

_OPENING_LOCK = 0x6861_6C6C_0001
_LIMITS = (
    f"SET LOCAL idle_in_transaction_session_timeout = {timing.IDLE_TRANSACTION_SECONDS * 1000:.0f}; "
    f"SET LOCAL lock_timeout = {timing.LOCK_SECONDS * 1000:.0f}"
)
# The lock lasts until the commit, so whoever takes a room next reads all that was written here.
_HOLD = "SELECT room_id, epoch FROM cluster_lease WHERE room_id = ANY(%s) AND worker_id = %s FOR SHARE"


class Deposed(Refusal):
    def __init__(self) -> None:
        super().__init__("unavailable", "the server cannot do that right now: try again shortly")


def write(worker: str, commits: Sequence[Commit]) -> None:
    """`store.write`, behind the fence. A room's lease comes and goes in the transactions that it does."""
    opened = [commit for commit in commits if commit.draft.before.version == 0]
    with connection.cursor() as cursor:
        cursor.execute(_LIMITS)
        if opened:  # one worker at a time counts the rooms against the limit
            cursor.execute("SELECT pg_advisory_xact_lock(%s)", [_OPENING_LOCK])
    Lease.objects.bulk_create(
        Lease(room_id=each.draft.table.id, worker_id=worker, epoch=each.epoch) for each in opened
    )
    hold_leases(worker, commits)
    store.write(commits)
    if closed := [commit.draft.table.id for commit in commits if commit.draft.table.closed]:
        Lease.objects.filter(room__in=closed).delete()


def hold_leases(worker: str, commits: Sequence[Commit]) -> None:
    with connection.cursor() as cursor:
        cursor.execute(_HOLD, [[commit.draft.table.id for commit in commits], worker])
        held = dict(cursor.fetchall())
    if any(held.get(commit.draft.table.id) != commit.epoch for commit in commits):
        raise Deposed
