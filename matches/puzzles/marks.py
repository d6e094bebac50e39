"""The solver's marks on a finished two-player match, for its replay and for its review."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise

from django.utils.translation import gettext

from cards.doudizhu.game import CardTable
from cards.doudizhu.notation import Position
from cards.doudizhu.offer import OFFER
from cards.doudizhu_kit.plays import Passed, Played, values_of
from gamehall import Reason
from gamehall.coaching.wording import Wording
from gamehall.facts import Entry
from matches.puzzles import analysis, review
from matches.puzzles.review import Turn

Steps = Sequence[tuple[Entry, CardTable]]


def for_replay(steps: Steps) -> dict[int, str]:
    if not (moves := _moves(steps)):
        return {}
    found = analysis.review_of([_turn(entry, before) for entry, before in moves])
    marks = {}
    if found.unjudged:
        entry, _ = moves[found.unjudged - 1]
        marks[entry.seq] = gettext("Up to here the hands were too large to judge the moves.")
    for index, better in found.better.items():
        entry, before = moves[index]
        marks[entry.seq] = Wording(OFFER, {}).hint(review.thrown_win(better, before.current.play.mover.hand))
    return marks


def for_review(steps: Steps, seat: str) -> Callable[[], dict[int, Reason]]:
    moves, first_seq = _moves(steps), steps[0][0].seq
    own = {
        index: (entry.seq - first_seq, before.current.play.mover.hand)
        for index, (entry, before) in enumerate(moves)
        if before.current.play.mover.seat == seat
    }
    return partial(review.thrown_wins, [_turn(entry, before) for entry, before in moves], own)


def _moves(steps: Steps) -> list[tuple[Entry, CardTable]]:
    """Each with the table before it. A game of more than two has none that the solver can judge."""
    return [
        (entry, before)
        for (_, before), (entry, _) in pairwise(steps)
        if isinstance(entry.fact, Played | Passed) and len(before.current.play.players) == 2
    ]


def _turn(entry: Entry, before: CardTable) -> Turn:
    play = before.current.play
    position = Position(
        mover=values_of(play.mover.hand),
        opponent=values_of(play.players[1 - play.turn].hand),
        to_beat=values_of(play.lead.cards) if play.lead else (),
        trios=before.options.trios,
    )
    return position, values_of(entry.fact.cards) if isinstance(entry.fact, Played) else ()
