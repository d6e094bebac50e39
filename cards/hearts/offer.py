"""Hearts as the lobby and the records know it."""

from django.utils.translation import gettext_lazy as _

from cards.hearts.game import GAME
from cards.hearts.lesson import LESSON
from gamehall import Offer
from gamehall.cards.tricks.wording import describe

OFFER = Offer(
    game=GAME,
    slug="hearts",
    title=_("Hearts"),
    blurb=_("Dodge the hearts and the queen of spades, or take them all and shoot the moon."),
    minutes=20,
    describe=describe,
    lesson=LESSON,
    stats=(("tricks", _("Tricks")), ("queens", _("Queens of spades")), ("moons", _("Moons shot"))),
)
