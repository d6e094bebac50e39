"""Words the solver's review of a finished two-player match for its replay."""

from collections.abc import Sequence
from itertools import pairwise

from django.utils.translation import gettext

from cards.doudizhu.game import CardTable
from cards.doudizhu.notation import Position
from cards.doudizhu_kit.plays import Passed, Played, cards_for, values_of
from gamehall.cards.wording import names_of
from gamehall.facts import Entry
from matches.puzzles import analysis
from matches.puzzles.review import Turn


def thrown_wins(steps: Sequence[tuple[Entry, CardTable]]) -> dict[int, str]:
    moves = [
        (entry, before)
        for (_, before), (entry, _) in pairwise(steps)
        if isinstance(entry.fact, Played | Passed) and len(before.current.play.players) == 2
    ]
    if not moves:
        return {}
    found = analysis.review_of([_turn(entry, before) for entry, before in moves])
    marks = {}
    if found.unjudged:
        entry, _ = moves[found.unjudged - 1]
        marks[entry.seq] = gettext("Up to here the hands were too large to judge the moves.")
    for index, better in found.better.items():
        entry, before = moves[index]
        cards = names_of(cards_for(better, before.current.play.mover.hand))
        marks[entry.seq] = (
            gettext("This threw away a forced win: with open hands, %(cards)s wins.") % {"cards": cards}
            if better
            else gettext("This threw away a forced win: with open hands, passing wins.")
        )
    return marks


def _turn(entry: Entry, before: CardTable) -> Turn:
    play = before.current.play
    position = Position(
        mover=values_of(play.mover.hand),
        opponent=values_of(play.players[1 - play.turn].hand),
        to_beat=values_of(play.lead.cards) if play.lead else (),
        trios=before.options.trios,
    )
    return position, values_of(entry.fact.cards) if isinstance(entry.fact, Played) else ()
