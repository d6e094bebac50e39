"""The records' routes under /api/."""

from accounts.envelope import route
from matches import api
from matches.coach import api as coach

urlpatterns = [
    route("matches", api.Matches),
    route("matches/<match>", api.OneMatch),
    route("matches/<match>/replay", api.MatchReplay),
    route("matches/<match>/marks", api.MatchMarks),
    route("matches/<match>/review", coach.MatchReview),
    route("matches/<match>/retry", coach.MatchRetry),
    route("players/<username>", api.OnePlayer),
    route("leaderboard", api.Leaderboard),
    route("account/data", api.OwnData, "api-own-data"),
    route("account/delete", api.DeleteAccount),
]
