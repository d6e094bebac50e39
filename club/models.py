"""The hall's own settings, and the reports that players make about each other."""

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from rooms.models import Room

MAX_ANNOUNCEMENT = 300
MAX_REPORT_REASON = 500


class Hall(models.Model):
    """One row, which `club.hall.stored` makes."""

    name = models.CharField(_("name"), max_length=40, blank=True)
    # In the database, so that every worker has it and a backup holds it.
    logo = models.BinaryField(default=b"")
    logo_digest = models.CharField(max_length=16, blank=True, editable=False)
    welcome = models.TextField(_("welcome text"), max_length=1000, blank=True)
    house_rules = models.TextField(_("house rules"), max_length=4000, blank=True)
    contact = models.CharField(_("contact"), max_length=200, blank=True)
    # Storing the games that are not on offer lets a newly installed game appear by itself.
    withheld_games = models.JSONField(default=list, editable=False)
    announcement = models.CharField(_("announcement"), max_length=MAX_ANNOUNCEMENT, blank=True)
    maintenance = models.BooleanField(_("maintenance"), default=False)
    # Signed into the link that makes the first admin, which is how that link works only once.
    first_admins_made = models.PositiveIntegerField(default=0, editable=False)

    class Meta:
        verbose_name = verbose_name_plural = _("hall settings")
        default_permissions = ("change",)

    def __str__(self) -> str:
        return self.name or "Gamehall"


class Upkeep(Hall):
    """The same row, as a second page of the admin with a permission of its own."""

    class Meta:
        proxy = True
        verbose_name = verbose_name_plural = _("announcement and maintenance")
        default_permissions = ("change",)


class Report(models.Model):
    class Outcome(models.TextChoices):
        OPEN = "open", _("Waiting for a decision")
        DISMISSED = "dismissed", _("Dismissed")
        MUTED = "muted", _("Muted")
        BANNED = "banned", _("Banned")

    reporter = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="reports_made"
    )
    reported = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="reports")
    reason = models.TextField(_("reason"), max_length=MAX_REPORT_REASON)
    room = models.ForeignKey(Room, models.SET_NULL, null=True, related_name="+")
    created_at = models.DateTimeField(_("created"), default=timezone.now)
    outcome = models.CharField(
        _("outcome"), max_length=16, choices=Outcome, default=Outcome.OPEN, db_index=True
    )
    handled_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    handled_at = models.DateTimeField(null=True)

    class Meta:
        verbose_name = _("report")
        verbose_name_plural = _("reports")
        default_permissions = ("view", "change")

    def __str__(self) -> str:
        return f"#{self.pk}"


class Quote(models.Model):
    """A chat line copied into a report, so that neither pruning nor a deleted account takes the evidence."""

    report = models.ForeignKey(Report, models.CASCADE, related_name="quotes")
    speaker = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    name = models.CharField(max_length=64)
    text = models.TextField()
    at = models.DateTimeField()
    is_evidence = models.BooleanField(help_text="The reported player said it.")

    class Meta:
        ordering = ("at", "id")
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.report_id} {self.pk}"
