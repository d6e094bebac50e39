"""The pages and REST routes of this app."""

from django.urls import URLResolver, include, path, re_path

from accounts.envelope import route
from club.parties import api, pages, record

_pages = [
    re_path(r"^parties/new/?$", pages.create, name="create"),
    re_path(r"^parties/(?P<reference>[^/]+)/?$", pages.show, name="party"),
    re_path(r"^parties/(?P<party_id>[^/]+)/leave$", pages.leave, name="leave"),
    re_path(r"^parties/(?P<party_id>[^/]+)/record/?$", record.page, name="record"),
    re_path(r"^parties/(?P<party_id>[^/]+)/standings\.csv$", record.standings, name="csv"),
    re_path(
        r"^parties/(?P<party_id>[^/]+)/rounds/(?P<number>\d{1,3})/?$", record.duplicate_round, name="round"
    ),
    re_path(r"^join/(?P<code>[^/]+)/?$", pages.join, name="join"),
    re_path(r"^tv/(?P<reference>[^/]+)/?$", pages.big_screen, name="tv"),
]
_rest = [
    route("parties", api.Parties),
    route("parties/<party>", api.OneParty),
    route("parties/<party>/join", api.JoinParty),
    route("parties/<party>/sit-out", api.SitOut),
    route("parties/<party>/rounds", api.Rounds),
    route("parties/<party>/rounds/<number>", api.DuplicateRound),
    route("parties/<party>/preview", api.Preview),
    route("parties/<party>/leave", api.LeaveParty),
    route("parties/<party>/remove", api.RemoveMember),
    route("parties/<party>/readmit", api.ReadmitMember),
    route("parties/<party>/transfer", api.TransferParty),
    route("parties/<party>/end-table", api.EndTable),
    route("parties/<party>/reset", api.ResetStandings),
    route("parties/<party>/close", api.CloseParty),
    route("parties/<party>/chat", api.Chat),
]

urlpatterns: list[URLResolver] = [path("", include((_pages, "parties"))), path("api/", include(_rest))]
