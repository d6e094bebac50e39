"""Chooses a move from what one seat can see: by its plan, unless sampled endgames show a better one."""

import math
import random
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

import msgspec

from cards.doudizhu.notation import IN_THE_DECK
from cards.doudizhu.solver import Search, Undecided
from cards.doudizhu_kit.combinations import Values, classify
from cards.doudizhu_kit.hands import Hand, Hands, Step, group_of
from cards.doudizhu_kit.plan import Table, planned, wins_by_plan
from cards.doudizhu_kit.trials import Trials

ENDGAME = 10  # cards in the bot's hand and the shortest other one together
CANDIDATES = 8
DOUBT = 1.0  # standard errors by which a move must beat the plan
# Work is counted, not timed, so that a seed gives the same move on any machine. A budget scales the counts.
DEALS = 24
MOST_HANDS = 4_000
MOST_POSITIONS = 30_000


class Sight(msgspec.Struct, frozen=True, kw_only=True):
    """All that a seat knows. Nothing else reaches the bot, so it cannot peek."""

    hand: Values
    counts: tuple[int, ...]  # cards held by each player, in seat order
    seat: int
    to_beat: Values  # empty when leading
    leader: int | None  # who played `to_beat`
    played: Values  # every value played so far in this game, `to_beat` included
    trios: bool

    @property
    def rivals(self) -> list[int]:
        """The other seats that hold cards, in order of play. A leaver's hand may have run out."""
        following = ((self.seat + step) % len(self.counts) for step in range(1, len(self.counts)))
        return [seat for seat in following if self.counts[seat]]

    @property
    def table(self) -> Table | None:
        made = classify(self.to_beat, self.trios)
        return (group_of(made), made.rank) if made else None


def choose(sight: Sight, seed: int) -> Values:
    """The values to play; none for a pass."""
    trials = weigh(sight, seed)
    return trials.candidates[trials.best]


def weigh(sight: Sight, seed: int, budget: float = 1, also: Values | None = None) -> Trials[Values]:
    """The plan's move and its rivals. Before the endgame, only a budget above 1 pays for a search."""
    search = Search(sight.trios, positions=budget * MOST_POSITIONS)
    mine = search.hands.unfold(search.hands.of(sight.hand))
    shortest = min((sight.counts[seat] for seat in sight.rivals), default=0)
    move = planned(mine, sight.table, shortest)
    goes_out = move is not None and move[3] is mine.out
    is_endgame = mine.size + shortest <= ENDGAME
    searches = shortest > 0 and (budget > 1 or (budget > 0 and is_endgame))
    width = CANDIDATES if searches and not goes_out else 1
    options = [move, *(option for option in search.options(mine, sight.to_beat) if option is not move)]
    steps = [step for index, step in enumerate(options) if index < width or _values(step) == also]
    candidates = [_values(step) for step in steps]
    if not searches or len(steps) == 1:
        return Trials(candidates)
    deals = _deals(sight, search.hands, random.Random(seed), budget)
    by_deal = list(_trials(sight, search, steps, deals, is_endgame))
    return Trials(candidates, list(zip(*by_deal, strict=True)), _best(by_deal))


def _values(step: Step | None) -> Values:
    return step[3].values if step else ()


def _trials(
    sight: Sight, search: Search, candidates: list[Step | None], deals: Iterator[list[Hand]], is_endgame: bool
) -> Iterator[list[bool]]:
    """For one deal of the unseen cards after another, which candidates win."""
    rivals, table = sight.rivals, sight.table
    leader = 1 + rivals.index(sight.leader) if sight.leader in rivals else 0
    with suppress(Undecided):
        for deal in deals:
            if is_endgame and len(deal) == 2:
                yield [search.wins_with(move, *deal) for move in candidates]
            else:  # long hands take too long to solve, and more players have no one best play
                yield [wins_by_plan(search.hands, deal, move, table, leader) for move in candidates]


def _deals(sight: Sight, hands: Hands, rng: random.Random, budget: float) -> Iterator[list[Hand]]:
    """What the table might hold: the bot's hand, then its rivals'."""
    mine = hands.of(sight.hand)
    unseen = sorted((IN_THE_DECK - Counter(sight.hand + sight.played)).elements())
    for _ in range(math.ceil(budget * DEALS)):
        if len(hands) >= budget * MOST_HANDS:
            return
        stock = iter(rng.sample(unseen, len(unseen)))
        yield [mine, *(hands.of(tuple(islice(stock, sight.counts[seat]))) for seat in sight.rivals)]


def _best(trials: list[list[bool]]) -> int:
    """The candidate whose lead over the first, the plan, is largest after allowing for luck."""
    margins = []
    for scores in zip(*trials, strict=True):
        gains = [score - trial[0] for score, trial in zip(scores, trials, strict=True)]
        margins.append(sum(gains) - DOUBT * sum(gain * gain for gain in gains) ** 0.5)
    return max(range(len(margins)), key=margins.__getitem__, default=0)
