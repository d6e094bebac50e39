"""Matches, their players and rounds, and each user's totals. Only `matches.recorder` writes results."""

from datetime import timedelta
from typing import ClassVar

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from matches import ratings
from rooms.models import Room
from rooms.rules import anonymity


class Match(models.Model):
    class Outcome(models.TextChoices):
        RUNNING = "running", _("Running")
        WON = "won", _("Won")
        DRAW = "draw", _("Draw")
        INTERRUPTED = "interrupted", _("Interrupted")

    id = models.CharField(primary_key=True, max_length=16)
    room = models.ForeignKey(Room, models.PROTECT, related_name="matches", verbose_name=_("room"))
    game_id = models.CharField(_("game"), max_length=64)
    is_locked = models.BooleanField(_("locked"))
    is_rated = models.BooleanField(_("rated"))
    started_at = models.DateTimeField(_("started"))
    # The UTC date of the start. SQLite would call back into Python for each row to work it out.
    day = models.DateField(_("date"))
    ended_at = models.DateTimeField(_("ended"), null=True)
    outcome = models.CharField(_("outcome"), max_length=16, choices=Outcome, default=Outcome.RUNNING)
    reason = models.CharField(_("reason"), max_length=32, blank=True)
    winner_team = models.PositiveSmallIntegerField(_("winning team"), null=True)
    # The match is its room's journal from one entry to the other.
    first_seq = models.PositiveIntegerField(editable=False)
    last_seq = models.PositiveIntegerField(null=True, editable=False)
    is_pruned = models.BooleanField(_("journal pruned"), default=False)
    # How a match of a duplicate round ended. Until the round is over, every other row shows it as running.
    withheld = models.TextField(blank=True, default="", db_default="", editable=False)

    class Meta:
        verbose_name = _("match")
        verbose_name_plural = _("matches")
        permissions = (("see_running_hands", "Can see the hands of a running match"),)
        indexes = (
            models.Index(fields=["-started_at", "-id", "is_locked"], name="latest_matches"),
            models.Index(fields=["game_id", "-started_at", "-id", "is_locked"], name="latest_of_a_game"),
            models.Index(fields=["outcome", "-started_at", "-id"], name="latest_by_outcome"),
            models.Index(fields=["day", "game_id"], name="matches_a_day"),
        )

    def __str__(self) -> str:
        return self.id

    def get_absolute_url(self) -> str:
        return reverse("matches:match", args=[self.id])

    @property
    def is_running(self) -> bool:
        return self.ended_at is None

    @property
    def duration(self) -> timedelta:
        return (self.ended_at or timezone.now()) - self.started_at

    @property
    def has_places(self) -> bool:
        """Whether its game told the losers apart."""
        return len({each.rank for each in self.players.all() if not each.won and not each.left}) > 1

    @property
    def has_replay(self) -> bool:
        return not self.is_running and not self.is_pruned


class Player(models.Model):
    """One seat's part in a match. A bot has no user, and neither has someone who deleted their account."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="players", db_index=False)
    position = models.PositiveSmallIntegerField()
    seat = models.CharField(max_length=16)
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="appearances", db_index=False
    )
    seated_as = models.CharField(_("username at the time"), max_length=64)
    name = models.CharField(_("name"), max_length=64)
    is_bot = models.BooleanField(_("bot"))
    is_program = models.BooleanField(_("program"), default=False)
    team = models.PositiveSmallIntegerField(_("team"), null=True)
    side = models.CharField(_("side"), max_length=64, blank=True)
    score = models.BigIntegerField(_("score"), default=0)
    # From 1, and equals share one. It is 0 while the match runs, and in matches of release 0.1.0.
    rank = models.PositiveSmallIntegerField(_("rank"), default=0)
    won = models.BooleanField(_("won"), default=False)
    # Their party gave them the win, because others left or stayed away.
    has_walkover = models.BooleanField(default=False, db_default=False, editable=False)
    left = models.BooleanField(_("left"), default=False)
    stats = models.JSONField(_("statistics"), default=dict)
    rating = models.IntegerField(_("rating afterwards"), null=True)
    rating_change = models.IntegerField(_("rating change"), null=True)
    # Copied from the match, so that a page of one user's history is read from one index.
    game_id = models.CharField(max_length=64)
    is_locked = models.BooleanField()
    started_at = models.DateTimeField()

    class Meta:
        verbose_name = _("player")
        verbose_name_plural = _("players")
        ordering = ("position",)
        constraints = (models.UniqueConstraint(fields=["match", "position"], name="one_player_a_position"),)
        indexes = (
            models.Index(
                fields=["user", "-started_at", "-match", "game_id", "is_locked"], name="history_of_a_user"
            ),
        )

    def __str__(self) -> str:
        return self.name

    @property
    def username(self) -> str:
        """Today's, since a guest's changes when they register."""
        return self.user.username if self.user else self.seated_as

    @property
    def shown_name(self) -> str:
        return str(_("Anonymous")) if self.seated_as.startswith(anonymity.DELETED) else self.name


class Round(models.Model):
    match = models.ForeignKey(Match, models.CASCADE, related_name="rounds", db_index=False)
    number = models.PositiveSmallIntegerField(_("round"))
    winner_team = models.PositiveSmallIntegerField(_("winning team"), null=True)
    started_at = models.DateTimeField(_("started"))
    ended_at = models.DateTimeField(_("ended"))
    reason = models.CharField(_("reason"), max_length=32)

    class Meta:
        verbose_name = _("round")
        verbose_name_plural = _("rounds")
        ordering = ("number",)
        constraints = (models.UniqueConstraint(fields=["match", "number"], name="one_round_a_number"),)

    def __str__(self) -> str:
        return f"{self.match_id} {self.number}"

    @property
    def duration(self) -> timedelta:
        return self.ended_at - self.started_at


class Careers(models.Manager["Career"]):
    def rating_of(self, user_id: int, game_id: str) -> float:
        """A newcomer's and a guest's is the starting rating."""
        known = self.filter(user_id=user_id, game_id=game_id).values_list("rating", flat=True).first()
        return ratings.START.mean if known is None else known


class Career(models.Model):
    """One user's totals and rating in one game."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="careers", db_index=False)
    game_id = models.CharField(_("game"), max_length=64)
    played = models.PositiveIntegerField(_("played"), default=0)
    won = models.PositiveIntegerField(_("won"), default=0)
    rated = models.PositiveIntegerField(_("rated matches"), default=0)
    score = models.BigIntegerField(_("score"), default=0)
    stats = models.JSONField(_("statistics"), default=dict)
    # What was played, won and scored on each side: {"landlord": {"played": 3, "won": 2, "score": 8}}.
    sides = models.JSONField(_("statistics by role"), default=dict)
    rating = models.FloatField(_("rating"), default=ratings.START.mean)
    deviation = models.FloatField(_("deviation"), default=ratings.START.deviation)

    objects: ClassVar[Careers] = Careers()

    class Meta:
        verbose_name = _("career")
        verbose_name_plural = _("careers")
        constraints = (models.UniqueConstraint(fields=["user", "game_id"], name="one_career_a_game"),)
        indexes = (
            models.Index(
                fields=["game_id", "-rating", "user"], condition=models.Q(rated__gt=0), name="ladder"
            ),
        )

    def __str__(self) -> str:
        return f"{self.user_id} {self.game_id}"

    @property
    def is_provisional(self) -> bool:
        return self.rated < ratings.PROVISIONAL_MATCHES
