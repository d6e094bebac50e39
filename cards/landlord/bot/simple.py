"""The easy level: it bids by its high cards, follows its hand's plan, and never beats its partner."""

from cards.doudizhu_kit.combinations import Values
from cards.doudizhu_kit.hands import Hands, group_of
from cards.doudizhu_kit.plan import planned
from cards.landlord.combinations import combinations_in
from cards.landlord.sight import Sight
from gamehall.cards import ACE


def bid(hand: Values, earlier: tuple[int, ...]) -> int:
    points = min(3, sum(value - ACE for value in hand if value > ACE) // 2)
    return points if points > max(earlier, default=0) else 0


def choose(sight: Sight) -> Values:
    """The values to play; none for a pass."""
    hands, to_beat = Hands(combinations_in), sight.to_beat
    table = (group_of(to_beat), to_beat.rank) if to_beat else None
    step = planned(hands.unfold(hands.of(sight.hand)), table, min(sight.rival_counts))
    if step is None or (sight.position and sight.leader and step[2].size):
        return ()
    return step[3].values
