"""The house rules of Guandan."""

from typing import Annotated

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from msgspec import Meta

from cards.guandan.cards import VALUES
from gamehall import Label
from gamehall.cards import THREE, TWO, CardOptions
from gamehall.cards.deck import FACES
from gamehall.cards.match import MOST_DEALS

_LENGTH = Label(
    _("Length of the match"),
    choices={
        "1": _("One deal, about 5 minutes"),
        "2": _("2 deals, about 10 minutes"),
        "4": _("4 deals, about 20 minutes"),
        "8": _("8 deals, about 40 minutes"),
        "0": _("Until a side passes A"),
    },
)
_LEVEL = Label(_("Starting level"), choices={str(value): FACES[value] for value in VALUES})


class Options(CardOptions, frozen=True):
    """The options of a room of Guandan."""

    deals: Annotated[int, Meta(ge=0, le=MOST_DEALS), _LENGTH] = 0
    """The most deals in a match. With 0 it goes on until a side passes A."""
    level: Annotated[int, Meta(ge=THREE, le=TWO), _LEVEL] = TWO
    """The level at which both sides start, as a card's value: 15 is the two."""
    tribute: Annotated[bool, Label(pgettext_lazy("Guandan", "Tribute"))] = True
    """Whether the losers of a deal pay tribute in the next."""
    back_to_two: Annotated[bool, Label(_("Back to 2 after three failures at A"))] = False
    """Whether a side that fails to pass A three times starts again from 2."""
    random_level: Annotated[bool, Label(_("A random level card in each deal"))] = False
    """Whether each deal's level card is drawn by lot. The sides still climb as usual."""
