"""Deal the unseen cards as they are likely to lie, after what each player has played and let pass.

An even shuffle would imagine hands far weaker than the real ones: players shed their odd cards, play a value
whole, and keep their bombs. The odds below were counted in games between planners.
"""

from collections import defaultdict
from random import Random

from cards.guandan.cards import PLAYERS, power, wild_card
from cards.guandan.combinations import RUNS, Type
from cards.guandan.deal import Deal
from cards.guandan.sight import Sight
from gamehall.cards import ACE, SMALL_JOKER, Card

AFTER_A_SET, AFTER_A_RUN_OR_HIGH_CARD, JOKER_AFTER_A_PASS = 0.12, 0.4, 0.3
"""The odds that a player holds one more card of a value, against those of a player who has shown nothing."""
RULED_OUT = 1e-9
"""Not 0, so that the last cards always find a hand."""
CLUMPING = 0.07
"""For each card that a player has played, how much a card in their hand draws the others of its value."""


class Guesser:
    def __init__(self, deal: Deal, player: int) -> None:
        sight, odds = Sight(deal, player), _odds(deal)
        self._known, self._sizes = sight.known, sight.sizes.copy()
        # What a set-up deal left out goes to the player's own pile, which nobody reads.
        self._sizes[player] = len(sight.unseen) - sum(sight.sizes)
        self._pull = [
            1 + CLUMPING * sum(len(step.cards) for step in deal.history if step.player == each)
            for each in range(PLAYERS)
        ]
        by_value: dict[int | None, list[Card]] = defaultdict(list)
        for card in sight.unseen:
            by_value[None if card == wild_card(deal.level) else card.value].append(card)
        values = [
            (
                cards,
                [
                    RULED_OUT if cards[0] in sight.barred[each] else odds.get((each, value), 1)
                    for each in range(PLAYERS)
                ],
            )
            for value, cards in by_value.items()
        ]
        # Values with few likely homes are dealt first, while those homes have room.
        self._values = sorted(values, key=lambda each: min(each[1]))

    def imagine(self, rng: Random) -> list[list[Card]]:
        hands, room, pull = [known.copy() for known in self._known], self._sizes.copy(), self._pull
        for cards, first_odds in self._values:
            odds = first_odds.copy()
            for card in rng.sample(cards, len(cards)):
                a, b, c, d = odds[0] * room[0], odds[1] * room[1], odds[2] * room[2], odds[3] * room[3]
                draw = rng.random() * (a + b + c + d)
                holder = 0 if draw < a else 1 if draw < a + b else 2 if draw < a + b + c else 3
                hands[holder].append(card)
                room[holder] -= 1
                odds[holder] *= pull[holder]
        return hands


def _odds(deal: Deal) -> dict[tuple[int, int | None], float]:
    """By player and value, where they are not 1."""
    odds: dict[tuple[int, int | None], float] = {}
    top = None
    for step in deal.history:
        if step.reading:
            top = step
            is_run = step.reading.type in (*RUNS, Type.STRAIGHT_FLUSH)
            for card in step.cards:
                is_high = power(card.value, deal.level) >= ACE
                odds[step.player, card.value] = AFTER_A_RUN_OR_HIGH_CARD if is_run or is_high else AFTER_A_SET
        elif top and len(top.cards) == 1 and (top.player - step.player) % 2:
            for joker in range(max(SMALL_JOKER, top.cards[0].value + 1), SMALL_JOKER + 2):
                odds[step.player, joker] = JOKER_AFTER_A_PASS
    return odds
