"""The REST routes of this app."""

from accounts.envelope import route
from club.people import api

urlpatterns = [route("people", api.People), route("presence", api.Presence), route("invites", api.Invites)]
