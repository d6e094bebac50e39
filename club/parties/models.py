"""A party, its members, and what each of them did in each round. Standings are worked out, never stored."""

from collections.abc import Sequence
from typing import ClassVar

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from club.parties.rules import duplicate
from rooms.rules import anonymity


class PartyQuerySet(models.QuerySet["Party"]):
    def open(self) -> "PartyQuerySet":
        return self.filter(closed_at=None)


class Party(models.Model):
    id = models.CharField(primary_key=True, max_length=16)
    invite_code = models.CharField(_("invite code"), max_length=16)
    name = models.CharField(_("name"), max_length=64)
    # Otherwise `name` is the name of whoever opened it.
    is_named = models.BooleanField(default=False, editable=False)
    password_hash = models.CharField(max_length=256, blank=True, editable=False)
    opened_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+", editable=False
    )
    organiser = models.ForeignKey(
        "Member", models.SET_NULL, null=True, related_name="+", verbose_name=_("organiser")
    )
    # Rounds before this one were played before the standings were reset.
    counts_from = models.PositiveSmallIntegerField(default=1, editable=False)
    created_at = models.DateTimeField(_("opened"), default=timezone.now, db_index=True)
    closed_at = models.DateTimeField(_("closed"), null=True, blank=True)

    objects: ClassVar = PartyQuerySet.as_manager()

    class Meta:
        verbose_name = _("party")
        verbose_name_plural = _("parties")
        constraints = (
            models.UniqueConstraint(
                fields=["invite_code"], condition=models.Q(closed_at=None), name="one_open_party_a_code"
            ),
        )

    def __str__(self) -> str:
        return self.title

    @property
    def title(self) -> str:
        return self.name if self.is_named else gettext("%(name)s's party") % {"name": self.name}

    @property
    def is_locked(self) -> bool:
        return bool(self.password_hash)


class MemberQuerySet(models.QuerySet["Member"]):
    def current(self) -> "MemberQuerySet":
        return self.filter(status=Member.Status.IN)


class Member(models.Model):
    """The row stays when its user goes, so that their points do."""

    class Status(models.TextChoices):
        IN = "in", _("In the party")
        LEFT = "left", _("Left")
        REMOVED = "removed", _("Removed")

    party = models.ForeignKey(Party, models.CASCADE, related_name="members", db_index=False)
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        related_name="memberships",
        verbose_name=_("user"),
    )
    name = models.CharField(_("name"), max_length=64)
    status = models.CharField(_("state"), max_length=8, choices=Status, default=Status.IN)
    sits_out = models.BooleanField(_("sits out"), default=False)
    # They were absent for a whole game, and have not been seen since.
    is_missing = models.BooleanField(default=False, editable=False)
    # In the future while they are online, and otherwise when they were last seen. See `parties.attendance`.
    seen_until = models.DateTimeField(default=timezone.now, editable=False)
    # Their latest call of one of the party's REST routes, unless a socket of theirs has left it since.
    called_at = models.DateTimeField(null=True, editable=False)

    objects: ClassVar = MemberQuerySet.as_manager()

    class Meta:
        verbose_name = _("member")
        verbose_name_plural = _("members")
        constraints = (
            models.UniqueConstraint(fields=["party", "user"], name="one_member_a_user"),
            models.UniqueConstraint(
                fields=["user"], condition=models.Q(status="in"), name="one_party_a_user"
            ),
        )

    def __str__(self) -> str:
        return self.name

    @property
    def username(self) -> str:
        return self.user.username if self.user else f"{anonymity.DELETED}{self.pk}"

    @property
    def is_banned(self) -> bool:
        return self.user is not None and self.user.is_banned

    @property
    def is_current(self) -> bool:
        return self.status == self.Status.IN


class Round(models.Model):
    party = models.ForeignKey(Party, models.CASCADE, related_name="rounds", db_index=False)
    number = models.PositiveSmallIntegerField()
    game_id = models.CharField(max_length=64)
    seating = models.CharField(max_length=16)
    # Its place in a knockout, from 1. It is 0 for any other seating.
    stage = models.PositiveSmallIntegerField()
    # The options and `tableSize` that the organiser chose, without any set-up cards.
    options = models.JSONField(default=dict, db_default={})
    is_duplicate = models.BooleanField(default=False, db_default=False)
    # Stored, so that a duplicate round's points do not change when its game is uninstalled.
    lowest_wins = models.BooleanField(default=False, db_default=False)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["party", "number"], name="one_party_round_a_number"),)

    def __str__(self) -> str:
        return f"{self.party_id} {self.number}"

    def compared(self, tables: Sequence["Table"]) -> list[list[duplicate.Holding]]:
        return duplicate.compare([table.sheet for table in tables], lowest_wins=self.lowest_wins)


class Table(models.Model):
    room_id = models.CharField(primary_key=True, max_length=16)
    round = models.ForeignKey(Round, models.CASCADE, related_name="tables")
    number = models.PositiveSmallIntegerField()
    bots = models.PositiveSmallIntegerField()
    is_over = models.BooleanField(default=False)
    match_id = models.CharField(max_length=16, blank=True)
    # In a duplicate round, a `rules.duplicate.Sheet`. Nobody may see it until the round is over.
    sheet = models.JSONField(default=list, db_default=[], editable=False)

    def __str__(self) -> str:
        return self.room_id


class Place(models.Model):
    """A member's seat or bye in a round, and how they fared. `rules.parts.Part` explains the fields."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="places", db_index=False)
    member = models.ForeignKey(Member, models.CASCADE, related_name="places")
    table = models.ForeignKey(Table, models.CASCADE, null=True, related_name="places")
    seat = models.CharField(max_length=16, blank=True)
    played = models.BooleanField(default=False)
    won = models.BooleanField(default=False)
    score = models.BigIntegerField(default=0)
    side = models.TextField(blank=True)
    rank = models.PositiveSmallIntegerField(default=0, db_default=0)
    forfeited = models.BooleanField(default=False, db_default=False)
    waits = models.BooleanField(default=False, db_default=False)
    withdrew = models.BooleanField(default=False, db_default=False)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["round", "member"], name="one_place_a_round"),)

    def __str__(self) -> str:
        return f"{self.round_id} {self.member_id}"


class Line(models.Model):
    """A line of a party's chat."""

    party = models.ForeignKey(Party, models.CASCADE, related_name="lines")
    member = models.ForeignKey(Member, models.CASCADE, related_name="lines", verbose_name=_("name"))
    text = models.TextField(_("message"))
    at = models.DateTimeField(_("time"), default=timezone.now)
    request_id = models.CharField(max_length=128, blank=True, editable=False)
    # The duplicate round that its speaker had finished, and whose other players must not read it yet.
    spoils = models.ForeignKey(Round, models.SET_NULL, null=True, related_name="+", editable=False)

    class Meta:
        verbose_name = _("chat line")
        verbose_name_plural = _("chat lines")

    def __str__(self) -> str:
        return self.text
