"""The rooms' routes under /api/."""

from accounts.envelope import route
from rooms import api

urlpatterns = [
    route("rooms", api.Rooms),
    route("rooms/<room>", api.OneRoom),
    route("rooms/<room>/join", api.Join),
    route("rooms/<room>/leave", api.Leave),
    route("rooms/<room>/bots", api.Bots),
    route("rooms/<room>/chat", api.Chat),
]
