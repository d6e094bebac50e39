"""What the workers of a cluster agree on. A single process uses none of it."""

from django.db import models
from django.db.models.functions import Now

from rooms.models import Room


class Worker(models.Model):
    """One row renews all of a worker's leases at once. Its time is the database's."""

    id = models.CharField(primary_key=True, max_length=32)
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.id


class Lease(models.Model):
    """The right to write an open room's journal. Each new owner raises the epoch."""

    room = models.OneToOneField(Room, models.CASCADE, primary_key=True, related_name="lease")
    worker = models.ForeignKey(Worker, models.SET_NULL, null=True, related_name="leases")
    epoch = models.PositiveIntegerField()

    def __str__(self) -> str:
        return f"{self.room_id} {self.epoch}"


class RevocationNotice(models.Model):
    """A sign-out or a ban, for every worker to read. A message could be lost, and leave a socket open."""

    user_id = models.BigIntegerField()  # no foreign key: the user may just have been deleted
    credential = models.CharField(max_length=128, blank=True)
    banned = models.BooleanField()
    at = models.DateTimeField(db_default=Now(), db_index=True)

    def __str__(self) -> str:
        return f"{self.user_id} {self.at}"
