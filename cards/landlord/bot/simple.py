"""The easy level: it bids by its high cards, follows its hand's plan, and never beats its partner."""

from cards.doudizhu_kit.combinations import Tier, Values, beats
from cards.doudizhu_kit.hands import Hands, group_of
from cards.doudizhu_kit.plan import BOMB_WITHIN, planned
from cards.doudizhu_kit.plays import cards_for, values_of
from cards.landlord import wilds
from cards.landlord.combinations import classify, combinations_in
from cards.landlord.moves import HIGHEST_BID, Bid, Call, Double
from cards.landlord.sight import Auction, Sight
from cards.landlord.wilds import Laid
from gamehall import Move
from gamehall.cards import ACE, SMALL_JOKER


def bid(auction: Auction) -> Move:
    points = _strength(auction.hand)
    if auction.robs:
        return Call(points > sum(auction.bids))
    return Bid(points if points > max(auction.bids, default=0) else 0)


def double(sight: Sight) -> Move:
    return Double(_strength(sight.hand) == HIGHEST_BID)


def _strength(hand: Values) -> int:
    return min(HIGHEST_BID, sum(value - ACE for value in hand if value > ACE) // 2)


def choose(sight: Sight) -> Laid | None:
    """None is a pass."""
    laid = _by_plan(sight)
    if sight.wild:
        laid = _with_wilds(sight, sight.wild, laid)
    is_partners_lead = sight.position and sight.leader
    return None if laid and is_partners_lead and len(laid.cards) < len(sight.cards) else laid


def _by_plan(sight: Sight) -> Laid | None:
    """The plan takes wild cards at face value."""
    hands, table = Hands(combinations_in), None
    if to_beat := sight.to_beat:
        rank = {Tier.SOFT: 0, Tier.NATURAL: to_beat.rank, Tier.ALL_WILD: SMALL_JOKER}[to_beat.tier]
        table = (group_of(to_beat), rank)
    step = planned(hands.unfold(hands.of(sight.hand)), table, min(sight.rival_counts))
    values = step[3].values if step else ()
    made = classify(values)
    return Laid(cards_for(values, sight.cards), values, made) if made else None


def _with_wilds(sight: Sight, wild: int, by_plan: Laid | None) -> Laid | None:
    """Wild cards are spent to go out, or to stop a rival who nearly has."""
    to_beat = sight.to_beat
    plays = [
        each for each in wilds.plays(sight.cards, wild) if not to_beat or beats(each.combination, to_beat)
    ]
    if out := next((each for each in plays if len(each.cards) == len(sight.cards)), None):
        return out
    if by_plan or min(sight.rival_counts) > BOMB_WITHIN:
        return by_plan
    return min(plays, key=lambda each: values_of(each.cards).count(wild), default=None)
