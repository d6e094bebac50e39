"""Seasons in the admin: renaming one, giving it a new organiser, ending it and deleting it."""

from typing import Any

from django.contrib import admin
from django.db.models import ForeignKey, Q, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from django.utils.translation import gettext_noop

from accounts.models import User
from club.parties.admin import Rows
from club.seasons import organising
from club.seasons.models import Evening, Season
from gamehall.fields import tidy
from rooms.admin import ReadOnlyAdmin
from rooms.listing import as_typed


class Evenings(Rows):
    model = Evening
    fields = ("starts_at", "party", "counts", "ended_at")
    ordering = ("starts_at",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Evening]:
        return super().get_queryset(request).select_related("party")


@admin.register(Season)
class SeasonAdmin(ReadOnlyAdmin[Season]):
    list_display = ("name", "organiser", "created_at", "closed_at")
    list_select_related = ("organiser",)
    search_fields = ("name",)
    ordering = ("-created_at",)
    fields = ("name", "organiser", "best_of", "created_at", "closed_at")
    readonly_fields = ("best_of", "created_at", "closed_at")
    raw_id_fields = ("organiser",)
    inlines = (Evenings,)
    actions = ("close",)

    def has_change_permission(self, request: HttpRequest, obj: Season | None = None) -> bool:
        """A season whose organiser is banned or has vanished needs a new one."""
        return self.has_moderate_permission(request)

    def has_delete_permission(self, request: HttpRequest, obj: Season | None = None) -> bool:
        return request.user.has_perm("seasons.delete_season")

    def view_on_site(self, season: Season) -> str:
        return season.get_absolute_url()

    def formfield_for_foreignkey(
        self, db_field: "ForeignKey[Any]", request: HttpRequest, **kwargs: Any
    ) -> Any:
        kwargs["queryset"] = User.objects.filter(is_guest=False)
        return super().formfield_for_foreignkey(db_field, request, **kwargs)

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Season], search_term: str
    ) -> tuple[QuerySet[Season], bool]:
        return queryset.filter(Q(id=as_typed(search_term)) | Q(name__has=tidy(search_term))), False

    @admin.action(description=_("Close the season"), permissions=["moderate"])
    def close(self, request: HttpRequest, seasons: QuerySet[Season]) -> None:
        for season in seasons.filter(closed_at=None):
            organising.end(season)
            self.log_change(request, season, gettext_noop("Closed."))
