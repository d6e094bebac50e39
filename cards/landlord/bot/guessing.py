"""Deals the cards that a seat has not seen, and weighs each deal by how well it explains the play."""

import numpy as np

from cards.doudizhu.combinations import Values
from cards.landlord.bot import networks
from cards.landlord.bot.catalogue import NUMBERS
from cards.landlord.bot.games import Games
from cards.landlord.bot.packing import Floats, Ints, pack
from cards.landlord.rules import PLAYERS
from cards.landlord.sight import Sight

TELLING_TURNS = 9  # the latest ones
# The others need not play as the bot would, so no move rules a deal out.
SOFTNESS = 2.0  # divides the policy's scores
WHIM = 0.15  # the chance of any legal move, however poor


def shared_out(values: Values, sizes: list[int], count: int, rng: np.random.Generator) -> Ints:
    """Rows of random hands of these sizes."""
    cards = rng.permuted(np.tile(np.array([pack([value]) for value in values], np.int64), (count, 1)), axis=1)
    return np.column_stack([part.sum(axis=1) for part in np.split(cards, np.cumsum(sizes), axis=1)[:-1]])


def possible_hands(sight: Sight, count: int, rng: np.random.Generator) -> Ints:
    """Rows of what the three might hold. The landlord has what is left of the kitty."""
    known = [tuple(sight.kitty_left.elements()), (), ()]
    known[sight.position] = sight.hand
    stock = sight.unseen - sight.kitty_left if sight.position else sight.unseen
    sizes = [held - len(cards) for held, cards in zip(sight.counts, known, strict=True)]
    return shared_out(tuple(sorted(stock.elements())), sizes, count, rng) + np.array([*map(pack, known)])


def public_course(sight: Sight) -> list[Games]:
    """The game before each of its moves and now, as one row whose hands hold just the cards played since."""
    hands = np.array([[pack(sum(sight.history[position::PLAYERS], ())) for position in range(PLAYERS)]])
    course = [Games.dealt(hands, np.array([pack(sight.kitty)]))]
    for move in sight.history:
        course.append(course[-1].after(np.array([NUMBERS[move]])))
    return course


def with_hands(game: Games, hands: Ints) -> Games:
    """A step of the public course, once for each row of hands held now."""
    return game.rows(np.zeros(len(hands), np.int64))._replace(hands=game.hands + hands)


def likelihoods(sight: Sight, course: list[Games], hands: Ints) -> Floats:
    """How likely the others' latest moves were with each row of hands, adding up to 1."""
    odds = np.ones(len(hands), np.float32)
    for game, move in list(zip(course, sight.history, strict=False))[-TELLING_TURNS:]:
        if game.position == sight.position:
            continue
        games = with_hands(game, hands)
        choices = networks.choices_in(games)
        if len(choices.moves):
            shares = networks.shares(networks.scores_of(games, choices) / SOFTNESS, choices.owners)
            made = shares[choices.moves == NUMBERS[move]]
            odds[choices.open_games] *= (1 - WHIM) * made + WHIM / np.bincount(choices.owners)
    return odds / odds.sum()
