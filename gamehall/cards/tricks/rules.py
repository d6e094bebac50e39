"""What the author of a trick-taking game may write. The defaults are a game for tricks, with no trumps."""

from collections.abc import Sequence
from typing import ClassVar

from gamehall.cards.deck import Card, Hand
from gamehall.cards.game import CardGame
from gamehall.cards.match import Dealing, OptionsT
from gamehall.cards.tricks import tactics
from gamehall.cards.tricks.deal import Deal
from gamehall.cards.tricks.position import Position
from gamehall.cards.tricks.sets import EVERY_CARD, Cards, each
from gamehall.refusal import Refusal


class TrickRules(CardGame[OptionsT, Deal]):
    """The deck is the usual one, or part of it. Aces are high, and the highest trump or card led wins."""

    trumps: ClassVar[Cards] = 0
    """A suit that is always trumps."""
    opening_card: ClassVar[Cards] = 0
    """Its holder leads it to the first trick. Otherwise the dealer's left leads any card."""
    gift_size: ClassVar[int] = 3
    has_bidding: ClassVar[bool] = False
    has_nil: ClassVar[bool] = False
    """A bid of 0 is called nil."""
    special_cards: ClassVar[Cards] = EVERY_CARD
    """Those that a rule singles out. Of two others that are neighbours in a suit, the search tries one."""

    # Dealing.

    def hand_size(self, dealing: Dealing[OptionsT]) -> int:
        return len(self.deck) // dealing.players

    def turn_up(self, dealing: Dealing[OptionsT], stock: Hand) -> Card | None:
        """The card, of those left over, whose suit is trumps in this deal."""
        return None

    def gift_distance(self, dealing: Dealing[OptionsT]) -> int:
        """How many places to the left everybody gives cards in this deal. With 0, nobody does."""
        return 0

    def offers_blind_nil(self, options: OptionsT) -> bool:
        return False

    # Bidding and playing.

    def open_bids(self, position: Position[OptionsT], player: int) -> Sequence[int]:
        return range(position.size + 1)

    def why_not_bid(self, position: Position[OptionsT], player: int) -> Refusal:
        """Why a bid that is within the hand's size is not open."""
        return Refusal("illegal_move", "you cannot make that bid")

    def playable(self, position: Position[OptionsT], hand: Cards) -> Cards:
        """The cards of this hand that the mover may play, and never none.

        The kit also asks about hands that nobody holds, to learn what a played card gives away.
        """
        return hand & position.led or hand

    def why_not_playable(self, position: Position[OptionsT]) -> Refusal:
        """Why the mover's card is not playable, when it is not for failing to follow suit."""
        return Refusal("illegal_move", "you cannot play that card now")

    # Scoring.

    def card_points(self, options: OptionsT, won: Cards) -> int | None:
        """What these cards count, in a game where cards do. The table shows it as they are taken."""
        return None

    def score(self, position: Position[OptionsT]) -> list[int]:
        """Each player's points for the finished deal: those of their cards, or else one a trick."""
        counted = [self.card_points(position.options, won) for won in position.won]
        return [
            tricks if points is None else points
            for points, tricks in zip(counted, position.tricks, strict=True)
        ]

    def count_stats(self, position: Position[OptionsT], player: int) -> dict[str, int]:
        """What the finished deal adds to a player's statistics, beside `tricks`."""
        return {}

    # Rules of thumb. They are the easy bot, the clock's move, and everybody's play in the search's playouts.

    def quick_card(self, position: Position[OptionsT], playable: Cards) -> Cards:
        if self.has_bidding:
            wants_trick = position.tricks[position.mover] < position.bids[position.mover]
        else:
            wants_trick = not self.lowest_wins
        return tactics.take(position, playable) if wants_trick else tactics.duck(position, playable)

    def quick_bid(self, position: Position[OptionsT], hand: Cards) -> float:
        """About how many tricks to bid. The nearest open bid is made."""
        return tactics.likely_tricks(position, hand)

    def quick_gift(self, position: Position[OptionsT], hand: Cards) -> list[Cards]:
        """The cards of the hand, with the best to give away first."""
        return each(hand)[::-1] if self.lowest_wins else each(hand)

    def deal_worth(self, position: Position[OptionsT], player: int) -> float:
        """What the search makes of a finished deal. More is better."""
        return self.worth_of_points(self.score(position), player)

    # What follows from the hooks.

    def legal_cards(self, position: Position[OptionsT], hand: Cards) -> Cards:
        is_opening = not position.played and hand & self.opening_card
        return self.opening_card if is_opening else self.playable(position, hand)

    def first_leader(self, hands: Sequence[Cards], dealer: int) -> int:
        holders = (player for player, hand in enumerate(hands) if hand & self.opening_card)
        return next(holders, (dealer + 1) % len(hands))
