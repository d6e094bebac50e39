"""Parties in the admin: who came, what was said, and ending one."""

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import gettext_noop

from club.parties import leaving, secrecy
from club.parties.models import Line, Member, Party
from gamehall.fields import tidy
from gamehall.refusal import Refusal
from rooms.admin import ReadOnlyAdmin
from rooms.listing import as_typed
from rooms.live.blocking import wait_for


class Rows(admin.TabularInline):  # type: ignore[type-arg]
    """Read-only rows, which anybody who may look at their parent may see."""

    ordering = ("pk",)

    def has_view_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return True

    def has_change_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False

    has_add_permission = has_delete_permission = has_change_permission


class Members(Rows):
    model = Member
    fields = ("name", "user", "status", "sits_out")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Member]:
        return super().get_queryset(request).select_related("user")


class Lines(Rows):
    model = Line
    fields = ("at", "member", "text")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Line]:
        lines = super().get_queryset(request).select_related("member")
        return lines.filter(spoils=None) if secrecy.is_still_playing(request.user.pk or 0) else lines


@admin.register(Party)
class PartyAdmin(ReadOnlyAdmin[Party]):
    list_display = ("name", "invite_code", "organiser", "created_at", "closed_at")
    list_select_related = ("organiser",)
    search_fields = ("name",)
    ordering = ("-created_at",)
    fields = list_display
    inlines = (Members, Lines)
    actions = ("close",)

    def view_on_site(self, party: Party) -> str:
        return reverse("parties:record", args=[party.id])

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Party], search_term: str
    ) -> tuple[QuerySet[Party], bool]:
        text, key = tidy(search_term), as_typed(search_term)
        return queryset.filter(Q(id=key) | Q(invite_code=key.upper()) | Q(name__has=text)), False

    @admin.action(description=_("End the party"), permissions=["moderate"])
    def close(self, request: HttpRequest, parties: QuerySet[Party]) -> None:
        for party in parties.filter(closed_at=None):
            try:
                wait_for(leaving.close, party.id)
            except Refusal as refusal:
                self.message_user(request, refusal.text, "warning")
            else:
                self.log_change(request, party, gettext_noop("Closed."))
