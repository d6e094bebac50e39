"""The pages and REST routes of this app."""

from django.urls import URLPattern, URLResolver, include, path

from accounts.envelope import route
from club import api, home_screen, pages

_pages = [
    path("about", pages.about, name="about"),
    path("logo.png", pages.logo, name="logo"),
    path("icon-<int:size>.png", home_screen.icon, name="icon"),
    path("manifest.json", home_screen.manifest, name="manifest"),
    path("setup/<str:token>/", pages.make_first_admin, name="first_admin"),
]
_rest: list[URLPattern] = [route("reports", api.Reports), route("blocks", api.Blocks)]

urlpatterns: list[URLResolver] = [path("", include((_pages, "club"))), path("api/", include(_rest))]
