"""Makes puzzles: open hands in which the leader wins, and with exactly one first move."""

import random
from collections import Counter
from contextlib import suppress
from enum import StrEnum
from fractions import Fraction

import msgspec

from cards.doudizhu.cards import DECK
from cards.doudizhu.notation import Position
from cards.doudizhu.solver import Search, Undecided
from cards.doudizhu_kit.combinations import Values
from matches.puzzles.defence import best_move_by, winning_share

# Far below what the defence may search, so that it can answer any line of a puzzle.
MOST_POSITIONS = 12_000
NUDGES = 12


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class Recipe(msgspec.Struct, frozen=True):
    hand: range
    odds: range
    may_be_obvious: bool  # whether the most natural first move may be the right one


RECIPES = {
    Level.EASY: Recipe(hand=range(4, 7), odds=range(6, 30), may_be_obvious=True),
    Level.MEDIUM: Recipe(hand=range(6, 8), odds=range(40, 400), may_be_obvious=False),
    Level.HARD: Recipe(hand=range(8, 10), odds=range(400, 10**12), may_be_obvious=False),
}


class Puzzle(msgspec.Struct, frozen=True):
    position: Position
    odds: int  # blind play finds a winning move at every turn of the main line once in this many tries


def generate(level: Level, seed: str) -> Puzzle:
    """The same level and seed always give the same puzzle."""
    rng, recipe = random.Random(f"{level}/{seed}"), RECIPES[level]
    while True:
        with suppress(Undecided):
            if puzzle := _from_one_deal(rng, recipe):
                return puzzle


def _from_one_deal(rng: random.Random, recipe: Recipe) -> Puzzle | None:
    """Most deals are lopsided, so cards are changed in the loser's favour, one by one, until it is close."""
    size = rng.choice(recipe.hand)
    # A deck of fewer values gives the pairs and trios that make a choice interesting.
    kept = rng.sample(sorted({card.value for card in DECK}), size + 2)
    deck = [card.value for card in DECK if card.value in kept]
    dealt = rng.sample(deck, size + rng.randint(size // 2 + 1, size))
    hands = [tuple(sorted(dealt[:size])), tuple(sorted(dealt[size:]))]
    search = Search(trios=False, positions=MOST_POSITIONS)
    for _ in range(NUDGES):
        position = Position(hands[0], hands[1])
        winning = _winning_places(search, position, recipe)
        is_close = len(winning) == 1 and (recipe.may_be_obvious or winning != [0])
        if is_close and (odds := _odds(search, position)) in recipe.odds:
            return Puzzle(position, odds)
        side, stock = rng.randrange(2), Counter(deck) - Counter(hands[0] + hands[1])
        hands[side] = _nudged(rng, hands[side], stock, is_winning=bool(winning) == (side == 0))
    return None


def _winning_places(search: Search, position: Position, recipe: Recipe) -> list[int]:
    """Where the winning moves stand among all moves, the most natural first, until one rules a puzzle out."""
    places = []
    for place, (_, wins) in enumerate(search.outcomes(position)):
        if wins:
            places.append(place)
            if len(places) > 1 or (place == 0 and not recipe.may_be_obvious):
                break
    return places


def _nudged(rng: random.Random, hand: Values, stock: Counter[int], is_winning: bool) -> Values:
    cards = list(hand)
    place = rng.randrange(len(cards))
    fairer = [value for value in stock if (value < cards[place]) == is_winning]
    cards[place] = rng.choice(fairer or [cards[place]])
    return tuple(sorted(cards))


def _odds(search: Search, position: Position) -> int:
    chance = Fraction(1)
    while True:
        chance *= winning_share(search, position)
        position = position.after(next(search.winning_moves(position)))
        if not position.opponent:
            return round(1 / chance)
        position = position.after(best_move_by(search, position).move or ())
