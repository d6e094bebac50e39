"""The addresses of the record pages and the coach's."""

from django.urls import path

from matches import pages
from matches.coach import pages as coach

app_name = "matches"
urlpatterns = [
    path("leaderboard", pages.leaderboard, name="leaderboard"),
    path("players/<str:username>", pages.profile, name="profile"),
    path("matches", pages.latest, name="latest"),
    path("matches/<str:reference>", pages.match, name="match"),
    path("matches/<str:reference>/replay", pages.replay, name="replay"),
    path("matches/<str:reference>/replay.json", pages.replay_file, name="replay_file"),
    path("matches/<str:reference>/review", coach.review, name="review"),
    path("matches/<str:reference>/retry", coach.retry, name="retry"),
    path("new/<str:slug>/lesson", coach.lesson, name="lesson"),
    path("accounts/data.json", pages.own_data, name="own_data"),
    path("accounts/delete/", pages.delete_account, name="delete_account"),
]
