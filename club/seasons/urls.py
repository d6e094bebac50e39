"""The pages and REST routes of this app."""

from django.urls import URLResolver, include, path, re_path

from accounts.envelope import route
from club.seasons import api, exports, organiser_pages, pages

_ONE = r"^seasons/(?P<reference>[^/]+)"
_pages = [
    re_path(r"^seasons/new/?$", organiser_pages.create, name="create"),
    re_path(rf"{_ONE}/?$", pages.show, name="season"),
    re_path(rf"{_ONE}/party$", pages.open_party, name="party"),
    re_path(rf"{_ONE}/plan/?$", organiser_pages.plan, name="plan"),
    re_path(rf"{_ONE}/organise/?$", organiser_pages.organise, name="organise"),
    re_path(rf"{_ONE}/evenings/(?P<evening_id>[0-9]{{1,15}})/?$", organiser_pages.evening, name="evening"),
    re_path(rf"{_ONE}/calendar\.ics$", exports.calendar, name="calendar"),
    re_path(rf"{_ONE}/standings\.csv$", exports.standings, name="csv"),
]
_rest = [
    route("seasons", api.Seasons),
    route("seasons/<season>", api.OneSeason),
    route("seasons/<season>/unlock", api.Unlock),
    route("seasons/<season>/follow", api.Follow),
    route("seasons/<season>/evenings", api.Evenings),
    route("seasons/<season>/move", api.MoveEvening),
    route("seasons/<season>/cancel", api.CancelEvening),
    route("seasons/<season>/count", api.CountEvening),
    route("seasons/<season>/configure", api.ConfigureSeason),
    route("seasons/<season>/transfer", api.TransferSeason),
    route("seasons/<season>/close", api.CloseSeason),
]

urlpatterns: list[URLResolver] = [path("", include((_pages, "seasons"))), path("api/", include(_rest))]
