"""Bids and moves in words, for a match's timeline."""

from django.utils.translation import gettext

from cards.doudizhu_kit import wording as plays
from cards.landlord import facts
from cards.landlord.game import CardTable
from gamehall import Fact
from gamehall.cards import wording as deals
from gamehall.cards.deck import FACES
from gamehall.cards.wording import names_of


def describe(table: CardTable, fact: Fact) -> str | None:
    names = {seat.id: seat.name for seat in table.current.players}
    match fact:
        case facts.Redealt():
            return gettext("Nobody bid, so the cards are dealt again")
        case facts.LandlordChosen(seat, _, kitty):
            words = {"name": names[seat], "cards": names_of(kitty)}
            return gettext("%(name)s is the landlord and takes %(cards)s") % words
        case facts.WildDrawn(value):
            return gettext("Wild this deal: %(value)s") % {"value": FACES[value]}
        case facts.BidMade(seat, points) if points:
            return gettext("%(name)s bids %(points)s") % {"name": names[seat], "points": points}
        case facts.BidMade() | facts.Called() | facts.DoubleChosen() | facts.HandShown():
            return _answer(fact) % {"name": names[fact.seat]}
    return plays.describe(table, fact) or deals.describe(table, fact)


def _answer(fact: Fact) -> str:
    match fact:
        case facts.Called(_, yes, is_robbing=True):
            return gettext("%(name)s robs") if yes else gettext("%(name)s does not rob")
        case facts.Called(_, True):
            return gettext("%(name)s calls for the landlord")
        case facts.DoubleChosen(_, yes):
            return gettext("%(name)s doubles") if yes else gettext("%(name)s does not double")
        case facts.HandShown():
            return gettext("%(name)s plays with an open hand")
    return gettext("%(name)s does not bid")
