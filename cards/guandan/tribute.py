"""Tribute: who pays, what may be given, and who gets it."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from cards.guandan.cards import PLAYERS, power, wild_card
from gamehall.cards import BIG_JOKER, Card, Hand

HIGHEST_RETURN = 10


class Payment(Struct, frozen=True):
    """One payer's tribute, which is filled in as it goes."""

    payer: int
    paid: Card | None = None
    receiver: int | None = None
    """Known once every payer has paid."""
    returned: Card | None = None


class Tribute(Struct, frozen=True):
    payments: tuple[Payment, ...]
    receivers: tuple[int, ...]
    """As they went out in the deal before."""
    is_refused: bool

    @property
    def yet_to_pay(self) -> list[int]:
        return [each.payer for each in self.payments if each.paid is None and not self.is_refused]

    @property
    def yet_to_return(self) -> dict[int, int]:
        """The payer whom each receiver still owes a card."""
        owed = (each for each in self.payments if each.returned is None)
        return {each.receiver: each.payer for each in owed if each.receiver is not None}

    @property
    def leader(self) -> int:
        """Whoever paid the first out, or else the first out."""
        first = self.receivers[0]
        return next((each.payer for each in self.payments if each.receiver == first), first)

    def after_paying(self, payer: int, card: Card, level: int) -> "Tribute":
        payments = [replace(each, paid=card) if each.payer == payer else each for each in self.payments]
        powers = [power(each.paid.value, level) for each in payments if each.paid]
        if len(powers) == len(payments):
            is_tie = len(set(powers)) < len(powers)
            payments = [
                replace(
                    each, receiver=(each.payer - 1) % PLAYERS if is_tie else self.receivers[own < max(powers)]
                )
                for each, own in zip(payments, powers, strict=True)
            ]
        return replace(self, payments=tuple(payments))

    def after_returning(self, receiver: int, card: Card) -> "Tribute":
        payments = (
            replace(each, returned=card) if each.receiver == receiver else each for each in self.payments
        )
        return replace(self, payments=tuple(payments))


def tribute_due(out: Sequence[int], hands: Sequence[Hand]) -> Tribute:
    """Those who were left with cards pay, unless their new hands hold both big jokers."""
    payers = [player for player in range(PLAYERS) if player not in out]
    big_jokers = sum(card.value == BIG_JOKER for payer in payers for card in hands[payer])
    return Tribute(tuple(map(Payment, payers)), tuple(out[: len(payers)]), is_refused=big_jokers == 2)


def payable(hand: Hand, level: int) -> list[Card]:
    cards = [card for card in dict.fromkeys(hand) if card != wild_card(level)]
    highest = max(power(card.value, level) for card in cards)
    return [card for card in cards if power(card.value, level) == highest]


def returnable(hand: Hand, level: int) -> list[Card]:
    cards = list(dict.fromkeys(hand))
    highest = max(HIGHEST_RETURN, min(power(card.value, level) for card in cards))
    return [card for card in cards if power(card.value, level) <= highest]
