"""The admin's forms for a user. None of them can leave the hall without an owner."""

from typing import Any

from django import forms
from django.contrib.auth.forms import AdminPasswordChangeForm, UserChangeForm
from django.core.exceptions import ValidationError
from django.utils.translation import gettext

from accounts import actions, usernames
from accounts.models import User
from gamehall.refusal import Refusal


class NewMember(forms.ModelForm[User]):
    """The admin never knows a member's password: the member chooses it by a link."""

    class Meta:
        model = User
        fields = ("username",)

    def clean_username(self) -> str:
        username = usernames.normalise(self.cleaned_data["username"])
        try:
            usernames.check(username)
            actions.refuse_taken(username, self.instance)
        except Refusal as refusal:
            raise ValidationError(refusal.text) from None
        return username


class MemberChange(UserChangeForm[User]):
    def clean(self) -> dict[str, Any] | None:
        if False in (self.cleaned_data.get("is_staff"), self.cleaned_data.get("is_superuser")):
            _refuse_only_owner(self.instance)
        return super().clean()


class MemberPassword(AdminPasswordChangeForm):  # type: ignore[type-arg]
    def clean_usable_password(self) -> str:
        choice: str = self.cleaned_data["usable_password"]
        if choice == "false":
            _refuse_only_owner(self.user)
        return choice


def _refuse_only_owner(user: User) -> None:
    owners = User.objects.filter(is_staff=True, is_superuser=True, is_banned=False)
    if [owner for owner in owners if owner.has_usable_password() or owner == user] == [user]:
        raise ValidationError(
            gettext("This would lock the only owner out. First make somebody else both staff and superuser.")
        )
