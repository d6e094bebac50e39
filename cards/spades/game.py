"""Spades: partners bid the tricks that they will take together, and spades are always trumps."""

from collections.abc import Sequence
from typing import Any

from cards.spades.options import Options
from gamehall import Measure, Refusal, Size
from gamehall.cards import Hand, Play
from gamehall.cards.tricks import (
    SPADES,
    Cards,
    Position,
    TrickGame,
    cards,
    duck,
    highest,
    likely_tricks,
    spare,
    take,
)

NIL, BLIND_NIL = 100, 200
BAG_LIMIT, BAG_PENALTY = 10, 100
FLOOR = -200
HONOURS = cards("J♠ Q♠ K♠ A♠")


class Spades(TrickGame[Options]):
    id = "spades"
    size = Size(4, 4)
    options_type = Options
    measure = Measure("points", mistake=15, blunder=50)
    teams = (1, 2)
    trumps = SPADES
    has_bidding = has_nil = True
    special_cards = 0

    def target(self, options: Options) -> int:
        return options.target

    def has_reached_end(self, play: Play[Options, Any]) -> bool:
        low, high = min(play.totals.values()), max(play.totals.values())
        return low != high and (high >= play.options.target or low <= FLOOR)

    def offers_blind_nil(self, options: Options) -> bool:
        return options.blind_nil

    def open_bids(self, position: Position[Options], player: int) -> range:
        return range(position.size - position.bids.get(partner_of(player), 0) + 1)

    def why_not_bid(self, position: Position[Options], player: int) -> Refusal:
        return Refusal(
            "illegal_move", "you and your partner may bid at most %(most)s together", most=position.size
        )

    def playable(self, position: Position[Options], hand: Cards) -> Cards:
        if position.led or position.played & SPADES:
            return hand & position.led or hand
        return hand & ~SPADES or hand

    def why_not_playable(self, position: Position[Options]) -> Refusal:
        return Refusal("illegal_move", "spades cannot be led until one has been played")

    def score(self, position: Position[Options]) -> list[int]:
        return 2 * [side_score(position, 0), side_score(position, 1)]

    def count_stats(self, position: Position[Options], player: int) -> dict[str, int]:
        return {"bags": max(0, overtricks(position, player)), "nils": int(is_on_nil(position, player))}

    def match_view(self, play: Play[Options, Any], hands: Sequence[Hand]) -> dict[str, Any]:
        """The view's bags are those that a side carries towards the penalty: in a duplicate round, none."""
        view = super().match_view(play, hands)
        if play.is_duplicate:
            view["stats"] = {seat: stats | {"bags": 0} for seat, stats in play.stats.items()}
        return view

    # How the bot thinks.

    def deal_worth(self, position: Position[Options], player: int) -> float:
        """Each bag is charged its share of the penalty at once, since the search sees no later deal."""
        each_bag = BAG_PENALTY / BAG_LIMIT if position.options.bag_penalty else 0
        ours, theirs = (
            bid_points(position, side) - each_bag * max(0, overtricks(position, side))
            for side in (player, (player + 1) % 4)
        )
        return ours - theirs

    def quick_bid(self, position: Position[Options], hand: Cards) -> float:
        """A little under the likely tricks, as a bag costs much less than a failed bid."""
        likely = likely_tricks(position, hand)
        is_hopeless = likely < 1 and not hand & HONOURS
        return 0 if is_hopeless and position.size == 13 else max(1, likely - 0.3)

    def quick_card(self, position: Position[Options], playable: Cards) -> Cards:
        player, partner = position.mover, partner_of(position.mover)
        partner_wins = position.led and position.winner == partner
        if is_on_nil(position, player):
            return duck(position, playable)
        if is_on_nil(position, partner) and (partner_wins or position.waiting > 1):
            cover = highest(playable & position.beating or playable)
            return cover if playable & position.led else take(position, playable)
        if position.led and not partner_wins and is_on_nil(position, position.winner):
            return duck(position, playable)

        tricks_after_this = position.hands[player].bit_count() - 1
        can_set_rivals = 0 < tricks_after_this <= tricks_needed(position, (player + 1) % 4)
        if tricks_needed(position, player) <= 0 and not can_set_rivals:
            return duck(position, playable)
        can_be_beaten = position.waiting and position.beating & position.led & ~position.played
        return spare(position, playable) if partner_wins and not can_be_beaten else take(position, playable)


def partner_of(player: int) -> int:
    return (player + 2) % 4


def is_on_nil(position: Position[Options], player: int) -> bool:
    """Whether they bid nil, and have taken no trick yet."""
    return not (position.bids[player] or position.tricks[player])


def tricks_needed(position: Position[Options], player: int) -> int:
    bids, tricks, partner = position.bids, position.tricks, partner_of(player)
    return bids[player] + bids[partner] - tricks[player] - tricks[partner]


def overtricks(position: Position[Options], player: int) -> int:
    """How far the player's side is above its bid, or below."""
    counts_nil = position.options.nil_tricks_count
    side = (player, partner_of(player))
    return sum(
        [position.tricks[each] - position.bids[each] for each in side if position.bids[each] or counts_nil]
    )


def bid_points(position: Position[Options], player: int) -> int:
    """What the player's side scores for the deal, but for any penalty for bags."""
    side = (player, partner_of(player))
    bid, over = sum([position.bids[each] for each in side]), overtricks(position, player)
    points = 10 * bid + over if over >= 0 else -10 * bid
    for each in side:
        if not position.bids[each]:
            stake = BLIND_NIL if each in position.blind else NIL
            points += -stake if position.tricks[each] else stake
    return points


def side_score(position: Position[Options], player: int) -> int:
    bags = position.stats[player].get("bags", 0) % BAG_LIMIT + max(0, overtricks(position, player))
    penalty = BAG_PENALTY * (bags // BAG_LIMIT) if position.options.bag_penalty else 0
    return bid_points(position, player) - penalty


GAME = Spades()
