"""Oh Hell: take exactly as many tricks as you bid, with hands that shrink and grow."""

from collections.abc import Mapping
from typing import Any

from cards.ohhell.options import Options
from gamehall import Evaluation, Measure, Move, Refusal, Size, Table
from gamehall.cards import DECK, Card, Dealing, Hand
from gamehall.cards.tricks import Cards, Position, TrickGame, cards, duck, highest, spare, take

EXACT_BID = 10
KING_UP = cards("K♥ K♦ K♣ K♠ A♥ A♦ A♣ A♠")
TEN_UP = KING_UP | cards("10♥ 10♦ 10♣ 10♠ J♥ J♦ J♣ J♠ Q♥ Q♦ Q♣ Q♠")
SEARCH_EFFORT = 3
"""A deal turns on one trick too many or too few, so it takes more playouts to tell two choices apart."""


class OhHell(TrickGame[Options]):
    id = "ohhell"
    size = Size(3, 7)
    options_type = Options
    measure = Measure("points", mistake=0.8, blunder=5)
    secret_options = ("deal", "trump")
    has_bidding = True
    special_cards = 0

    def configure(
        self, raw: Mapping[str, object], least: int | None, most: int | None
    ) -> tuple[Size, Options]:
        size, options = super().configure(raw, least, most)
        trump, hands = options.trump, options.deal
        if trump and (not hands or trump not in DECK or any(trump in hand for hand in hands)):
            raise Refusal("invalid_message", "trump goes with a deal, and must be a card that no hand holds")
        return size, options

    def usual_deals(self, options: Options, players: int) -> int:
        return len(hand_sizes(options, players))

    def hand_size(self, dealing: Dealing[Options]) -> int:
        sizes = hand_sizes(dealing.options, dealing.players)
        # A zigzag ends on the size that it began with, which a longer match does not deal twice in a row.
        lap = sizes if dealing.options.order == "down" else sizes[:-1] or sizes
        return lap[(dealing.number - 1) % len(lap)]

    def turn_up(self, dealing: Dealing[Options], stock: Hand) -> Card | None:
        return (dealing.options.trump if dealing.set_up else None) or next(iter(stock), None)

    def open_bids(self, position: Position[Options], player: int) -> list[int]:
        is_hooked = position.options.hook and player == position.dealer
        return [bid for bid in range(position.size + 1) if not (is_hooked and bid == unclaimed(position))]

    def why_not_bid(self, position: Position[Options], player: int) -> Refusal:
        return Refusal(
            "illegal_move",
            "the dealer may not bid %(bid)s, which would make the bids add up to the tricks",
            bid=unclaimed(position),
        )

    def score(self, position: Position[Options]) -> list[int]:
        if_missed = position.options.miss_scores_tricks
        return [
            tricks + EXACT_BID if tricks == position.bids[player] else tricks if if_missed else 0
            for player, tricks in enumerate(position.tricks)
        ]

    def count_stats(self, position: Position[Options], player: int) -> dict[str, int]:
        return {"exactBids": int(position.tricks[player] == position.bids[player])}

    # How the bot thinks.

    def evaluate(
        self, table: Table[Options, Any], seat: str, seed: int, budget: float = 1, also: Move | None = None
    ) -> Evaluation | None:
        """A review's budget, which is above a bot's already, is not multiplied."""
        return super().evaluate(table, seat, seed, max(budget, SEARCH_EFFORT * min(budget, 1)), also)

    def quick_card(self, position: Position[Options], playable: Cards) -> Cards:
        """Take the tricks of the bid with the cards that would otherwise take one too many."""
        needed = position.bids[position.mover] - position.tricks[position.mover]
        if not needed:
            return duck(position, playable)
        if needed < 0:  # the bid is lost, and every further trick is a point
            return take(position, playable)
        if not position.led:
            return highest(playable & ~position.trumps or playable)
        surplus = winners_in(position.hands[position.mover], position.trumps) - needed
        if winning := playable & position.beating:
            return highest(winning) if needed == 1 or surplus > 0 else take(position, playable)
        return duck(position, playable) if surplus > 0.5 else spare(position, playable)


def winners_in(hand: Cards, trumps: Cards) -> float:
    """About how many tricks these cards will take, wanted or not."""
    held = hand & trumps
    return (held.bit_count() + (held & TEN_UP).bit_count()) / 2 + 0.7 * (hand & ~trumps & KING_UP).bit_count()


def hand_sizes(options: Options, players: int) -> list[int]:
    """For each deal of a whole match. One card is always left to turn up."""
    up = list(range(1, min(options.max_cards, (len(DECK) - 1) // players) + 1))
    down = up[::-1]
    return {"downUp": down + up[1:], "upDown": up + down[1:], "down": down}[options.order]


def unclaimed(position: Position[Options]) -> int:
    return position.size - sum(position.bids.values())


GAME = OhHell()
