"""The facts of a match of Guandan in words, for its timeline."""

from django.utils.translation import gettext

from cards.guandan.deal import Dealt, Gave, Passed, Played, WentOut
from cards.guandan.game import GuandanTable
from gamehall import Fact
from gamehall.cards import wording
from gamehall.cards.deck import FACES
from gamehall.cards.wording import names_of


def describe(table: GuandanTable, fact: Fact) -> str | None:
    names = {seat.id: seat.name for seat in table.current.players}
    match fact:
        case Dealt(number, _, deal):
            if deal.tribute and deal.tribute.is_refused:
                sentence = gettext("Deal %(number)s is at level %(level)s, and the tribute is refused")
            else:
                sentence = gettext("Deal %(number)s is at level %(level)s")
            return sentence % {"number": number, "level": FACES[deal.level]}
        case Gave(seat, cards, None):
            return gettext("%(name)s pays tribute: %(cards)s") % {
                "name": names[seat],
                "cards": names_of(cards),
            }
        case Gave(seat, cards, str(payer)):
            words = {"name": names[seat], "cards": names_of(cards), "payer": names[payer]}
            return gettext("%(name)s returns a card to %(payer)s: %(cards)s") % words
        case Played(seat, cards):
            return gettext("%(name)s plays %(cards)s") % {"name": names[seat], "cards": names_of(cards)}
        case Passed(seat):
            return gettext("%(name)s passes") % {"name": names[seat]}
        case WentOut(seat):
            return gettext("%(name)s is out of cards") % {"name": names[seat]}
    return wording.describe(table, fact)
