"""Bids by the chance of winning as landlord, over many deals of the other cards."""

from collections import Counter

import numpy as np

from cards.doudizhu.combinations import Values
from cards.landlord.bot import networks
from cards.landlord.bot.games import Games
from cards.landlord.bot.guessing import shared_out
from cards.landlord.bot.packing import pack
from cards.landlord.rules import HAND, KITTY, PLAYERS
from cards.landlord.sight import IN_THE_DECK

DEALS = 200
NEEDED = (0.46, 0.54, 0.62)  # the chance for a bid of 1, 2 and 3
PASSED_BONUS = 0.04  # a player who has passed holds less than a random hand


def bid(hand: Values, earlier: tuple[int, ...], seed: int) -> int:
    chance = chance_as_landlord(hand, np.random.default_rng(seed)) + PASSED_BONUS * earlier.count(0)
    points = sum(chance >= needed for needed in NEEDED)
    return points if points > max(earlier, default=0) else 0


def chance_as_landlord(hand: Values, rng: np.random.Generator) -> float:
    unseen = tuple((IN_THE_DECK - Counter(hand)).elements())
    hands = shared_out(unseen, [KITTY, *[HAND] * (PLAYERS - 1)], DEALS, rng)
    kitty = hands[:, 0].copy()
    hands[:, 0] += pack(hand)
    return float(networks.landlord_chances(Games.dealt(hands, kitty)).mean())
