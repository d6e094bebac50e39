"""Positions and moves as rows of numbers for the networks. A change here needs new weights."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from cards.doudizhu_kit.combinations import ROCKET, Kind
from cards.landlord.bot import packing
from cards.landlord.bot.catalogue import (
    BODY,
    CARDS,
    COMBINATION,
    IS_BOMB,
    IS_RUN,
    KIND,
    LENGTH,
    PASS,
    RANK,
    WIDTH,
)
from cards.landlord.bot.games import Games
from cards.landlord.bot.packing import (
    NONE,
    RANKS,
    Floats,
    Ints,
    at_least,
    counts,
    highest,
    holds,
    sets,
)
from cards.landlord.bot.planning import Outlook, Plans, outlook, plan
from gamehall.cards import ACE, THREE

_ROCKET = packing.pack(ROCKET)
_RANK_OF, _WIDTH_OF = np.divmod(np.arange(4 * RANKS), 4)  # of each column of `sets`
_BY_WIDTH = np.eye(4, dtype=np.float32)[_WIDTH_OF]
# How many ways one set gives to beat another of the same width or less.
_THREATS = (
    np.greater.outer(_RANK_OF, _RANK_OF) * (np.subtract.outer(_WIDTH_OF, _WIDTH_OF) + 1).clip(0)
).astype(np.float32)
_KINDS = np.eye(Kind.PLANE + 2, dtype=np.float32)[
    np.where(KIND >= Kind.FOUR_WITH_SINGLES, Kind.PLANE + 1, np.minimum(KIND, Kind.PLANE))
]
_HEIGHTS = np.array(
    [(rank / 8, *(rank >= step for step in (4, 7, 9, 10, 11, 12, 13, 14))) for rank in range(RANKS)]
)
_HEIGHTS[NONE] = 0
_MOVES = np.column_stack([_KINDS, _HEIGHTS[RANK], LENGTH / 4]).astype(np.float32)
_POSITIONS = np.eye(3, dtype=np.float32)[:, None]
_TELLING_WIDTHS = np.array([0, 1, 0, 0, 1])
_SIZES = np.array(
    [(size / 8, *(size <= step for step in (1, 2, 3, 4, 5, 7, 10))) for size in range(21)], np.float32
)
_TURNS = np.array([(turns / 3, *(turns <= step for step in range(4))) for turns in range(21)], np.float32)


def seen(games: Games, moves: Ints, owners: Ints, planned: Outlook | None = None) -> tuple[Floats, Floats]:
    """What the mover knows of each game, and of each move.

    The other hands count only as a sum and by size.
    """
    others = games.hands[:, games.order[1:]]
    unseen, sizes = packing.capped(others[:, 0] + others[:, 1]), packing.size(others)
    safety = _safety(unseen)
    left, before, after = planned or outlook(games.hand, games.hand[owners] - CARDS[moves])
    of_games = _join(
        _table(games),
        _SIZES[sizes].reshape(len(sizes), -1),
        counts(unseen) / 2,
        np.bitwise_count(at_least(unseen, 4)) / 2,
        holds(unseen, _ROCKET),
        counts(games.kitty_left)[:, 8:NONE] * (games.position > 0),
        *(counts(games.played[:, other])[:, 8:NONE] / 2 for other in games.order[1:]),
        _TURNS[before.turns],
        before.burden / 40,
    )
    spare = sizes.take(owners, axis=0) - LENGTH[moves, None]
    of_moves = _join(
        _MOVES.take(moves, axis=0),
        *_hand(left, after, safety.take(owners, axis=0)),
        (after.burden - before.burden[owners]) / 15,
        after.turns - before.turns[owners],
        np.bitwise_count(at_least(games.hand, 4))[owners] > np.bitwise_count(at_least(left, 4)),
        _reach(moves, unseen[owners], safety[owners, 4 * RANK[moves] + WIDTH[moves]]),
        spare == 0,
        spare < 0,
        games.let_go[:, games.order[1:]][owners, :, np.minimum(WIDTH[moves], 1)] <= RANK[moves, None],
        KIND[games.led[:, games.order[1:]]].take(owners, axis=0) == KIND[moves, None],
    )
    return of_games, of_moves


def laid_open(games: Games) -> Floats:
    """Each game with all three hands known, each measured against its rivals' cards."""
    landlord, first, second = games.hands.T
    hands = games.hands.T.ravel()
    by_landlord = _safety(landlord)
    safety = np.concatenate([np.minimum(_safety(first), _safety(second)), by_landlord, by_landlord])
    rows = np.split(_join(*_hand(hands, plan(hands), safety)), 3)
    column = 4 * RANK[games.to_beat] + WIDTH[games.to_beat]
    answers = [
        _reach(games.to_beat, hand, _safety(hand)[np.arange(len(hand)), column]) for hand in games.hands.T
    ]
    return _join(_table(games), *rows, *answers)


