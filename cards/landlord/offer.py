"""Classic Dou Dizhu as the lobby and the records know it."""

from django.utils.translation import gettext_lazy

from cards.landlord import wording
from cards.landlord.game import GAME
from cards.landlord.lesson import LESSON
from cards.landlord.state import LANDLORD, PEASANTS
from gamehall import Offer

OFFER = Offer(
    game=GAME,
    slug="landlord",
    title=gettext_lazy("Dou Dizhu"),
    blurb=gettext_lazy("Bid to be the landlord, then race the two peasants to empty your hand."),
    minutes=4,
    describe=wording.describe,
    lesson=LESSON,
    stats=(
        ("plays", gettext_lazy("Plays")),
        ("passes", gettext_lazy("Passes")),
        ("bombs", gettext_lazy("Bombs")),
        ("springs", gettext_lazy("Springs")),
        ("cardsLeft", gettext_lazy("Cards left")),
    ),
    side_names={LANDLORD: gettext_lazy("Landlord"), PEASANTS: gettext_lazy("Peasant")},
)
