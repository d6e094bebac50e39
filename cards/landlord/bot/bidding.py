"""Bids by the chance of winning as landlord, over many deals of the other cards."""

from collections import Counter
from itertools import accumulate

import numpy as np

from cards.doudizhu_kit.combinations import Values
from cards.landlord.bot import networks
from cards.landlord.bot.games import Games
from cards.landlord.bot.guessing import shared_out
from cards.landlord.bot.packing import pack
from cards.landlord.rules import HAND, KITTY, PLAYERS
from cards.landlord.sight import IN_THE_DECK

DEALS, FEWEST_DEALS = 200, 32
NOISE = 0.04
NEEDED = (0.46, 0.54, 0.62)  # the chance for a bid of 1, 2 and 3
PASSED_BONUS = 0.04  # a player who has passed holds less than a random hand


def bid(hand: Values, earlier: tuple[int, ...], seed: int) -> int:
    worth = worths(hand, earlier, seed, 1)
    return max(worth, key=worth.__getitem__)


def worths(hand: Values, earlier: tuple[int, ...], seed: int, budget: float) -> dict[int, float]:
    """Each open bid is worth more than the one before by as much as the hand exceeds what it needs."""
    count = max(FEWEST_DEALS, round(budget * DEALS))
    chance = chance_as_landlord(hand, count, np.random.default_rng(seed)) + PASSED_BONUS * earlier.count(0)
    bids = range(max(earlier, default=0) + 1, len(NEEDED) + 1)
    return dict(zip([0, *bids], accumulate([0, *(chance - NEEDED[bid - 1] for bid in bids)]), strict=True))


def chance_as_landlord(hand: Values, count: int, rng: np.random.Generator) -> float:
    unseen = tuple((IN_THE_DECK - Counter(hand)).elements())
    hands = shared_out(unseen, [KITTY, *[HAND] * (PLAYERS - 1)], count, rng)
    kitty = hands[:, 0].copy()
    hands[:, 0] += pack(hand)
    return float(networks.landlord_chances(Games.dealt(hands, kitty)).mean())
