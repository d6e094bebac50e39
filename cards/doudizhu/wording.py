"""Cards and moves in words, for a match's timeline."""

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext

from cards.doudizhu.cards import Card
from cards.doudizhu.rules import Passed, Played
from gamehall import Fact, Table

_SUITS = "♥♦♣♠"
_RANKS = {11: "J", 12: "Q", 13: "K", 14: "A", 15: "2"}


def _card_name(card: Card) -> str:
    if card.suit < len(_SUITS):
        return f"{_RANKS.get(card.value, card.value)}{_SUITS[card.suit]}"
    return {16: gettext("Small joker"), 17: gettext("Big joker"), 18: gettext("Super")}[card.value]


def names_of(cards: Sequence[Card]) -> str:
    return " ".join(map(_card_name, cards))


def describe(table: Table[Any, Any], fact: Fact) -> str | None:
    names = {seat.id: seat.name for seat in table.current.players}
    match fact:
        case Played(seat, cards):
            return gettext("%(name)s plays %(cards)s") % {"name": names[seat], "cards": names_of(cards)}
        case Passed(seat):
            return gettext("%(name)s passes") % {"name": names[seat]}
    return None
