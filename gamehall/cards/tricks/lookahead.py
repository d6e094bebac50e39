"""Look ahead in a trick-taking game: playouts on sets of cards, to the end of the deal."""

from functools import cached_property
from itertools import combinations
from random import Random
from typing import Any, NamedTuple

from gamehall.cards.match import Play
from gamehall.cards.moves import Give, PlayCards
from gamehall.cards.tricks.deal import Bid, BlindNil, Deal
from gamehall.cards.tricks.knowledge import Knowledge
from gamehall.cards.tricks.position import Position
from gamehall.cards.tricks.rules import TrickRules
from gamehall.cards.tricks.sets import ABOVE, CARD_OF, SUITS, Cards, each, hand_of, lowest, set_of
from gamehall.moves import Move

STEPS_FOR_A_CARD = 30_000
STEPS_BEFORE_PLAY = 75_000
"""A step is a card in a playout. A gift or a bid comes once a deal and weighs more, so it gets more."""
STRAY_CHANCE = 24
"""Out of 256, that a card in a playout is a random one: real players do not all follow one rule of thumb."""


class World(NamedTuple):
    position: Position[Any]
    luck: bytes
    """A random byte for each card that is still to be played."""


class TrickLookahead:
    def __init__(self, rules: TrickRules[Any], play: Play[Any, Deal], player: int) -> None:
        self._rules, self._play, self._player = rules, play, player
        self._stage = play.deal.stage
        self.steps = STEPS_FOR_A_CARD if self._stage == "playing" else STEPS_BEFORE_PLAY

    @cached_property
    def _knowledge(self) -> Knowledge:
        """Worked out by the process that searches."""
        return Knowledge(self._rules, self._play, self._player)

    def choices(self, rng: Random) -> list[list[Move]]:
        position = self._knowledge.imagine(rng)
        match self._stage:
            case "blind":
                return [[BlindNil(False)], [BlindNil(True)]]
            case "passing":
                return [[Give(hand_of(gift))] for gift in self._gifts(position)]
            case "bidding":
                return [[Bid(tricks)] for tricks in self._bids(position, self._player)]
        return [[PlayCards((CARD_OF[card],)) for card in group] for group in self._cards(position)]

    def imagine(self, rng: Random) -> World:
        position = self._knowledge.imagine(rng)
        return World(position, rng.randbytes(sum(position.hands).bit_count()))

    def play_out(self, world: World, move: Move) -> tuple[float, int]:
        rules, position, luck = self._rules, world.position.copy(), world.luck
        if isinstance(move, PlayCards):
            position.play(set_of(move.cards))
        else:
            self._prepare(position, move)
            position.play(
                rules.quick_card(position, rules.legal_cards(position, position.hands[position.mover]))
            )

        hands, playable, quick_card, play = position.hands, rules.playable, rules.quick_card, position.play
        for chance in luck[1:]:
            cards = playable(position, hands[position.mover])
            if not cards & (cards - 1):
                play(cards)
            elif chance < STRAY_CHANCE:
                play(each(cards)[chance % cards.bit_count()])
            else:
                play(quick_card(position, cards))
        return rules.deal_worth(position, self._player), len(luck)

    def _prepare(self, position: Position[Any], move: Move) -> None:
        """Make the player's move, and by rule of thumb all the others that come before the first lead."""
        rules, deal, player = self._rules, self._play.deal, self._player
        if isinstance(move, Bid):
            position.bids[player] = move.tricks
        elif isinstance(move, BlindNil) and move.yes:
            position.bids[player] = 0
            position.blind += (player,)
        if deal.is_passing:
            hands = position.hands
            gifts = [sum(rules.quick_gift(position, hand)[: deal.gift_size]) for hand in hands]
            if isinstance(move, Give):
                gifts[player] = set_of(move.cards)
            for giver, gift in enumerate(gifts):
                hands[giver] ^= gift
                hands[deal.left_of(giver, deal.gift_distance)] |= gift
            position.mover = rules.first_leader(hands, position.dealer)
        for bidder in position.bidders() if rules.has_bidding else ():
            position.bids[bidder] = self._bids(position, bidder)[0]

    def _gifts(self, position: Position[Any]) -> list[Cards]:
        unwanted = self._rules.quick_gift(position, position.hands[self._player])
        places = sorted(combinations(range(len(unwanted)), self._play.deal.gift_size), key=sum)
        return [sum(unwanted[place] for place in chosen) for chosen in places]

    def _bids(self, position: Position[Any], bidder: int) -> list[int]:
        guess = self._rules.quick_bid(position, position.hands[bidder])
        return sorted(self._rules.open_bids(position, bidder), key=lambda tricks: abs(tricks - guess))

    def _cards(self, position: Position[Any]) -> list[list[Cards]]:
        """Two cards come to the same thing when every card between them lies in a finished trick."""
        rules, turned_up = self._rules, self._play.deal.turned_up
        playable = rules.legal_cards(position, position.hands[self._player])
        gone = sum(position.won) | set_of([turned_up] if turned_up else [])
        alike = playable & ~rules.special_cards
        groups: list[list[Cards]] = []
        for suit in SUITS:
            below = 0
            for card in each(playable & suit):
                if below & alike and card & alike and card == lowest(ABOVE[below] & ~gone):
                    groups[-1].append(card)
                else:
                    groups.append([card])
                below = card
        favourite = rules.quick_card(position, playable)
        groups = [sorted(group, key=lambda card: card != favourite) for group in groups]
        return sorted(groups, key=lambda group: group[0] != favourite)
