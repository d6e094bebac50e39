"""The queue's page."""

from django.urls import path

from club.quickmatch import pages

app_name = "queue"
urlpatterns = [path("quick/<slug:slug>", pages.wait, name="wait")]
