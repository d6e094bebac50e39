"""Play by plan: split the hand into the plays that are easiest to get rid of, and follow that split."""

from collections.abc import Sequence

from cards.doudizhu_kit.hands import BOMBS, SINGLES, TURN, Hand, Hands, Step

Table = tuple[int, int]
"""The group and rank of the play to beat."""

RANKS_PER_CARD = 10  # a longer play is harder to answer, and strands more cards if it is kept too long
BOMB_WITHIN = 4  # cards in the shortest other hand


def planned(hand: Hand, table: Table | None, shortest: int) -> Step | None:
    """The move for an unfolded hand, knowing only the size of the shortest other one. None is a pass."""
    return _answer(hand, *table, shortest) if table else _lead(hand, shortest)


def _lead(hand: Hand, shortest: int) -> Step:
    if hand.out:
        return next(step for step in hand.leads if step[3] is hand.out)
    if shortest == 1:
        # Any single may be the one that lets somebody go out, so they go last and from the top.
        safe = [step for step in hand.leads if step[0] != SINGLES]
        return min(safe, key=_burden_left) if safe else max(hand.leads, key=_rank)
    split = (step for step in hand.leads if step[2].burden + step[3].burden == hand.burden)
    return min(split, key=lambda step: (step[0] == BOMBS, step[1] - RANKS_PER_CARD * len(step[3].values)))


def _answer(hand: Hand, group: int, rank: int, shortest: int) -> Step | None:
    higher = [step for step in hand.answers.get(group, ()) if step[1] > rank]
    bombs = hand.answers.get(BOMBS, []) if group != BOMBS else []
    if hand.out and (out := next((step for step in higher + bombs if step[3] is hand.out), None)):
        return out
    if higher and shortest == 1 and group == SINGLES:
        return max(higher, key=_rank)
    if higher and (higher[0][2].burden < hand.burden + TURN or shortest <= 2):
        return higher[0]
    if bombs and (shortest <= BOMB_WITHIN or bombs[0][2].burden <= TURN):
        return bombs[0]
    return None


def wins_by_plan(
    hands: Hands, deal: Sequence[Hand], move: Step | None, table: Table | None, leader: int
) -> bool:
    """Whether the first hand goes out first if it makes ``move`` and everyone then follows their plan."""
    held, seat = list(deal), 0
    while True:
        if move:
            if not move[2].size:
                return seat == 0
            held[seat], table, leader = move[2], move[:2], seat
        seat = (seat + 1) % len(held)
        if seat == leader:
            table = None
        shortest = min(hand.size for other, hand in enumerate(held) if other != seat)
        move = planned(hands.unfold(held[seat]), table, shortest)


def _burden_left(step: Step) -> int:
    return step[2].burden


def _rank(step: Step) -> int:
    return step[1]
