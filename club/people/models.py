"""Invitations to rooms and parties, and who hides that they are online."""

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _


class Invite(models.Model):
    """To a room or a party. An invitation to the hall itself is an `accounts.models.Invitation`."""

    sender = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="invites_sent", verbose_name=_("sender")
    )
    recipient = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.CASCADE,
        related_name="invites_received",
        verbose_name=_("recipient"),
        db_index=False,
    )
    target = models.CharField(_("room or party"), max_length=16)
    url = models.CharField(max_length=200, editable=False)
    # The lock that it opens, so that a new password shuts out those who were invited before.
    password_hash = models.CharField(max_length=256, blank=True, editable=False)
    # False if the recipient had blocked the sender. The row is still kept, so that the sender cannot tell.
    is_delivered = models.BooleanField(_("delivered"))
    sent_at = models.DateTimeField(_("time"), default=timezone.now, db_index=True)

    class Meta:
        verbose_name = _("invitation to play")
        verbose_name_plural = _("invitations to play")
        constraints = (
            models.UniqueConstraint(fields=["recipient", "target", "sender"], name="one_invite_a_target"),
        )

    def __str__(self) -> str:
        return self.target


class HiddenPresence(models.Model):
    """A user who hides that they are online."""

    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="hidden_presence"
    )

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return str(self.user_id)
