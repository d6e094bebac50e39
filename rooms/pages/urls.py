"""The routes of the lobby and of rooms."""

from django.urls import re_path

from rooms.pages import entering, lobby, table

app_name = "rooms"
urlpatterns = [
    re_path(r"^$", lobby.show, name="lobby"),
    re_path(r"^lobby/changes$", lobby.changes, name="changes"),
    re_path(r"^new/(?P<slug>[^/]+)/?$", entering.create, name="create"),
    re_path(r"^new/(?P<slug>[^/]+)/bots$", entering.play_against_bots, name="bots"),
    re_path(r"^new/(?P<slug>[^/]+)/rating$", entering.rating_note, name="rating"),
    re_path(r"^join/?$", entering.find, name="find"),
    re_path(r"^join/(?P<code>[^/]+)/?$", entering.join, name="join"),
    re_path(r"^rooms/(?P<room_id>[^/]+)/?$", table.play, name="room"),
    re_path(r"^rooms/(?P<room_id>[^/]+)/watch/?$", table.watch, name="watch"),
    re_path(r"^rooms/(?P<room_id>[^/]+)/title$", table.title, name="title"),
    re_path(r"^rooms/(?P<room_id>[^/]+)/leave$", table.leave, name="leave"),
]
