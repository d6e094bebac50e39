"""Rooms, seats and the journal. Only a room's actor writes them, through `rooms.live.store`."""

from typing import ClassVar

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from rooms import party_tables


class RoomQuerySet(models.QuerySet["Room"]):
    def open(self) -> "RoomQuerySet":
        return self.filter(closed_at__isnull=True)


class Room(models.Model):
    class State(models.IntegerChoices):
        WAITING = 0, _("Waiting")
        PLAYING = 1, _("Playing")
        ENDED = 2, _("Between games")

    id = models.CharField(primary_key=True, max_length=16)
    invite_code = models.CharField(_("invite code"), max_length=16)
    game_id = models.CharField(_("game"), max_length=64)
    name = models.CharField(_("name"), max_length=64)
    # It was given no name, so `name` is that of whoever opened it.
    is_unnamed = models.BooleanField(db_default=False, default=False, editable=False)
    password_hash = models.CharField(max_length=256, blank=True, editable=False)
    min_players = models.PositiveSmallIntegerField(_("fewest players"))
    max_players = models.PositiveSmallIntegerField(_("most players"))
    state = models.PositiveSmallIntegerField(_("state"), choices=State, default=State.WAITING)
    headcount = models.PositiveSmallIntegerField(_("players"))
    host_username = models.CharField(_("host's username"), max_length=64, blank=True)
    host_name = models.CharField(_("host"), max_length=64, blank=True)
    host_alias = models.CharField(max_length=64, blank=True, editable=False)
    created_at = models.DateTimeField(_("opened"), db_index=True)
    closed_at = models.DateTimeField(_("closed"), null=True, blank=True)
    party = models.CharField(_("party"), max_length=32, blank=True, db_default="", default="", editable=False)
    is_practice = models.BooleanField(db_default=False, default=False, editable=False)
    # The match and the step that a practice room plays again. A lesson has neither.
    retry_of = models.CharField(max_length=16, blank=True, db_default="", default="", editable=False)
    retry_step = models.PositiveIntegerField(db_default=0, default=0, editable=False)
    # Why the room could not be read. It then counts as closed, and its snapshot and journal are left alone.
    set_aside = models.CharField(_("set aside"), max_length=200, blank=True, db_default="", default="")
    # The table as of one entry, so that recovery reads a short tail of the journal. It holds hidden cards.
    snapshot = models.TextField(editable=False)
    snapshot_seq = models.PositiveIntegerField(editable=False)

    objects: ClassVar = RoomQuerySet.as_manager()

    class Meta:
        verbose_name = _("room")
        verbose_name_plural = _("rooms")
        constraints = (
            models.UniqueConstraint(
                fields=["invite_code"],
                condition=models.Q(closed_at__isnull=True),
                name="one_open_room_a_code",
            ),
        )
        indexes = (
            models.Index(
                fields=["-created_at"], condition=models.Q(closed_at__isnull=True), name="open_rooms"
            ),
        )

    def __str__(self) -> str:
        return self.shown_name

    @property
    def shown_name(self) -> str:
        return party_tables.title_of(self.name) if self.party else self.name

    @property
    def is_locked(self) -> bool:
        return bool(self.password_hash)


class Seat(models.Model):
    """An active seat. The row goes when its player does, so the database allows a user only one."""

    id = models.CharField(primary_key=True, max_length=16)
    room = models.ForeignKey(Room, models.CASCADE, related_name="seats")
    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="seat")
    # A secret: it alone opens the seat. It is stored nowhere else.
    player_id = models.CharField(max_length=16, unique=True, editable=False)
    username = models.CharField(_("username"), max_length=64)
    name = models.CharField(_("name"), max_length=64)
    is_online = models.BooleanField(_("online"), default=False)
    is_muted = models.BooleanField(_("muted"), default=False)
    joined_seq = models.PositiveIntegerField(editable=False)

    class Meta:
        verbose_name = _("seat")
        verbose_name_plural = _("seats")
        ordering = ("joined_seq",)

    def __str__(self) -> str:
        return self.name


class Visit(models.Model):
    """A user's time in a seat or as a watcher. It says which journals to erase them from, should they ask."""

    seat = models.CharField(primary_key=True, max_length=16)
    room = models.ForeignKey(Room, models.CASCADE, related_name="visits")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="visits")
    opened_room = models.BooleanField()

    def __str__(self) -> str:
        return self.seat


class NameHold(models.Model):
    """The room-server socket that uses a guest's name. Sockets write it, as it belongs to no room."""

    alias = models.CharField(primary_key=True, max_length=64)
    socket = models.CharField(max_length=16, db_index=True)
    worker = models.CharField(max_length=32)

    def __str__(self) -> str:
        return self.alias


class JournalEntry(models.Model):
    room = models.ForeignKey(Room, models.CASCADE, related_name="journal", db_index=False)
    seq = models.PositiveIntegerField()
    at = models.BigIntegerField(help_text="Unix milliseconds")
    kind = models.CharField(max_length=32)
    format = models.PositiveSmallIntegerField()
    data = models.TextField()
    seat = models.CharField(max_length=16, blank=True)
    request_id = models.CharField(max_length=128, blank=True)
    forward_id = models.CharField(max_length=32, blank=True, db_default="")

    class Meta:
        constraints = (models.UniqueConstraint(fields=["room", "seq"], name="one_entry_a_place"),)

    def __str__(self) -> str:
        return f"{self.room_id} {self.seq} {self.kind}"
