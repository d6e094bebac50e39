"""Cards and the facts of a match in words, for its timeline."""

from collections.abc import Iterable
from typing import Any

from django.utils.translation import gettext

from gamehall.cards.deck import BIG_JOKER, NAMES, SMALL_JOKER, Card
from gamehall.cards.match import Dealt, Scored
from gamehall.facts import Fact
from gamehall.table import Table


def names_of(cards: Iterable[Card]) -> str:
    return " ".join(NAMES.get(card) or _name_without_suit(card) for card in cards)


def describe(table: Table[Any, Any], fact: Fact) -> str | None:
    names = {seat.id: seat.name for seat in table.current.players}
    match fact:
        case Dealt(number, dealer):
            return gettext("Deal %(number)s: %(name)s deals") % {"number": number, "name": names[dealer]}
        case Scored(number, points):
            scores = ", ".join(f"{names[seat]} {scored}" for seat, scored in points.items())
            return gettext("Deal %(number)s is scored: %(scores)s") % {"number": number, "scores": scores}
    return None


def _name_without_suit(card: Card) -> str:
    jokers = {SMALL_JOKER: gettext("Small joker"), BIG_JOKER: gettext("Big joker")}
    return jokers.get(card.value) or gettext("Super")
