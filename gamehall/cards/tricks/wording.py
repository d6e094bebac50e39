"""The facts of a trick-taking game in words, for a match's timeline."""

from typing import Any

from django.utils.translation import gettext, pgettext

from gamehall.cards import wording
from gamehall.cards.tricks.deal import BidMade, BlindAnswered, Exchanged, Gave, Played, Taken
from gamehall.cards.wording import names_of
from gamehall.facts import Fact
from gamehall.table import Table


def describe(table: Table[Any, Any], fact: Fact) -> str | None:
    names = {seat.id: seat.name for seat in table.current.players}
    match fact:
        case BlindAnswered(seat, True):
            return gettext("%(name)s bids nil blind") % {"name": names[seat]}
        case BlindAnswered(seat, False):
            return gettext("%(name)s looks at their cards") % {"name": names[seat]}
        case Gave(seat, cards):
            return gettext("%(name)s gives %(cards)s") % {"name": names[seat], "cards": names_of(cards)}
        case Exchanged():
            return gettext("The cards change hands")
        case BidMade(seat, tricks):
            words = {"name": names[seat], "tricks": tricks}
            return pgettext("number of tricks", "%(name)s bids %(tricks)s") % words
        case Played(seat, cards):
            return gettext("%(name)s plays %(cards)s") % {"name": names[seat], "cards": names_of(cards)}
        case Taken(seat):
            return gettext("%(name)s takes the trick") % {"name": names[seat]}
    return wording.describe(table, fact)
