"""The addresses of the record pages."""

from django.urls import path

from matches import pages

app_name = "matches"
urlpatterns = [
    path("leaderboard", pages.leaderboard, name="leaderboard"),
    path("players/<str:username>", pages.profile, name="profile"),
    path("matches", pages.latest, name="latest"),
    path("matches/<str:reference>", pages.match, name="match"),
    path("matches/<str:reference>/replay", pages.replay, name="replay"),
    path("matches/<str:reference>/replay.json", pages.replay_file, name="replay_file"),
    path("accounts/data.json", pages.own_data, name="own_data"),
    path("accounts/delete/", pages.delete_account, name="delete_account"),
]
