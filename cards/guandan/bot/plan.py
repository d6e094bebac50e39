"""Split a hand into the plays that are easiest to get rid of.

A play has a burden: about 1 for one that needs a turn of its own, and below 0 for one that wins the lead.
Values are counted by their natural place, so the two is 2.
"""

from bisect import insort
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from cards.guandan.cards import HEARTS, LEVEL_POWER, SUITS, VALUES, natural
from cards.guandan.combinations import JOKER_TIER, RUNS, STRAIGHT_FLUSH_TIER, TIER, Type
from gamehall.cards import BIG_JOKER, SMALL_JOKER, Card

# Groups: only the plays of one group beat each other, but for bombs. A full house is a triple and a pair.
SINGLE, PAIR, TRIPLE, STRAIGHT, TUBE, PLATE, BOMB, FULL_HOUSE = range(8)
GROUP_OF = dict.fromkeys(Type, BOMB) | {
    Type.SINGLE: SINGLE,
    Type.PAIR: PAIR,
    Type.TRIPLE: TRIPLE,
    Type.STRAIGHT: STRAIGHT,
    Type.TUBE: TUBE,
    Type.PLATE: PLATE,
    Type.FULL_HOUSE: FULL_HOUSE,
}

Plan = list[list[int]]
"""For each group up to the bombs, the heights of the hand's plays, lowest first."""

# fmt: off
BURDENS = (
    # By group, and then by height: 2 to 10, J, Q, K, A, the level card and the jokers.
    (0, 0, 1.3, 1.27, 1.24, 1.2, 1.16, 1.1, 1.04, .97, .9, .8, .7, .55, .35, .05, -.25, -.7),
    (0, 0, 1.2, 1.16, 1.12, 1.08, 1.03, .97, .9, .82, .73, .6, .45, .25, -.05, -.5, -.7, -1.4),
    (0, 0, 1.15, 1.1, 1.05, 1., .94, .87, .8, .7, .6, .47, .32, .12, -.2, -.6),
    (0, 0, 0, 0, 0, 1., .95, .88, .8, .7, .58, .45, .3, .1, -.15),
    (0, 0, 0, .7, .66, .62, .58, .53, .48, .42, .35, .27, .18, .08, -.05),
    (0, 0, .6, .57, .54, .5, .46, .42, .37, .32, .26, .2, .12, .04, -.05),
)
# fmt: on
CARRIED_PAIR = -0.9
"""A triple takes a pair along, which then needs no turn."""
WILD_IN_A_BOMB, SPARE_WILD = -2.1, -0.8
WORTH_TRYING = 0.8
"""A run that adds more burden than this is not tried. One that adds less may yet pay, with a second run."""


class Run(NamedTuple):
    group: int
    height: int
    burden: float
    places: tuple[int, ...]
    width: int = 1
    wilds: int = 0
    """For a straight flush, whose places are only those that the hand holds in its suit."""
    suit: int | None = None


class Split(NamedTuple):
    plan: Plan
    burden: float
    runs: tuple[Run, ...]


def bomb_burden(height: int) -> float:
    return -0.55 - height / 260


_RUNS = [
    Run(group, top, BURDENS[group][top], tuple(dict.fromkeys(map(natural, shape))), shape.count(shape[0]))
    for kind, shapes in RUNS.items()
    for shape in shapes
    for group, top in [(GROUP_OF[kind], natural(shape[-1]))]
]
_STRAIGHTS = [(sum(1 << place for place in run.places), run) for run in _RUNS if run.group == STRAIGHT]


def split(hand: Iterable[Card], level: int) -> Split:
    counts, suits, wilds = [0] * (BIG_JOKER + 1), [0] * (len(SUITS) + 1), 0
    for card in hand:
        if card.value == level and card.suit == HEARTS:
            wilds += 1
        else:
            place = natural(card.value)
            counts[place] += 1
            suits[card.suit] |= 1 << place
    burden, runs, counts, wilds = _best_runs(
        counts, wilds, _flushes(suits, wilds) + _RUNS, _set_burdens(level)
    )
    return Split(_plan(runs, counts, wilds, natural(level)), burden, runs)