def heard(games: Games, told: Floats) -> Floats:
    """What the mover has to go by in guessing the other hands, which count only as a sum and by size."""
    others = games.order[1:]
    return _join(
        _table(games),
        _SIZES[packing.size(games.hands[:, others])],
        sets(games.hands[:, others].sum(axis=1)),
        counts(games.hand) / 2,
        *(counts(games.played[:, other]) / 2 for other in others),
        *(_MOVES[games.led[:, other]] for other in others),
        told[:, others].max(axis=2),
        told[:, others].mean(axis=2) * 2,
    )


def dealing(games: Games, told: Floats, rank: int, dealt: Ints) -> Floats:
    """What bears on one rank, when the two other hands have been `dealt` their cards of the higher ones."""
    others = games.order[1:]
    so_far = counts(dealt).reshape(-1, 2, RANKS)
    to_come = packing.size(games.hands[:, others]) - packing.size(dealt)
    unseen = counts(games.hands[:, others].sum(axis=1))
    return _join(
        np.broadcast_to(np.arange(NONE) == rank, (len(dealt), NONE)),
        told[:, others, rank],
        told[:, others, max(rank - 1, 0)],
        unseen[:, rank, None] == np.arange(1, 5),
        counts(games.kitty_left)[:, rank] * (games.position > 0),
        counts(games.played[:, others]).reshape(-1, 2, RANKS)[:, :, rank],
        so_far[:, :, 8:NONE] / 2,
        sets(dealt >> 4 * rank + 4)[:, :16].reshape(len(dealt), -1),
        (sets(dealt) @ _BY_WIDTH / 2).reshape(len(dealt), -1),
        to_come / 8,
        to_come / np.maximum(to_come.sum(axis=1, keepdims=True), 1),
    )


def _table(games: Games) -> Floats:
    others = games.order[1:]
    return _join(
        _POSITIONS[games.position].repeat(len(games.hands), axis=0),
        games.leader[:, None] == games.order,
        games.leader[:, None] == np.arange(3),
        _MOVES[games.to_beat],
        (NONE - games.let_go[:, others]).reshape(-1, 4) / 8,
    )


def _safety(threats: Ints) -> Floats:
    """For each set, as in `sets`: 1 if these cards hold no higher one, and less the more they hold."""
    return 1 / (1 + sets(threats) @ _THREATS / 3)


def _hand(hands: Ints, plans: Plans, safety: Floats) -> tuple[NDArray[Any], ...]:
    loose, rows = sets(plans.loose), np.arange(len(hands))
    sure = (loose * (safety == 1)) @ _BY_WIDTH
    pairs = at_least(hands, 2)
    singles = at_least(plans.loose, 1) - at_least(plans.loose, 2)
    loose_pairs = at_least(plans.loose, 2) - at_least(plans.loose, 3)
    # The highest card and pair, the two lowest loose singles and the lowest loose pair.
    telling = np.column_stack([hands, pairs, singles, singles & singles - 1, loose_pairs])
    telling[:, 2:] &= -telling[:, 2:]
    ranks = highest(telling)
    at_risk = plans.turns - (sure @ np.ones(4, np.float32)).astype(np.int64)
    return (
        loose[:, : 4 * NONE],
        loose @ _BY_WIDTH / 2,
        (loose * safety) @ _BY_WIDTH,
        sure,
        safety[rows[:, None], 4 * ranks + _TELLING_WIDTHS] * (ranks != NONE),
        ranks / 8,
        _TURNS.take(plans.turns, axis=0),
        _TURNS.take(np.maximum(at_risk, 0), axis=0),
        _SIZES.take(packing.size(hands), axis=0),
        plans.runs,
        plans.burden / 40,
        holds(hands, _ROCKET),
    )


def _reach(moves: Ints, threats: Ints, safety: Floats) -> Floats:
    """How safe each move is from an answer of its own type out of these cards."""
    safety = np.where(moves == PASS, 0, safety)
    runs = np.flatnonzero(IS_RUN[moves])
    if len(runs):
        higher = BODY[COMBINATION[moves[runs]], None] << 4 * np.arange(1, 8)
        fits = RANK[moves[runs], None] + np.arange(1, 8) <= ACE - THREE
        safety[runs] = 1 / (1 + (holds(threats[runs, None], higher) & fits).sum(axis=1))
    return _join(safety, safety == 1, IS_BOMB[moves] * safety)


def _join(*columns: NDArray[Any]) -> Floats:
    return np.concatenate(
        [each if each.ndim == 2 else each.reshape(len(each), -1) for each in columns],
        axis=1,
        dtype=np.float32,
    )
