"""The records' routes under /api/."""

from accounts.envelope import route
from matches import api

urlpatterns = [
    route("matches", api.Matches),
    route("matches/<match>", api.OneMatch),
    route("matches/<match>/replay", api.MatchReplay),
    route("matches/<match>/marks", api.MatchMarks),
    route("players/<username>", api.OnePlayer),
    route("leaderboard", api.Leaderboard),
    route("account/data", api.OwnData, "api-own-data"),
    route("account/delete", api.DeleteAccount),
]
