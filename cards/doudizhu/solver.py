"""Decides exactly who wins with two open hands."""

import math
import time
from collections.abc import Iterator
from functools import partial

import msgspec

from cards.doudizhu.notation import Position
from cards.doudizhu_kit.combinations import Values, classify, combinations_in
from cards.doudizhu_kit.hands import BOMBS, Hand, Hands, Step, group_of

SECONDS = 10
LEAST_SECONDS = 1
ANY_RANK = 99
CHECK_EVERY = 256  # positions between two looks at the clock


class Undecided(Exception):
    """The search ran out of time or positions."""


class Verdict(msgspec.Struct, frozen=True):
    winner: int | None  # 0 for the mover, 1 for the opponent, None if undecided
    move: Values | None = None  # the mover's winning move; empty for a pass


def solve(position: Position, seconds: float = math.inf) -> Verdict:
    try:
        move = next(Search(position.trios, seconds).winning_moves(position), None)
    except Undecided:
        return Verdict(None)
    return Verdict(1 if move is None else 0, move)


def solve_asked_at(position: Position, asked_at: float) -> Verdict:
    """Time spent in a queue counts, so that a queue of hard positions drains fast, but each gets a try."""
    return solve(position, max(LEAST_SECONDS, asked_at + SECONDS - time.time()))


class Search:
    """A depth-first search that remembers its verdicts from one question to the next.

    Any question raises `Undecided` once `seconds` have passed or `positions` have been searched in all.
    """

    def __init__(self, trios: bool, seconds: float = math.inf, positions: float = math.inf) -> None:
        self.trios = trios
        self.hands = Hands(partial(combinations_in, trios=trios))
        self.searched = 0
        self._deadline = time.monotonic() + seconds
        self._most = positions
        self._leading: dict[int, bool] = {}
        # Whoever wins against a play also wins against a lower one of its group, so two bounds say it all.
        self._wins_up_to: dict[int, int] = {}
        self._loses_from: dict[int, int] = {}

    def winning_moves(self, position: Position) -> Iterator[Values]:
        """The mover's winning moves, found one by one. The empty one is a pass."""
        return (move for move, wins in self.outcomes(position) if wins)

    def outcomes(self, position: Position) -> Iterator[tuple[Values, bool]]:
        """Each legal move, the most natural first, and whether it wins."""
        mine, theirs = self.hands.of(position.mover), self.hands.of(position.opponent)
        for step in self.options(mine, position.to_beat):
            yield step[3].values if step else (), self.wins_with(step, mine, theirs)

    def options(self, hand: Hand, to_beat: Values) -> list[Step | None]:
        """The legal moves, with None for a pass. Going out comes first, and a bomb only after the pass."""
        self.hands.unfold(hand)
        options: list[Step | None]
        if table := classify(to_beat, self.trios):
            group = group_of(table)
            higher = [step for step in hand.answers.get(group, ()) if step[1] > table.rank]
            options = [*higher, None, *(hand.answers.get(BOMBS, ()) if group != BOMBS else ())]
        else:
            options = [*sorted(hand.leads, key=lambda step: (step[2].burden, step[1], step[3].values))]
        return sorted(options, key=lambda step: step is None or step[3] is not hand.out)

    def wins_with(self, step: Step | None, mine: Hand, theirs: Hand) -> bool:
        if step is None:
            return not self._wins_leading(theirs, mine)
        group, rank, rest, _ = step
        return not rest.packed or not self._wins_answering(theirs, rest, group, rank)

    def _wins_leading(self, mine: Hand, theirs: Hand) -> bool:
        key = mine.number << 24 | theirs.number
        known = self._leading.get(key)
        if known is not None:
            return known
        leads = mine.leads or self.hands.unfold(mine).leads
        if mine.out:
            return True
        self._count()
        for index, (group, rank, rest, _) in enumerate(leads):
            if not self._wins_answering(theirs, rest, group, rank):
                # What won against this hand is likely to win against the similar ones that come next.
                # A new list: both players can come to hold this hand, so a caller may be in the old one.
                if index:
                    mine.leads = [leads[index], *leads[:index], *leads[index + 1 :]]
                self._leading[key] = True
                return True
        self._leading[key] = False
        return False

    def _wins_answering(self, mine: Hand, theirs: Hand, group: int, rank: int) -> bool:
        answers = mine.answers or self.hands.unfold(mine).answers
        out = mine.out
        if out and (out.rank > rank if out.group == group else out.group == BOMBS):
            return True
        if self._leading.get(theirs.number << 24 | mine.number) is False:
            return True
        key = (mine.number << 24 | theirs.number) << 9 | group
        if rank <= self._wins_up_to.get(key, 0):
            return True
        if rank >= self._loses_from.get(key, ANY_RANK):
            return False
        self._count()
        for _, higher, rest, _ in answers.get(group, ()):
            if higher > rank and not self._wins_answering(theirs, rest, group, higher):
                self._wins_up_to[key] = higher - 1
                return True
        if not self._wins_leading(theirs, mine):
            return True
        for _, bomb, rest, _ in answers.get(BOMBS, ()):
            if group != BOMBS and not self._wins_answering(theirs, rest, BOMBS, bomb):
                self._wins_up_to[key] = ANY_RANK
                return True
        self._loses_from[key] = rank
        return False

    def _count(self) -> None:
        self.searched += 1
        if self.searched > self._most:
            raise Undecided
        if not self.searched % CHECK_EVERY and time.monotonic() > self._deadline:
            raise Undecided
