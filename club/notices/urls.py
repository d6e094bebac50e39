"""The routes of Web Push."""

from django.urls import URLPattern, URLResolver, include, path
from django.views.decorators.cache import cache_control
from django.views.generic import TemplateView

from accounts.envelope import route
from club.notices import api

# A service worker must lie at the root to count for the whole site, and its address must never change.
_worker = TemplateView.as_view(template_name="notices/worker.js", content_type="text/javascript")

urlpatterns: list[URLPattern | URLResolver] = [
    path("push-worker.js", cache_control(no_cache=True)(_worker), name="push-worker"),
    path("api/", include([route("push", api.Push), route("push/kinds", api.Kinds)])),
]
