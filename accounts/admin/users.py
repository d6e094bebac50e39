"""Users in the admin: add and find them, make reset links, and ban and mute them."""

from collections.abc import Callable
from typing import Any

from django.contrib import admin
from django.contrib.auth.admin import UserAdmin as DjangoUserAdmin
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import URLPattern, path, reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext, gettext_noop, ngettext
from django.utils.translation import gettext_lazy as _

from accounts import actions, resets, sanctions, seats, signals
from accounts.admin.links import show_link
from accounts.admin.terms import BAN, MUTE, ActionWithTerms, Sanction, Terms, kept_in_force
from accounts.admin.user_forms import MemberChange, MemberPassword, NewMember
from accounts.models import User
from gamehall.refusal import Refusal

_RELATIONS = ("groups", "user_permissions")
_SANCTIONS = ("is_banned", "ban_reason", "banned_until", "is_muted", "mute_reason", "muted_until")


@admin.register(User)
class UserAdmin(DjangoUserAdmin):  # type: ignore[type-arg]
    list_display = ("username", "name", "is_guest", "is_staff", "is_banned", "is_muted", "date_joined")
    list_filter = ("is_guest", "is_banned", "is_muted", "is_staff", "date_joined")
    search_fields = ("username__has", "username_key", "name__has", "alias__has")
    ordering = ("-date_joined",)
    show_full_result_count = False
    list_per_page = 25
    actions = ("reset_link", "ban", "unban", "mute", "unmute", "revoke_tokens")
    action_form = ActionWithTerms
    form = MemberChange
    change_password_form = MemberPassword
    add_form = NewMember
    add_form_template = None
    add_fieldsets = (
        (
            None,
            {
                "fields": ("username",),
                "description": _("You get a link, with which they choose their password."),
            },
        ),
    )
    fieldsets = (
        (None, {"fields": ("username", "name", "alias", "is_guest", "is_program", "invitation", "password")}),
        (_("Moderation"), {"fields": _SANCTIONS}),
        (_("Permissions"), {"fields": ("is_staff", "is_superuser", "groups", "user_permissions")}),
        (_("Dates"), {"fields": ("date_joined", "last_login")}),
    )

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.sanction_view)
        return [
            path("<int:user_id>/ban/", view, {"sanction": BAN}, name="accounts_user_ban"),
            path("<int:user_id>/mute/", view, {"sanction": MUTE}, name="accounts_user_mute"),
            *super().get_urls(),
        ]

    def get_object(self, request: HttpRequest, object_id: str, from_field: str | None = None) -> User | None:
        user: User | None = super().get_object(request, object_id, from_field)
        if user and user == request.user:  # setting one's own password leaves this browser at its table
            user.spared_credential = signals.credential_of(request.session)
        return user

    def get_readonly_fields(self, request: HttpRequest, obj: User | None = None) -> list[str]:
        """Bans and mutes go through the actions, which tell the live rooms."""
        if obj is None:
            return []
        fixed = ["username", "alias", "is_guest", "invitation", *_SANCTIONS, "date_joined", "last_login"]
        if not request.user.is_superuser:
            fixed += ["is_staff", "is_superuser", "groups", "user_permissions"]
        if seats.held_by(obj):
            fixed += ["name", "is_program"]
        return fixed

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        if change:
            obj.save(update_fields=[name for name in form.changed_data if name not in _RELATIONS])
        else:
            obj.set_unusable_password()
            actions.save_account(obj)

    def response_add(
        self, request: HttpRequest, obj: User, post_url_continue: str | None = None
    ) -> HttpResponse:
        show_link(request, obj, resets.path_for(obj))
        return redirect("admin:accounts_user_changelist")

    def has_change_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        """A moderator who could set a colleague's password would have that colleague's rights."""
        return super().has_change_permission(request, obj) and (obj is None or _outranks(request, obj))

    def has_delete_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        if obj is not None and (not may_moderate(request, obj) or seats.held_by(obj)):
            return False
        return super().has_delete_permission(request, obj)

    @admin.action(description=_("Make a link to reset the password"), permissions=["change"])
    def reset_link(self, request: HttpRequest, users: QuerySet[User]) -> None:
        def show(user: User) -> None:
            try:
                show_link(request, user, resets.path_for(user))
            except Refusal as refusal:
                self.message_user(request, refusal.text, "warning")

        self._each(request, users, show, gettext_noop("Made a reset link."))

    @admin.action(description=_("Ban and disconnect"), permissions=["change"])
    def ban(self, request: HttpRequest, users: QuerySet[User]) -> None:
        self._sanction(request, users, BAN)

    @admin.action(description=_("Lift the ban"), permissions=["change"])
    def unban(self, request: HttpRequest, users: QuerySet[User]) -> None:
        self._apply(request, users.filter(is_banned=True), sanctions.unban, gettext_noop("Unbanned."))

    @admin.action(description=_("Mute in chat"), permissions=["change"])
    def mute(self, request: HttpRequest, users: QuerySet[User]) -> None:
        self._sanction(request, users, MUTE)

    @admin.action(description=_("Unmute"), permissions=["change"])
    def unmute(self, request: HttpRequest, users: QuerySet[User]) -> None:
        self._apply(request, users.filter(is_muted=True), sanctions.unmute, gettext_noop("Unmuted."))

    @admin.action(description=_("Revoke all tokens"), permissions=["change"])
    def revoke_tokens(self, request: HttpRequest, users: QuerySet[User]) -> None:
        self._apply(request, users, actions.revoke_tokens, gettext_noop("Tokens revoked."))

    def sanction_view(self, request: HttpRequest, user_id: int, sanction: Sanction) -> HttpResponse:
        """Ask for the terms of one user's ban or mute, and return to the page that led here."""
        user = get_object_or_404(User, pk=user_id)
        if not self.has_change_permission(request):
            raise PermissionDenied
        back = request.GET.get("next", "")
        if not (back.startswith("/") and url_has_allowed_host_and_scheme(back, None)):
            back = reverse("admin:accounts_user_change", args=[user.pk])
        if request.method == "POST":
            self._sanction(request, User.objects.filter(pk=user.pk), sanction)
            return redirect(back)
        title = gettext("Ban %(name)s") if sanction is BAN else gettext("Mute %(name)s")
        context = {
            **self.admin_site.each_context(request),
            "title": title % {"name": user.name},
            "player": user,
            "terms": Terms(),
            "back": back,
        }
        return render(request, "admin/accounts/user/sanction.html", context)

    def _sanction(self, request: HttpRequest, users: QuerySet[User], sanction: Sanction) -> None:
        terms = Terms(request.POST)
        if not terms.is_valid():
            self.message_user(request, terms.problem, "error")
            return
        kept = [user for user in users if terms.would_keep(sanction, user)]
        for user in kept:
            self.message_user(request, kept_in_force(user), "warning")
        if changed := users.exclude(pk__in=[user.pk for user in kept]):
            self._apply(request, changed, lambda user: terms.impose(sanction, user), sanction.log_entry)

    def _apply(
        self, request: HttpRequest, users: QuerySet[User], action: Callable[[User], None], entry: str
    ) -> None:
        count = self._each(request, users, action, entry)
        changed = ngettext("%(count)d user was changed.", "%(count)d users were changed.", count)
        self.message_user(request, changed % {"count": count})

    def _each(
        self, request: HttpRequest, users: QuerySet[User], action: Callable[[User], None], entry: str
    ) -> int:
        allowed = [user for user in users if may_moderate(request, user)]
        for user in allowed:
            with transaction.atomic():
                action(user)
                self.log_change(request, user, entry)
        if len(allowed) < len(users):
            self.message_user(
                request,
                gettext("You cannot do this to yourself, and only a superuser can do it to staff."),
                "warning",
            )
        return len(allowed)


def may_moderate(request: HttpRequest, user: User) -> bool:
    return user != request.user and _outranks(request, user)


def _outranks(request: HttpRequest, user: User) -> bool:
    return request.user.is_superuser or not (user.is_staff or user.is_superuser)
