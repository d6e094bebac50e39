"""The page for writing a game, under /dev/."""

from django.urls import path

from devtools.authoring import pages

app_name = "authoring"
urlpatterns = [path("", pages.seats, name="first"), path("<str:game_id>", pages.seats, name="seats")]
