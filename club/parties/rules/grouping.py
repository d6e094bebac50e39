"""Split players into groups of given sizes, so that the pairs within groups cost the least.

Players are indexes into a symmetric matrix of costs. Pairs are a matching problem, which is solved exactly.
Larger groups are NP-hard, so they are searched for, with a bound on the work.
"""

from collections.abc import Sequence
from itertools import accumulate, combinations
from random import Random

Costs = Sequence[Sequence[int]]

MOST_MATCHED_AT_ONCE = 40
"""A matching takes cubic time. A larger party is matched in bands of neighbours, and improved by swaps."""
SWAPS_WEIGHED = 400_000
MOST_RESTARTS = 150


def cheapest(costs: Costs, sizes: Sequence[int], rng: Random) -> list[list[int]]:
    """The search starts from the players in order, so list those who belong together side by side."""
    if max(sizes, default=0) == min(sizes, default=0) == 2:
        search = _Search(costs, _pairs(costs))
        search.descend()
        return search.groups()
    ends = accumulate(sizes)
    search = _Search(costs, [range(end - size, end) for size, end in zip(sizes, ends, strict=True)])
    search.descend()
    least, best = search.total, search.groups()
    for _ in range(MOST_RESTARTS):
        if least == 0 or len(sizes) == 1 or search.weighed > SWAPS_WEIGHED:
            break
        for _ in range(rng.randint(2, 5)):
            search.swap(*rng.sample(range(len(costs)), 2))
        search.descend()
        if search.total < least:
            least, best = search.total, search.groups()
    return best


def _pairs(costs: Costs) -> list[Sequence[int]]:
    import networkx as nx  # noqa: PLC0415 (a server that seats no party is spared its memory)

    pairs: list[Sequence[int]] = []
    for first in range(0, len(costs), MOST_MATCHED_AT_ONCE):
        band = range(first, min(first + MOST_MATCHED_AT_ONCE, len(costs)))
        graph: nx.Graph[int] = nx.Graph()
        graph.add_weighted_edges_from((one, other, costs[one][other]) for one, other in combinations(band, 2))
        pairs += sorted(nx.min_weight_matching(graph))
    return pairs


class _Search:
    """Groups that are improved by swapping two players at a time."""

    def __init__(self, costs: Costs, groups: Sequence[Sequence[int]]) -> None:
        self.weighed = 0
        self._costs = costs
        self._group_of = {player: index for index, group in enumerate(groups) for player in group}
        # What each player would cost in each group, so that a swap is weighed without a loop.
        self._loads = [[sum(row[other] for other in group) for row in costs] for group in groups]

    @property
    def total(self) -> int:
        return sum(self._loads[group][player] for player, group in self._group_of.items())

    def groups(self) -> list[list[int]]:
        groups: list[list[int]] = [[] for _ in self._loads]
        for player, group in self._group_of.items():
            groups[group].append(player)
        return groups

    def descend(self) -> None:
        """Make every swap that helps, until none does."""
        costs, loads, group_of = self._costs, self._loads, self._group_of
        has_improved = True
        while has_improved:
            has_improved = False
            self.weighed += len(costs) ** 2 // 2
            for one, other in combinations(range(len(costs)), 2):
                here, there = loads[group_of[one]], loads[group_of[other]]
                after = there[one] + here[other] - 2 * costs[one][other]
                if here is not there and after < here[one] + there[other]:
                    self.swap(one, other)
                    has_improved = True

    def swap(self, one: int, other: int) -> None:
        group_of = self._group_of
        here, there = self._loads[group_of[one]], self._loads[group_of[other]]
        group_of[one], group_of[other] = group_of[other], group_of[one]
        for player, (leaving, coming) in enumerate(zip(self._costs[one], self._costs[other], strict=True)):
            here[player] += coming - leaving
            there[player] += leaving - coming
