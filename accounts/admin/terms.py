"""The reason and the length that a moderator gives a ban or a mute."""

from datetime import datetime, timedelta

from django import forms
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import MAX_REASON
from gamehall.fields import tidy

LENGTHS = (
    ("", _("Until it is lifted")),
    (1, _("An hour")),
    (24, _("A day")),
    (168, _("A week")),
    (720, _("30 days")),
)


class Terms(forms.Form):
    reason = forms.CharField(
        label=_("Reason, which the player is told"), max_length=MAX_REASON, required=False
    )
    hours = forms.TypedChoiceField(label=_("How long"), choices=LENGTHS, coerce=int, required=False)


def terms_of(request: HttpRequest) -> tuple[str, datetime | None] | None:
    """The reason and the end that were posted, or None if they cannot be read."""
    form = Terms(request.POST)
    if not form.is_valid():
        return None
    hours = form.cleaned_data["hours"]
    return tidy(form.cleaned_data["reason"]), timezone.now() + timedelta(hours=hours) if hours else None
