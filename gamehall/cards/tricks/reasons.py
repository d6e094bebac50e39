"""Why a move is good in a trick-taking game, from the player's own hand and the cards that have been seen."""

from collections.abc import Iterator
from typing import Any

from gamehall.cards.deck import ACE, KING
from gamehall.cards.match import Play
from gamehall.cards.moves import Give, PlayCards
from gamehall.cards.tricks.deal import Bid, Deal
from gamehall.cards.tricks.position import position_of
from gamehall.cards.tricks.rules import TrickRules
from gamehall.cards.tricks.sets import ABOVE, CARD_OF, SUIT_OF, SUITS, Cards, each, hand_of, highest, set_of
from gamehall.evaluation import Reason
from gamehall.moves import Move


class Reasons:
    """Each method yields what is true of a move, the weightiest first. ``other`` is 0 for no other move."""

    def __init__(self, rules: TrickRules[Any], play: Play[Any, Deal], player: int) -> None:
        self._rules, self._play, self._player = rules, play, player
        self._position = position = position_of(play)
        self._hand = position.hands[player]
        self._unseen = set_of(rules.deck) & ~position.played & ~self._hand
        bid, tricks = position.bids.get(player), position.tricks[player]
        # With a partner, a bid that is made is no reason to lose a trick: the partner's may not be.
        self._avoids_tricks = rules.lowest_wins or (bid == tricks and (bid == 0 or not play.sides))
        self._tricks_needed = 0 if bid is None else max(0, bid - tricks)

    def first(self, move: Move, instead_of: Move | None) -> Reason | None:
        other = set_of(instead_of.cards) if isinstance(instead_of, Give | PlayCards) else 0
        match move:
            case Give(cards):
                return next(self._for_giving(set_of(cards), other), None)
            case PlayCards(cards) if self._position.led:
                return next(self._for_following(set_of(cards), other), None)
            case PlayCards(cards):
                return next(self._for_leading(set_of(cards), other), None)
            case Bid():
                tops = sum(card.value in (KING, ACE) for card in hand_of(self._hand))
                trumps = (self._hand & self._position.trumps).bit_count()
                return Reason("strength", {"count": tops, "trumps": trumps})
        return None

    def _points(self, cards: Cards) -> int:
        return self._rules.card_points(self._play.options, cards) or 0

    def _for_giving(self, gift: Cards, other: Cards) -> Iterator[Reason]:
        for card in each(gift & ~other):
            if self._rules.lowest_wins and self._points(card) > 1:
                yield Reason("gives_points", {"cards": hand_of(card), "count": self._points(card)})
        for number, suit in enumerate(SUITS):
            held = self._hand & suit
            if held and not held & ~gift and held & ~other:
                yield Reason("makes_void", {"suit": number})
        high = tuple(card for card in hand_of(gift & ~other) if KING - 1 <= card.value <= ACE)
        if self._rules.lowest_wins and high:
            yield Reason("gives_high", {"cards": high})

    def _for_following(self, card: Cards, other: Cards) -> Iterator[Reason]:
        position, seats, sides = self._position, self._play.seats, self._play.sides
        beats, other_beats = card & position.beating, other & position.beating
        playable = self._rules.legal_cards(position, self._hand)
        if self._avoids_tricks:
            yield from self._for_avoiding(card, other, playable)
        elif beats:
            if not other_beats and self._tricks_needed:
                yield Reason("takes_needed", {"count": self._tricks_needed})
            elif not other_beats and not position.waiting:
                yield Reason("takes")
            elif other_beats and card < other and not position.waiting:
                yield Reason("keeps_cards", {"cards": hand_of(other)})
        elif sides and sides[seats[position.winner]] == sides[seats[self._player]]:
            if other_beats or not other:
                yield Reason("partner_wins", {"seat": seats[position.winner]})
        elif other and (other > card or other & position.trumps):
            yield Reason("keeps_cards", {"cards": hand_of(other)})
        elif not other and not playable & position.beating:
            yield Reason("cannot_win")

    def _for_avoiding(self, card: Cards, other: Cards, playable: Cards) -> Iterator[Reason]:
        position = self._position
        if card & position.beating:
            is_free = (
                self._rules.lowest_wins and not position.waiting and not self._points(position.trick | card)
            )
            if is_free and card > other:
                yield Reason("free_trick")
            return
        if other & position.beating:
            cost = self._points(position.trick | other)
            if cost > 0 and not position.waiting:
                yield Reason("costs_points", {"cards": hand_of(other), "count": cost})
            yield Reason("ducks" if self._rules.lowest_wins else "ducks_for_bid")
        if self._rules.lowest_wins and self._points(card) > max(0, self._points(other)):
            yield Reason("unloads", {"count": self._points(card)})
        losing = playable & ~position.beating
        if card > other > 0 and CARD_OF[card].value != CARD_OF[other].value:
            yield Reason("sheds_high")
        if not other and card == highest(losing) != losing:
            yield Reason("highest_loser")
        if not other:
            yield Reason("ducks" if self._rules.lowest_wins else "ducks_for_bid")

    def _for_leading(self, card: Cards, other: Cards) -> Iterator[Reason]:
        suit = CARD_OF[card].suit
        left = self._unseen & SUIT_OF[card]
        if other and not self._void_in(suit) and (void := self._void_in(CARD_OF[other].suit)):
            if self._rules.lowest_wins:
                yield Reason("void_discards", {"seat": void, "suit": CARD_OF[other].suit})
            elif self._position.trumps & ~SUIT_OF[other] and not self._avoids_tricks:
                yield Reason("void_trumps", {"seat": void, "suit": CARD_OF[other].suit})
        if self._avoids_tricks:
            if other and not ABOVE[other] & self._unseen and ABOVE[card] & self._unseen:
                yield Reason("other_is_top", {"cards": hand_of(other)})
            if left and not left & ~ABOVE[card]:
                yield Reason("is_bottom", {"suit": suit})
            if self._hand & SUIT_OF[card] == card:
                yield Reason("makes_void", {"suit": suit})
            if other and SUIT_OF[other] == SUIT_OF[card] and card < other:
                yield Reason("lower_lead")
        elif not ABOVE[card] & self._unseen and not (other and not ABOVE[other] & self._unseen):
            yield Reason("is_top", {"suit": suit})

    def _void_in(self, suit: int) -> str | None:
        """An opponent who has failed to follow this suit."""
        play, own_side = self._play, self._play.sides.get(self._play.seats[self._player])
        for trick in play.deal.tricks:
            for places, card in enumerate(trick.cards if trick.cards[0].suit == suit else ()):
                player = play.deal.left_of(trick.leader, places)
                is_opponent = player != self._player and play.sides.get(play.seats[player], "") != own_side
                if card.suit != suit and is_opponent:
                    return play.seats[player]
        return None
