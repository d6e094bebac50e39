"""Guandan as the lobby and the records know it."""

from django.utils.translation import gettext_lazy as _

from cards.guandan.game import GAME
from cards.guandan.lesson import LESSON
from cards.guandan.wording import describe
from gamehall import Offer

OFFER = Offer(
    game=GAME,
    slug="guandan",
    title=_("Guandan"),
    blurb=_("Two decks, wild cards and bombs. Go out first with your partner, and climb from 2 to A."),
    minutes=20,
    describe=describe,
    lesson=LESSON,
    stats=(("firsts", _("Out first")), ("bombs", _("Bombs"))),
)