@cache
def _set_burdens(level: int) -> list[list[float]]:
    """By place and then by count, the burden of playing all cards of one value together."""
    table = [[0.0] * 9 for _ in range(BIG_JOKER + 1)]
    for place in (*map(natural, VALUES), SMALL_JOKER, BIG_JOKER):
        height = LEVEL_POWER if place == natural(level) else place
        for count in range(1, 3 if place >= SMALL_JOKER else 9):
            is_bomb = count > 3
            table[place][count] = (
                bomb_burden(2 * count * TIER + height) if is_bomb else BURDENS[count - 1][height]
            )
    return table


def _flushes(suits: list[int], wilds: int) -> list[Run]:
    found = []
    for suit in SUITS:
        for window, straight in _STRAIGHTS:
            if (missing := (window & ~suits[suit]).bit_count()) <= wilds:
                height = STRAIGHT_FLUSH_TIER * TIER + straight.height
                held = tuple([place for place in straight.places if suits[suit] >> place & 1])
                found.append(Run(BOMB, height, bomb_burden(height), held, 1, missing, suit))
    return found


_Outcome = tuple[float, tuple[Run, ...], list[int], int]
"""A burden, the runs that give it, and the counts and wild cards that they leave."""


def _best_runs(counts: list[int], wilds: int, runs: list[Run], sets: list[list[float]]) -> _Outcome:
    """Try each promising choice of runs. What they leave is played value by value."""

    def best_from(
        counts: list[int], wilds: int, burden: float, taken: tuple[Run, ...], runs: list[Run]
    ) -> _Outcome:
        triples = counts.count(3)
        bombs = min(wilds, triples)
        carried = min(triples - bombs, counts.count(2))
        total = burden + bombs * WILD_IN_A_BOMB + (wilds - bombs) * SPARE_WILD + carried * CARRIED_PAIR
        best = (total, taken, counts, wilds)

        promising = []
        for run in runs:
            _, _, change, places, width, needed, _ = run
            for place in places:
                held = counts[place]
                if held < width:
                    needed += width - held
                    if needed > wilds:
                        break
                    change -= sets[place][held]
                else:
                    change += sets[place][held - width] - sets[place][held]
            if needed <= wilds and change + needed * (1.5 if triples else 1) < WORTH_TRYING:
                promising.append((run, change, needed))
        for index, (run, change, needed) in enumerate(promising):
            left = counts.copy()
            for place in run.places:
                left[place] = max(0, left[place] - run.width)
            # Two straight flushes of one suit might need the same card.
            later = [each for each, _, _ in promising[index:] if run.suit is None or each.suit != run.suit]
            found = best_from(left, wilds - needed, burden + change, (*taken, run), later)
            if found[0] < best[0]:
                best = found
        return best

    return best_from(
        counts, wilds, sum([row[held] for row, held in zip(sets, counts, strict=True)]), (), runs
    )


def _plan(runs: tuple[Run, ...], counts: list[int], wilds: int, level: int) -> Plan:
    plan: Plan = [[], [], [], [], [], [], []]
    for run in runs:
        plan[run.group].append(run.height)
    if counts[SMALL_JOKER] + counts[BIG_JOKER] == 4:
        plan[BOMB].append(JOKER_TIER * TIER)
        counts = counts[:SMALL_JOKER]
    for place, count in enumerate(counts):
        if count:
            height = LEVEL_POWER if place == level else place
            if count > 3:
                plan[BOMB].append(2 * count * TIER + height)
            else:
                plan[count - 1].append(height)
    for heights in plan:
        heights.sort()
    for _ in range(wilds):
        _add_wild(plan)
    return plan


def _add_wild(plan: Plan) -> None:
    """It goes to the weakest triple, pair or single, in that order, or else to a bomb or on its own."""
    if plan[TRIPLE]:
        return insort(plan[BOMB], 8 * TIER + plan[TRIPLE].pop(0))
    for group in (PAIR, SINGLE):
        if plan[group] and plan[group][0] < SMALL_JOKER:
            return insort(plan[group + 1], plan[group].pop(0))
    if plan[BOMB] and plan[BOMB][0] // TIER not in (STRAIGHT_FLUSH_TIER, JOKER_TIER):
        return insort(plan[BOMB], plan[BOMB].pop(0) + 2 * TIER)
    return insort(plan[SINGLE], LEVEL_POWER)
