"""The reason and the length that a moderator gives a ban or a mute."""

from collections.abc import Callable
from datetime import datetime, timedelta
from typing import NamedTuple

from django import forms
from django.contrib.admin.helpers import ActionForm
from django.utils import timezone
from django.utils.translation import gettext, gettext_noop
from django.utils.translation import gettext_lazy as _

from accounts import sanctions
from accounts.models import MAX_REASON, User
from gamehall.fields import tidy

LENGTHS = (
    ("", _("Until it is lifted")),
    (1, _("An hour")),
    (24, _("A day")),
    (168, _("A week")),
    (720, _("30 days")),
)


class Sanction(NamedTuple):
    impose: Callable[[User, str, datetime | None], None]
    is_in_force: Callable[[User], bool]
    log_entry: str


BAN = Sanction(sanctions.ban, lambda user: user.is_banned, gettext_noop("Banned."))
MUTE = Sanction(sanctions.mute, lambda user: user.is_muted, gettext_noop("Muted."))


class Terms(forms.Form):
    reason = forms.CharField(
        label=_("Reason, which the player is told"), max_length=MAX_REASON, required=False
    )
    hours = forms.TypedChoiceField(label=_("How long"), choices=LENGTHS, coerce=int, required=False)
    replace = forms.BooleanField(label=_("Replace a ban or mute in force"), required=False, label_suffix="")

    @property
    def problem(self) -> str:
        return " ".join(f"{self[name].label}: {errors[0]}" for name, errors in self.errors.items())

    @property
    def is_blank(self) -> bool:
        return not (self.cleaned_data["reason"] or self.cleaned_data["hours"])

    def would_keep(self, sanction: Sanction, user: User) -> bool:
        """A sanction in force changes only on purpose: blank terms would make a day's ban permanent."""
        return sanction.is_in_force(user) and not self.cleaned_data["replace"]

    def impose(self, sanction: Sanction, user: User) -> None:
        hours = self.cleaned_data["hours"]
        until = timezone.now() + timedelta(hours=hours) if hours else None
        sanction.impose(user, tidy(self.cleaned_data["reason"]), until)


class ActionWithTerms(Terms, ActionForm):
    field_order = ("action",)


def kept_in_force(user: User) -> str:
    text = gettext("%(name)s keeps the ban or mute in force. To change it, tick the box that replaces it.")
    return text % {"name": user}
