"""What one player knows of the other hands, and how those may lie."""

from collections import Counter
from random import Random

from cards.guandan.cards import DECK, PLAYERS, power, wild_card
from cards.guandan.deal import Deal
from gamehall.cards import BIG_JOKER, JOKERS, Card, Hand, share_out


class Sight:
    """A player has seen their own hand, every play and every gift. A watcher, who is None, has no hand."""

    def __init__(self, deal: Deal, player: int | None) -> None:
        known = [Counter[Card]() for _ in range(PLAYERS)]
        seen = Counter(card for step in deal.history for card in step.cards)
        self.barred: list[set[Card]] = [set() for _ in range(PLAYERS)]
        for each in deal.tribute.payments if deal.tribute else ():
            if each.paid:
                self.barred[each.payer] = _outranking(each.paid, deal.level)
                (seen if each.receiver is None else known[each.receiver])[each.paid] += 1
            if each.returned and each.receiver is not None:
                known[each.receiver] -= Counter([each.returned])
                known[each.payer][each.returned] += 1
        if deal.tribute and deal.tribute.is_refused:
            for other in set(range(PLAYERS)) - {each.payer for each in deal.tribute.payments}:
                self.barred[other] = {JOKERS[-1]}
        for step in deal.history:
            known[step.player] -= Counter(step.cards)
        if player is not None:
            known[player] = Counter(deal.hands[player])

        self.known = [list(cards.elements()) for cards in known]
        self.unseen = list((Counter(DECK) - sum(known, seen)).elements())
        self.sizes = [len(hand) - len(cards) for hand, cards in zip(deal.hands, self.known, strict=True)]

    def imagine(self, rng: Random) -> list[Hand]:
        """Four hands that agree with all that has been seen."""
        piles = share_out(self.unseen, self.sizes, rng, self.barred)
        return [(*known, *pile) for known, pile in zip(self.known, piles, strict=True)]


def _outranking(paid: Card, level: int) -> set[Card]:
    """What a payer cannot hold: a higher card would have been paid, and two big jokers would have refused."""
    higher = {card for card in DECK if power(card.value, level) > power(paid.value, level)}
    return higher - {wild_card(level)} if paid.value != BIG_JOKER else {paid}
