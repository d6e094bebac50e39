"""Bids, robs, doubles and shows by the chance of winning, over many deals of the other cards.

A choice is worth as much as that chance exceeds what the choice needs.
"""

from collections import Counter
from itertools import accumulate
from math import prod

import numpy as np

from cards.landlord.bot import networks
from cards.landlord.bot.games import Games
from cards.landlord.bot.guessing import possible_hands, shared_out
from cards.landlord.bot.packing import pack
from cards.landlord.bot.wild import assigned
from cards.landlord.moves import Bid, Call, Double
from cards.landlord.rules import open_bids
from cards.landlord.sight import IN_THE_DECK, Auction, Sight
from cards.landlord.state import KITTY
from gamehall import Move
from gamehall.evaluation import Choice

DEALS, FEWEST_DEALS = 200, 32
NEEDED_TO_BID = {1: 0.46, 2: 0.54, 3: 0.62}
NEEDED_TO_CALL, NEEDED_TO_ROB, NEEDED_TO_DOUBLE, NEEDED_TO_SHOW = 0.48, 0.53, 0.55, 0.88
PASSED_BONUS = 0.04  # a player who has passed holds less than a random hand
# Factors on the landlord's odds, for a peasant who passed or bid, and for a landlord who chose to be one.
PEASANT_ODDS = {None: 1, False: 1.2, True: 0.5}
LANDLORD_ODDS = 2.8
NOISE = 0.05
"""The needed chances are rules of thumb, whose error outweighs that of the sampling."""


def bids(auction: Auction, seed: int, budget: float) -> list[Choice]:
    chance = chance_as_landlord(auction, seed, budget) + PASSED_BONUS * auction.bids.count(0)
    if auction.robs:
        rivals = sum(auction.bids)
        gain = _with_odds(chance, PEASANT_ODDS[True] ** rivals) - (
            NEEDED_TO_ROB if rivals else NEEDED_TO_CALL
        )
        return _ranked({Call(False): 0, Call(True): gain})
    points = open_bids(max(auction.bids, default=0))
    gains = accumulate(chance - NEEDED_TO_BID[bid] if bid else 0 for bid in points)
    return _ranked(dict(zip(map(Bid, points), gains, strict=True)))


def doubles(sight: Sight, seed: int, budget: float) -> list[Choice]:
    return _ranked(
        {Double(False): 0, Double(True): chance_of_winning(sight, seed, budget) - NEEDED_TO_DOUBLE}
    )


def gain_by_showing(sight: Sight, seed: int, budget: float) -> float:
    return chance_of_winning(sight, seed, budget) - NEEDED_TO_SHOW


def chance_as_landlord(auction: Auction, seed: int, budget: float) -> float:
    unseen = tuple((IN_THE_DECK - Counter(auction.hand)).elements())
    hands = shared_out(unseen, [KITTY, *auction.rivals], _deals(budget), np.random.default_rng(seed))
    kitty = hands[:, 0].copy()
    hands[:, 0] += pack(auction.hand)
    return float(networks.landlord_chances(Games.dealt(hands, kitty)).mean())


def chance_of_winning(sight: Sight, seed: int, budget: float) -> float:
    """Before the first play."""
    hands = assigned(possible_hands(sight, _deals(budget), np.random.default_rng(seed)), sight.wild)
    chance = float(
        networks.landlord_chances(Games.dealt(hands, np.full(len(hands), pack(sight.kitty)))).mean()
    )
    odds = prod(PEASANT_ODDS[sight.bidders[each]] for each in (1, 2) if each != sight.position)
    if not sight.position:
        return _with_odds(chance, odds)
    return 1 - _with_odds(chance, odds * (LANDLORD_ODDS if sight.bidders[0] else 1))


def _with_odds(chance: float, factor: float) -> float:
    return chance * factor / (chance * factor + max(0, 1 - chance))


def _deals(budget: float) -> int:
    return max(FEWEST_DEALS, round(budget * DEALS))


def _ranked(worths: dict[Move, float]) -> list[Choice]:
    best_first = sorted(worths, key=lambda move: -worths[move])
    return [Choice(move, worths[move], NOISE if index else 0) for index, move in enumerate(best_first)]
