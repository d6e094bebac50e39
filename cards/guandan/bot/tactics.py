"""Play a planned hand as a partner, knowing of the others only how many cards they hold.

Playouts run these thousands of times for one move, so they work on plain lists, and take the play out of the
plan themselves. ``left`` is how many cards each player holds; a player's partner is ``player ^ 2``.
"""

from bisect import bisect_right, insort

from cards.guandan.bot.plan import BOMB, BURDENS, FULL_HOUSE, PAIR, SINGLE, TRIPLE, Plan
from cards.guandan.combinations import JOKER_TIER, TIER
from gamehall.cards import ACE

Action = tuple[int, int]
"""A play's group and height."""

SIZES = (1, 2, 3, 5, 6, 6, 0, 5)
NEARLY_OUT = 8
"""A rival with so few cards is stopped at any price."""
FAR_FROM_OUT = 11
LIKELY_TO_HOLD = 0.1
"""The burden below which a play is expected to keep the lead."""
LOW = 10
"""A partner's play below this will hardly hold, so a small card may go on top of it."""


def size_of(group: int, height: int) -> int:
    return SIZES[group] or (4 if height // TIER == JOKER_TIER else height // TIER // 2)


def turns_of(plan: Plan) -> int:
    """How many plays the hand needs beside its bombs."""
    singles, pairs, triples, straights, tubes, plates, _ = plan
    return len(singles) + max(len(pairs), len(triples)) + len(straights) + len(tubes) + len(plates)


def lead(plan: Plan, player: int, left: list[int]) -> Action:
    turns = turns_of(plan)
    if not turns:
        return _take(plan, BOMB, 0)
    partner, rivals = left[player ^ 2], (left[player ^ 1], left[player ^ 3])
    if turns > 1 and should_feed(player, left) and (fed := _feed(plan, partner)):
        return fed

    has_full_house = plan[TRIPLE] and plan[PAIR] and (plan[PAIR][0] < ACE or turns <= 2)
    chosen, most = SINGLE, -99.0
    for source in range(BOMB):
        heights = plan[source]
        if not heights or (source == PAIR and has_full_house and len(heights) <= len(plan[TRIPLE])):
            continue
        group = FULL_HOUSE if source == TRIPLE and has_full_house else source
        size = SIZES[group]
        if turns == 2 and not plan[BOMB] and BURDENS[source][heights[-1]] < LIKELY_TO_HOLD:
            return _take(plan, group, -1)  # and the other play goes out
        urge = BURDENS[source][heights[0]] + size * 0.1 + (size == partner) - 3 * (size in rivals)
        if urge > most:
            chosen, most = group, urge
    # What a rival may go out on had better be high.
    return _take(plan, chosen, -1 if SIZES[chosen] in rivals else 0)


def answer(plan: Plan, player: int, left: list[int], maker: int, table: Action) -> Action | None:
    """A play over the one that ``maker`` has on the table, or None for a pass."""
    group, height = table
    heights = plan[TRIPLE if group == FULL_HOUSE else group]
    index = bisect_right(heights, height)
    has_answer = index < len(heights) and (group != FULL_HOUSE or plan[PAIR])
    if maker == player ^ 2:
        if has_answer and (left[player] == SIZES[group] or is_cheap(player, left, table, heights[index])):
            return _take(plan, group, index)
        return None

    is_urgent = (left[maker] or left[maker ^ 2]) <= NEARLY_OUT
    if group != BOMB:
        if has_answer:
            must_block = left[(player + 1) % 4] == SIZES[group]
            return _take(plan, group, -1 if must_block else index)
        for source in range(group + 1, TRIPLE + 1):
            index = bisect_right(plan[source], height if is_urgent else max(height, ACE - 1))
            if index < len(plan[source]):
                return _break_off(plan, source, index, group)
        index = 0
    bombs = plan[BOMB]
    if index < len(bombs) and (is_urgent or turns_of(plan) <= len(bombs) + 1):
        return _take(plan, BOMB, index)
    return None


def is_cheap(player: int, left: list[int], partners: Action, height: int) -> bool:
    """Whether a play of this height may go on the partner's.

    It may if that is a low one which the next rival would beat anyway, and the partner needs no lead yet.
    """
    group, theirs = partners
    is_low = group <= PAIR and theirs < LOW and height < ACE
    return is_low and left[player ^ 2] >= FAR_FROM_OUT and left[(player + 1) % 4] > 0


def should_feed(player: int, left: list[int]) -> bool:
    """Whether the partner may go out on a single or a pair, and the rival who speaks first may not."""
    return left[player ^ 2] in (1, 2) and left[(player + 1) % 4] != left[player ^ 2]


def _feed(plan: Plan, size: int) -> Action | None:
    """The lowest single or pair, for a partner who may go out on it."""
    group = SINGLE if size == 1 else PAIR
    sources = [source for source in range(group, TRIPLE + 1) if plan[source]]
    return _break_off(plan, min(sources, key=lambda source: plan[source][0]), 0, group) if sources else None


def _take(plan: Plan, group: int, index: int) -> Action:
    if group != FULL_HOUSE:
        return group, plan[group].pop(index)
    del plan[PAIR][0]
    return group, plan[TRIPLE].pop(index)


def _break_off(plan: Plan, source: int, index: int, group: int) -> Action:
    """Take a single or a pair out of a set that may be larger."""
    height = plan[source].pop(index)
    if source > group:
        insort(plan[source - group - 1], height)
    return group, height
