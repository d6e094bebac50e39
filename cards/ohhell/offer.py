"""Oh Hell as the lobby and the records know it."""

from django.utils.translation import gettext_lazy as _

from cards.ohhell.game import GAME
from gamehall import Offer
from gamehall.cards.tricks.wording import describe

OFFER = Offer(
    game=GAME,
    slug="ohhell",
    title=_("Oh Hell"),
    blurb=_("Say how many tricks you will take, and take exactly that many."),
    minutes=20,
    describe=describe,
    stats=(
        ("tricks", _("Tricks")),
        ("exactBids", _("Exact bids")),
    ),
)
