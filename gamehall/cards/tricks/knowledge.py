"""What one player knows of the other hands, and deals that agree with it."""

from random import Random
from typing import Any

from msgspec.structs import replace

from gamehall.cards.dealing import share_out
from gamehall.cards.match import Play
from gamehall.cards.tricks.deal import Deal
from gamehall.cards.tricks.position import Position, opening_position
from gamehall.cards.tricks.rules import TrickRules
from gamehall.cards.tricks.sets import Cards, each, hand_of, set_of


class Knowledge:
    """A player, or with None a watcher, knows their own cards, where their gift went, and what was played.

    A played card also tells what its player lacks: any card that would have made it illegal. That finds
    the voids, and whatever else the game's own rules give away.
    """

    def __init__(self, rules: TrickRules[Any], play: Play[Any, Deal], player: int | None) -> None:
        deal = play.deal
        self._deal, self._player = deal, player
        self._position = position = opening_position(play)
        deck = set_of(rules.deck) & ~set_of([deal.turned_up] if deal.turned_up else [])

        lacks: list[set[Cards]] = [set() for _ in play.seats]
        for mover, played in deal.plays():
            card = set_of([played])
            others = deck & ~position.played & ~card
            if position.played and not rules.playable(position, card | others) & card:
                lacks[mover].update(
                    other for other in each(others) if not rules.playable(position, card | other) & card
                )
            position.play(card)
        self._lacks = lacks

        self._known = known = [0] * position.players
        if player is not None and player not in deal.covered:
            known[player] = position.hands[player]
            if player in deal.gifts and not deal.is_passing:
                known[deal.left_of(player, deal.gift_distance)] = (
                    set_of(deal.gifts[player]) & ~position.played
                )
        if not (position.played or deal.is_passing):
            known[deal.leader] |= position.hands[deal.leader] & rules.opening_card
        self._unseen = each(deck & ~position.played & ~sum(known))
        self._missing = [
            hand.bit_count() - part.bit_count() for hand, part in zip(position.hands, known, strict=True)
        ]

    def imagine(self, rng: Random) -> Position[Any]:
        """The position, with hands that this player cannot tell from the real ones."""
        piles = share_out(self._unseen, self._missing, rng, self._lacks)
        position = self._position.copy()
        position.hands = [part + sum(pile) for part, pile in zip(self._known, piles, strict=True)]
        return position

    def redeal(self, rng: Random) -> Deal:
        deal, hands = self._deal, self.imagine(rng).hands
        gifts = {}
        for giver, gift in deal.gifts.items():
            if giver == self._player:
                gifts[giver] = gift
            elif deal.is_passing:
                gifts[giver] = hand_of(sum(rng.sample(each(hands[giver]), len(gift))))
            elif deal.left_of(giver, deal.gift_distance) == self._player:
                gifts[giver] = gift
            if deal.is_passing:
                hands[giver] &= ~set_of(gifts[giver])
        return replace(deal, hands=tuple(map(hand_of, hands)), gifts=gifts)
