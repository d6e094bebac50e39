"""What each player's moves have given away about each rank, whether by playing it or by holding back."""

import numpy as np

from cards.doudizhu_kit.combinations import Kind
from cards.landlord.bot.catalogue import BODY, CARDS, COMBINATION, IS_BOMB, IS_RUN, KIND, PASS, RANK, WIDTH
from cards.landlord.bot.games import Games
from cards.landlord.bot.packing import RANKS, Floats, Ints, counts

FADING = 0.9  # with each later turn of that player's
SIGNS = 24


def nothing_told(games: Games) -> Floats:
    """By game, position, rank and sign."""
    return np.zeros((*games.hands.shape, RANKS, SIGNS), np.float32)


def tell(told: Floats, games: Games, moves: Ints) -> None:
    """Adds the moves that are about to be made."""
    told[:, games.position] = np.maximum(FADING * told[:, games.position], signs(games, moves))


def signs(games: Games, moves: Ints) -> Floats:
    """What one move in each game gives away, by rank and sign."""
    ranks, move, table = np.arange(RANKS), moves[:, None], games.to_beat[:, None]
    leads, passes = table == PASS, move == PASS
    on_partner = ((games.leader > 0) & (games.position > 0))[:, None] & ~leads
    body = counts(BODY[COMBINATION[moves]])
    extra = counts(CARDS[moves]) - body
    would_beat, is_lower = (ranks > RANK[table]) & ~leads, (ranks < RANK[move]) & ~passes
    found = [
        (body > 0) & (KIND[move] == Kind.STRAIGHT),
        (body > 1) & IS_RUN[move],
        extra == 1,
        extra > 1,
        ranks < np.where(extra > 0, ranks, 0).max(axis=1, keepdims=True),
        would_beat & (passes | IS_BOMB[move]) & IS_RUN[table],
    ]
    for width in range(3):
        made, faced = ((WIDTH[each] == width) & ~IS_RUN[each] for each in (move, table))
        found += [
            (body > 0) & made & leads,
            (body > 0) & made & ~leads,
            is_lower & made & leads,
            is_lower & would_beat & made,
            would_beat & faced & (passes | IS_BOMB[move]) & ~on_partner,
            would_beat & faced & passes & on_partner,
        ]
    return np.stack(found, axis=2, dtype=np.float32)
