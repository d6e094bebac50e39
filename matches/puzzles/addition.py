"""What the solver adds to the offer of Dou Dizhu."""

from django.urls import include, path

from matches.puzzles.marks import thrown_wins

FIELDS = {"marks": thrown_wins, "urls": [path("", include("matches.puzzles.urls"))]}
