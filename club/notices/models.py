"""Notices that wait to be seen, the devices that take pushes, and the key that signs them."""

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

MAX_ENDPOINT = 2000


class Kind(models.TextChoices):
    INVITE = "invite", _("Somebody invites you")
    TABLE = "table", _("Your table is ready")
    TURN = "turn", _("It is your turn")
    EVENING = "evening", _("An evening that you follow is about to start")


class WaitingNotice(models.Model):
    """Kept until it is dismissed or expires, so that a page which opens later still shows it."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="notices", db_index=False)
    kind = models.CharField(max_length=16, choices=Kind)
    texts = models.JSONField()  # by language
    url = models.CharField(max_length=200)
    expires_at = models.DateTimeField(db_index=True)

    class Meta:
        default_permissions = ()
        constraints = (models.UniqueConstraint(fields=["user", "url"], name="one_notice_a_url"),)

    def __str__(self) -> str:
        return f"{self.user_id} {self.url}"


class Device(models.Model):
    """A browser's push subscription."""

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="devices", verbose_name=_("user")
    )
    endpoint = models.CharField(max_length=MAX_ENDPOINT, unique=True, editable=False)
    public_key = models.CharField(max_length=128, editable=False)
    auth_secret = models.CharField(max_length=32, editable=False)
    # The session or token that added it. Signing that out removes the device.
    credential = models.CharField(max_length=64, editable=False)
    language = models.CharField(_("language"), max_length=16)
    created_at = models.DateTimeField(_("created"), default=timezone.now)
    # Its push service answered 429, and asked us to wait until then.
    paused_until = models.DateTimeField(_("paused until"), null=True, blank=True)
    turn_pushed_at = models.DateTimeField(null=True, editable=False)

    class Meta:
        verbose_name = _("push device")
        verbose_name_plural = _("push devices")

    def __str__(self) -> str:
        return self.service

    @property
    def service(self) -> str:
        """The push service's host. The rest of the endpoint is a secret."""
        return self.endpoint.split("/")[2]


class UnwantedKind(models.Model):
    """A kind of notice that a user does not want pushed."""

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="unwanted_kinds", db_index=False
    )
    kind = models.CharField(max_length=16, choices=Kind)

    class Meta:
        default_permissions = ()
        constraints = (models.UniqueConstraint(fields=["user", "kind"], name="one_unwanted_kind_a_user"),)

    def __str__(self) -> str:
        return f"{self.user_id} {self.kind}"


class PushKey(models.Model):
    """The hall's one VAPID key. In the database, it is the same on every worker and is in every backup."""

    pem = models.TextField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return "VAPID key"
