"""Users in the admin: find them, ban and mute them, and sign staff in under the same lockout."""

from collections.abc import Callable
from typing import Any

from django.contrib import admin
from django.contrib.admin.forms import AdminAuthenticationForm
from django.contrib.auth.admin import UserAdmin as DjangoUserAdmin
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext, gettext_noop, ngettext
from django.utils.translation import gettext_lazy as _

from accounts import actions, passwords, sanctions, seats
from accounts.models import User
from gamehall.refusal import Refusal


class StaffSignIn(AdminAuthenticationForm):
    def clean(self) -> dict[str, Any]:
        if not self.errors and self.request is not None:
            try:
                self.user_cache = passwords.verify(
                    self.request, self.cleaned_data["username"], self.cleaned_data["password"]
                )
            except Refusal as refusal:
                if refusal.code == "wrong_password":
                    raise self.get_invalid_login_error() from None
                raise ValidationError(refusal.text, code=refusal.code) from None
            self.confirm_login_allowed(self.user_cache)
        return self.cleaned_data


admin.site.login_form = StaffSignIn


@admin.register(User)
class UserAdmin(DjangoUserAdmin):  # type: ignore[type-arg]
    list_display = ("username", "name", "is_guest", "is_staff", "is_banned", "is_muted", "date_joined")
    list_filter = ("is_guest", "is_banned", "is_muted", "is_staff", "date_joined")
    search_fields = ("username", "username_key", "name", "alias")
    ordering = ("-date_joined",)
    show_full_result_count = False
    list_per_page = 25
    actions = ("ban", "unban", "mute", "unmute", "revoke_tokens")
    fieldsets = (
        (None, {"fields": ("username", "name", "alias", "is_guest", "password")}),
        (_("Moderation"), {"fields": ("is_banned", "is_muted")}),
        (_("Permissions"), {"fields": ("is_staff", "is_superuser", "groups", "user_permissions")}),
        (_("Dates"), {"fields": ("date_joined", "last_login")}),
    )

    def get_readonly_fields(self, request: HttpRequest, obj: User | None = None) -> list[str]:
        """Bans and mutes go through the actions, which tell the live rooms."""
        fixed = ["username", "alias", "is_guest", "is_banned", "is_muted", "date_joined", "last_login"]
        if not request.user.is_superuser:
            fixed += ["is_staff", "is_superuser", "groups", "user_permissions"]
        if obj is not None and seats.held_by(obj):
            fixed.append("name")
        return fixed

    def has_add_permission(self, request: HttpRequest) -> bool:
        """People register themselves, and a superuser then makes them staff."""
        return False

    def has_change_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        """A moderator who could set a colleague's password would have that colleague's rights."""
        return super().has_change_permission(request, obj) and (obj is None or _outranks(request, obj))

    def has_delete_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        if obj is not None and (not _outranks(request, obj) or seats.held_by(obj)):
            return False
        return super().has_delete_permission(request, obj)

    @admin.action(description=_("Ban and disconnect"), permissions=["change"])
    def ban(self, request: HttpRequest, users: QuerySet[User]) -> None:
        self._apply(request, users.filter(is_banned=False), sanctions.ban, gettext_noop("Banned."))

    @admin.action(description=_("Lift the ban"), permissions=["change"])
    def unban(self, request: HttpRequest, users: QuerySet[User]) -> None:
        self._apply(request, users.filter(is_banned=True), sanctions.unban, gettext_noop("Unbanned."))

    @admin.action(description=_("Mute in chat"), permissions=["change"])
    def mute(self, request: HttpRequest, users: QuerySet[User]) -> None:
        self._apply(request, users.filter(is_muted=False), sanctions.mute, gettext_noop("Muted."))

    @admin.action(description=_("Unmute"), permissions=["change"])
    def unmute(self, request: HttpRequest, users: QuerySet[User]) -> None:
        self._apply(request, users.filter(is_muted=True), sanctions.unmute, gettext_noop("Unmuted."))

    @admin.action(description=_("Revoke all tokens"), permissions=["change"])
    def revoke_tokens(self, request: HttpRequest, users: QuerySet[User]) -> None:
        self._apply(request, users, actions.revoke_tokens, gettext_noop("Tokens revoked."))

    def _apply(
        self, request: HttpRequest, users: QuerySet[User], action: Callable[[User], None], entry: str
    ) -> None:
        allowed = [user for user in users if user != request.user and _outranks(request, user)]
        for user in allowed:
            with transaction.atomic():
                action(user)
                self.log_change(request, user, entry)
        changed = ngettext("%(count)d user was changed.", "%(count)d users were changed.", len(allowed))
        self.message_user(request, changed % {"count": len(allowed)})
        if len(allowed) < len(users):
            self.message_user(
                request,
                gettext("You cannot do this to yourself, and only a superuser can do it to staff."),
                "warning",
            )


def _outranks(request: HttpRequest, user: User) -> bool:
    return request.user.is_superuser or not (user.is_staff or user.is_superuser)
