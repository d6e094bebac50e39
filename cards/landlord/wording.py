"""Bids and moves in words, for a match's timeline."""

from django.utils.translation import gettext

from cards.doudizhu_kit import wording
from cards.landlord.game import CardTable
from cards.landlord.rules import BidMade, LandlordChosen, Redealt
from gamehall import Fact
from gamehall.cards.wording import names_of


def describe(table: CardTable, fact: Fact) -> str | None:
    names = {seat.id: seat.name for seat in table.current.players}
    match fact:
        case BidMade(seat, 0):
            return gettext("%(name)s does not bid") % {"name": names[seat]}
        case BidMade(seat, points):
            return gettext("%(name)s bids %(points)s") % {"name": names[seat], "points": points}
        case Redealt():
            return gettext("Nobody bid, so the cards are dealt again")
        case LandlordChosen(seat, _, kitty):
            words = {"name": names[seat], "cards": names_of(kitty)}
            return gettext("%(name)s is the landlord and takes %(cards)s") % words
    return wording.describe(table, fact)
