"""A seat's sight as the arrays that stepping through its moves would give, at a fraction of the cost."""

import numpy as np

from cards.landlord.bot import tells
from cards.landlord.bot.catalogue import KIND, PASS, RANK, number_of
from cards.landlord.bot.games import WATCHED, Games
from cards.landlord.bot.packing import NONE, Floats, Ints, pack
from cards.landlord.sight import Sight
from cards.landlord.state import PLAYERS


def position(sight: Sight, hands: Ints) -> Games:
    """The game as it stands, given one row of hands."""
    let_go, led = [[NONE] * len(WATCHED) for _ in range(PLAYERS)], [PASS] * PLAYERS
    *turns, (_, to_beat, leader) = _turns(sight)
    for index, (move, faced, by) in enumerate(turns):
        mover = index % PLAYERS
        if faced == PASS:
            led[mover] = move
        elif move == PASS and 0 in (by, mover) and (kind := int(KIND[faced])) in WATCHED:
            column = WATCHED.index(kind)
            let_go[mover][column] = min(let_go[mover][column], RANK[faced])
    played = [pack(sum(sight.history[each::PLAYERS], ())) for each in range(PLAYERS)]
    columns = (played, pack(sight.kitty), to_beat, leader, let_go, led)
    return Games(sight.position, hands, *(np.array([column]) for column in columns))


def told(sight: Sight, game: Games) -> Floats:
    """What the moves have given away, in one row."""
    signs, turns = tells.nothing_told(game), np.array(_turns(sight))[:-1]
    for mover in range(min(PLAYERS, len(turns))):
        moves, to_beat, leader = turns[mover::PLAYERS].T
        fading = tells.FADING ** np.arange(len(moves), dtype=np.float32)[::-1, None, None]
        each = tells.signs(game._replace(position=mover, to_beat=to_beat, leader=leader), moves)
        signs[0, mover] = (each * fading).max(axis=0)
    return signs


def _turns(sight: Sight) -> list[tuple[int, int, int]]:
    """Each turn's move, the move to beat and who made that. The last is the present turn, with no move."""
    turns, to_beat, leader = [], PASS, 0
    for index, move in enumerate([*map(number_of, sight.shapes), PASS]):
        turns.append((move, to_beat, leader))
        if move != PASS:
            to_beat, leader = move, index % PLAYERS
        elif leader == (index + 1) % PLAYERS:
            to_beat = PASS
    return turns
