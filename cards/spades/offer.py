"""Spades as the lobby and the records know it."""

from django.utils.translation import gettext_lazy as _

from cards.spades.game import GAME
from gamehall import Offer
from gamehall.cards.tricks.wording import describe

OFFER = Offer(
    game=GAME,
    slug="spades",
    title=_("Spades"),
    blurb=_("Bid with your partner, make your tricks, and mind the bags."),
    minutes=25,
    describe=describe,
    stats=(("tricks", _("Tricks")), ("bags", _("Bags")), ("nils", _("Nils made"))),
)
