"""Nim in the lobby and in the records."""

from examples.nim.game import GAME, Took
from gamehall import Offer

OFFER = Offer(
    game=GAME,
    slug="nim",
    title="Nim",
    blurb="Take the last stick.",
    describe=lambda _, fact: f"Sticks taken: {fact.count}" if isinstance(fact, Took) else None,
)
