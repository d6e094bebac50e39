"""A deal as rules and searches read it: sets of cards, changed in place. It is never stored."""

from typing import Generic

from msgspec import Struct
from msgspec.structs import replace

from gamehall.cards.match import OptionsT, Play
from gamehall.cards.tricks.deal import Deal
from gamehall.cards.tricks.sets import ABOVE, SUIT_OF, SUITS, Cards, set_of


class Position(Struct, Generic[OptionsT], kw_only=True):
    """Lists are by player. A game's rules read it, and only the kit changes it."""

    options: OptionsT
    players: int
    dealer: int
    size: int
    """How many cards each player was dealt."""
    trumps: Cards
    stats: list[dict[str, int]]
    """What the earlier deals of the match have counted. In a duplicate round nothing carries over."""
    hands: list[Cards]
    bids: dict[int, int]
    """Those made so far."""
    blind: tuple[int, ...]
    """Those who bid nil without looking."""
    won: list[Cards]
    """The cards of the tricks that each player has taken."""
    tricks: list[int]
    mover: int
    waiting: int
    """How many play to this trick after the mover."""
    played: Cards = 0
    """Every card so far, with those of this trick."""
    trick: Cards = 0
    led: Cards = 0
    """The whole suit that was led. It is empty when the mover leads."""
    winner: int = 0
    """Who has played the best card of this trick."""
    beating: Cards = 0
    """The cards that would beat that card."""

    def play(self, card: Cards) -> None:
        mover = self.mover
        self.hands[mover] ^= card
        self.played |= card
        self.trick |= card
        if not self.led:
            self.led, self.beating = SUIT_OF[card], card
        if card & self.beating:
            self.winner = mover
            self.beating = ABOVE[card] if card & self.trumps else ABOVE[card] | self.trumps
        if self.waiting:
            self.waiting -= 1
            self.mover = (mover + 1) % self.players
        else:
            self.mover = self.winner
            self.won[self.winner] |= self.trick
            self.tricks[self.winner] += 1
            self.trick = self.led = self.beating = 0
            self.waiting = self.players - 1

    def copy(self) -> "Position[OptionsT]":
        return replace(
            self, hands=self.hands[:], bids=self.bids.copy(), won=self.won[:], tricks=self.tricks[:]
        )

    def bidders(self) -> list[int]:
        """Those who have yet to bid, in turn from the dealer's left."""
        in_turn = [(self.dealer + places) % self.players for places in range(1, self.players + 1)]
        return [player for player in in_turn if player not in self.bids]


def opening_position(play: Play[OptionsT, Deal]) -> Position[OptionsT]:
    """The deal before its first card. A gift that has not arrived is still its giver's."""
    deal, players = play.deal, len(play.seats)
    hands = [set_of(hand) for hand in deal.hands]
    for player, card in deal.plays():
        hands[player] |= set_of([card])
    for player, gift in deal.gifts.items() if deal.is_passing else ():
        hands[player] |= set_of(gift)
    return Position(
        options=play.options,
        players=players,
        dealer=play.dealer,
        size=hands[0].bit_count(),
        trumps=0 if deal.trump_suit is None else SUITS[deal.trump_suit],
        stats=[{} if play.is_duplicate else play.stats.get(seat, {}) for seat in play.seats],
        hands=hands,
        bids=dict(deal.bids or {}),
        blind=deal.blind,
        won=[0] * players,
        tricks=[0] * players,
        mover=deal.tricks[0].leader if deal.tricks else deal.leader,
        waiting=players - 1,
    )


def position_of(play: Play[OptionsT, Deal]) -> Position[OptionsT]:
    position = opening_position(play)
    for _, card in play.deal.plays():
        position.play(set_of([card]))
    return position
