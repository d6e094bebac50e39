"""A season, its evenings and its people. Each evening's points are copied here, so they outlive its party."""

from datetime import datetime
from typing import ClassVar, Literal
from zoneinfo import ZoneInfo

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from club.parties.models import Member, Party


class SeasonQuerySet(models.QuerySet["Season"]):
    def open(self) -> "SeasonQuerySet":
        return self.filter(closed_at=None)


class Season(models.Model):
    id = models.CharField(primary_key=True, max_length=16)
    name = models.CharField(_("name"), max_length=64)
    organiser = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        related_name="organised_seasons",
        verbose_name=_("organiser"),
    )
    best_of = models.PositiveSmallIntegerField(_("best evenings that count"), default=0)
    password_hash = models.CharField(max_length=256, blank=True, editable=False)
    created_at = models.DateTimeField(_("opened"), default=timezone.now)
    closed_at = models.DateTimeField(_("closed"), null=True, blank=True)

    objects: ClassVar = SeasonQuerySet.as_manager()

    class Meta:
        verbose_name = _("season")
        verbose_name_plural = _("seasons")

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("seasons:season", args=[self.id])

    @property
    def is_locked(self) -> bool:
        return bool(self.password_hash)


class EveningQuerySet(models.QuerySet["Evening"]):
    def planned(self) -> "EveningQuerySet":
        return self.filter(party=None, ended_at=None)

    def running(self) -> "EveningQuerySet":
        return self.filter(party__isnull=False, ended_at=None)


class Evening(models.Model):
    season = models.ForeignKey(Season, models.CASCADE, related_name="evenings")
    starts_at = models.DateTimeField(_("starts"), db_index=True)
    # Empty for an evening that was not planned.
    time_zone = models.CharField(max_length=64, blank=True)
    # None until its party is opened, and again once that party has been pruned.
    party = models.OneToOneField(
        Party, models.SET_NULL, null=True, related_name="season_evening", verbose_name=_("party")
    )
    ended_at = models.DateTimeField(_("closed"), null=True)
    counts = models.BooleanField(_("counts for the table"), default=True)
    is_reminded = models.BooleanField(default=False)
    # Calendars take an event for changed only if this has grown.
    times_moved = models.PositiveIntegerField(default=0)

    objects: ClassVar = EveningQuerySet.as_manager()

    class Meta:
        verbose_name = _("evening")
        verbose_name_plural = _("evenings")

    def __str__(self) -> str:
        return f"{self.local_start:%Y-%m-%d %H:%M %Z}"

    @property
    def local_start(self) -> datetime:
        return self.starts_at.astimezone(ZoneInfo(self.time_zone or "UTC"))

    @property
    def state(self) -> Literal["planned", "running", "over"]:
        return "over" if self.ended_at else "running" if self.party_id else "planned"


class Player(models.Model):
    """Somebody who has come to a season, follows it or has unlocked it. The row outlives its user."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="players", db_index=False)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="seasons")
    follows = models.BooleanField(default=False)
    knows_password = models.BooleanField(default=False)

    class Meta:
        default_permissions = ()
        constraints = (models.UniqueConstraint(fields=["season", "user"], name="one_season_player_a_user"),)

    def __str__(self) -> str:
        return f"{self.season_id} {self.user_id}"


class Result(models.Model):
    """A player's part in an evening. It is made when they join its party, and filled in when that closes."""

    evening = models.ForeignKey(Evening, models.CASCADE, related_name="results", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="results")
    member = models.OneToOneField(Member, models.SET_NULL, null=True, related_name="+")
    # In thousandths, so that sums are exact. None for somebody who was in no round.
    points = models.PositiveIntegerField(null=True)
    is_champion = models.BooleanField(default=False)

    class Meta:
        default_permissions = ()
        constraints = (models.UniqueConstraint(fields=["evening", "player"], name="one_result_an_evening"),)

    def __str__(self) -> str:
        return f"{self.evening_id} {self.player_id}"
