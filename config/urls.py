"""Every HTTP route."""

from django.contrib import admin
from django.urls import URLPattern, URLResolver, include, path
from django.views.i18n import JavaScriptCatalog

urlpatterns: list[URLPattern | URLResolver] = [
    path("", include("club.parties.urls")),  # first, since an invitation may be to a party or to a room
    path("", include("rooms.pages.urls")),
    path("", include("club.seasons.urls")),
    path("", include("club.quickmatch.urls")),
    path("", include("matches.urls")),
    path("", include("matches.puzzles.urls")),
    path("", include("club.urls")),
    path("", include("club.notices.urls")),
    path("accounts/", include("accounts.urls")),
    path("admin/", admin.site.urls),
    path("api/", include("accounts.api_urls")),
    path("api/", include("rooms.api_urls")),
    path("api/", include("matches.api_urls")),
    path("api/", include("club.quickmatch.api_urls")),
    path("api/", include("club.people.api_urls")),
    path("dev/", include("devtools.authoring.urls")),
    path("docs/", include("devtools.reference.urls")),
    path("i18n/", include("django.conf.urls.i18n")),
    path("jsi18n/", JavaScriptCatalog.as_view(packages=["config"]), name="javascript-catalog"),
]

handler500 = "hosting.refusals.server_error"
