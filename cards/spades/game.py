"""Spades: partners bid the tricks that they will take together, and spades are always trumps."""

from typing import Any

from cards.spades.options import Options
from gamehall import Refusal, Size
from gamehall.cards import Play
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
        made_nil = position.bids[player] == position.tricks[player] == 0
        return {"bags": max(0, overtricks(position, player)), "nils": int(made_nil)}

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
        player, bids, tricks = position.mover, position.bids, position.tricks
        partner = partner_of(player)
        if not (bids[player] or tricks[player]):
            return duck(position, playable)
        is_partners = position.led and position.winner == partner
        if not (bids[partner] or tricks[partner]) and (is_partners or position.waiting > 1):
            return (
                highest(playable & position.beating or playable)
                if playable & position.led
                else take(position, playable)
            )
        if position.led and not (is_partners or bids[position.winner] or tricks[position.winner]):
            return duck(position, playable)  # leave the trick to a rival who bid nil
        left, right = (player + 1) % 4, player - 1
        we_need = bids[player] + bids[partner] - tricks[player] - tricks[partner]
        they_need = bids[left] + bids[right % 4] - tricks[left] - tricks[right]
        if we_need <= 0 and not 0 < position.hands[player].bit_count() - 1 <= they_need:
            return duck(position, playable)
        is_safe = is_partners and (
            not position.waiting or not position.beating & position.led & ~position.played
        )
        return spare(position, playable) if is_safe else take(position, playable)


def partner_of(player: int) -> int:
    return (player + 2) % 4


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
