"""The routes of the solver, the puzzles and the position editor."""

from django.urls import include, path

from accounts.envelope import route
from matches.puzzles import api, pages

app_name = "doudizhu"

api_urls = [
    route("doudizhu/solve", api.Solve),
    route("doudizhu/best-move", api.BestMove),
]

urlpatterns = [
    path("api/", include(api_urls)),
    path("puzzles/", pages.daily, name="puzzles"),
    path("puzzles/editor/", pages.editor, name="editor"),
    path("puzzles/practice/", pages.practice, name="practice"),
    path("puzzles/<level>/<int:number>/", pages.numbered, name="puzzle"),
]
