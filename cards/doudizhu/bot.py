"""Chooses a move from what one seat can see: by its plan, unless sampled endgames show a better one."""

import random
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

import msgspec

from cards.doudizhu.combinations import Values, classify
from cards.doudizhu.hands import Hand, Hands, Step, group_of
from cards.doudizhu.notation import IN_THE_DECK
from cards.doudizhu.plan import Table, planned, wins_by_plan
from cards.doudizhu.solver import Search, Undecided

ENDGAME = 10  # cards in the bot's hand and the shortest other one together
CANDIDATES = 8
DEALS = 24
DOUBT = 1.0  # standard errors by which a move must beat the plan
# Work is counted, not timed, so that a seed gives the same move on any machine.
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
    search = Search(sight.trios, positions=MOST_POSITIONS)
    mine = search.hands.unfold(search.hands.of(sight.hand))
    shortest = min((sight.counts[seat] for seat in sight.rivals), default=0)
    move = planned(mine, sight.table, shortest)
    others = [option for option in search.options(mine, sight.to_beat) if option is not move]
    goes_out = move is not None and move[3] is mine.out
    if others and shortest and not goes_out and mine.size + shortest <= ENDGAME:
        candidates = [move, *others][:CANDIDATES]
        move = candidates[_best(list(_trials(sight, search, candidates, random.Random(seed))))]
    return move[3].values if move else ()


def _trials(
    sight: Sight, search: Search, candidates: list[Step | None], rng: random.Random
) -> Iterator[list[bool]]:
    """For one deal of the unseen cards after another, which candidates win."""
    rivals, table = sight.rivals, sight.table
    leader = 1 + rivals.index(sight.leader) if sight.leader in rivals else 0
    with suppress(Undecided):
        for deal in islice(_deals(sight, search.hands, rng), DEALS):
            if len(deal) == 2:
                yield [search.wins_with(move, *deal) for move in candidates]
            else:  # with more players there is no one best play to solve for
                yield [wins_by_plan(search.hands, deal, move, table, leader) for move in candidates]


def _deals(sight: Sight, hands: Hands, rng: random.Random) -> Iterator[list[Hand]]:
    """What the table might hold: the bot's hand, then its rivals'."""
    mine = hands.of(sight.hand)
    unseen = sorted((IN_THE_DECK - Counter(sight.hand + sight.played)).elements())
    while len(hands) < MOST_HANDS:
        stock = iter(rng.sample(unseen, len(unseen)))
        yield [mine, *(hands.of(tuple(islice(stock, sight.counts[seat]))) for seat in sight.rivals)]


def _best(trials: list[list[bool]]) -> int:
    """The candidate whose lead over the first, the plan, is largest after allowing for luck."""
    margins = []
    for scores in zip(*trials, strict=True):
        gains = [score - trial[0] for score, trial in zip(scores, trials, strict=True)]
        margins.append(sum(gains) - DOUBT * sum(gain * gain for gain in gains) ** 0.5)
    return max(range(len(margins)), key=margins.__getitem__, default=0)
