"""The pages and REST routes of this app."""

from django.urls import URLPattern

urlpatterns: list[URLPattern] = []
