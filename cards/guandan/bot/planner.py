"""The planner: a player's moves, most promising first. The first of them is the easy level's choice."""

from collections import Counter
from functools import cached_property

from cards.guandan import rules
from cards.guandan.bot import tactics
from cards.guandan.bot.plan import BOMB, FULL_HOUSE, GROUP_OF, PAIR, Split, split
from cards.guandan.bot.tactics import Action
from cards.guandan.cards import PLAYERS, natural, partner_of, power, wild_card
from cards.guandan.combinations import BOMBS, Combination, PlayAs, height, plays
from cards.guandan.deal import Deal
from gamehall import Move
from gamehall.cards import ACE, Card, Give, Hand, Pass, without
from gamehall.cards.climbing import Holding

LAST_CHANCE = 2
"""Against a rival with so few cards, the planner breaks up its plan rather than pass."""
TOO_LONG_TO_BOMB = 15
"""A rival with more cards than these is bombed only by a hand that is nearly out itself."""


def action_of(made: Combination, level: int) -> Action:
    return GROUP_OF[made.reading.type], height(made.reading, len(made.cards), level)


def planned_move(deal: Deal, player: int) -> Move:
    planner = Planner(deal, player)
    return move_for(planner.choice()) if deal.stage == "playing" else planner.gifts()[0]


def move_for(made: Combination | None) -> Move:
    return PlayAs(made.cards, made.reading) if made else Pass()


class Planner:
    """It reads the player's own hand, the trick, and how many cards each of the others holds."""

    def __init__(self, deal: Deal, player: int) -> None:
        self._deal, self._player, self._level = deal, player, deal.level
        self._left = [len(hand) for hand in deal.hands]
        self._split = split(deal.hands[player], deal.level)
        kept = {(run.suit, place) for run in self._split.runs for place in run.places}
        copies = Counter[Card]()

        def is_in_a_flush(card: Card) -> bool:
            copies[card] += 1
            return copies[card] == 1 and (card.suit, natural(card.value)) in kept

        # Plays take the earlier cards of a value first, and so spare the straight flushes.
        self._hand = tuple(sorted(deal.hands[player], key=is_in_a_flush))

    def after(self, cards: Hand) -> Split:
        return split(without(self._hand, cards), self._level)

    def gifts(self) -> list[Move]:
        """By what the hand misses least. A rival gets a low card, and a partner a higher one."""
        deal, player = self._deal, self._player
        is_for_partner = deal.tribute and deal.tribute.yet_to_return.get(player) == partner_of(player)

        def loss(card: Card) -> float:
            return self.after((card,)).burden - (0.1 * natural(card.value) if is_for_partner else 0)

        return [Give((card,)) for card in sorted(rules.givable(deal, player), key=loss)]

    @cached_property
    def _plays(self) -> list[Combination]:
        return list(plays(self._hand, self._level, self._deal.to_beat))

    def choice(self) -> Combination | None:
        """None is a pass."""
        if not self._plays:
            return None
        if len((longest := max(reversed(self._plays), key=lambda made: len(made.cards))).cards) == len(
            self._hand
        ):
            return longest
        plan = [heights.copy() for heights in self._split.plan]
        top, table = self._deal.top, self._deal.to_beat
        if top and table:
            action = tactics.answer(plan, self._player, self._left, top.player, action_of(table, self._level))
            is_rival = top.player != partner_of(self._player)
            if action is None and not (is_rival and 0 < self._left[top.player] <= LAST_CHANCE):
                return None
        else:
            action = tactics.lead(plan, self._player, self._left)
        made = next((made for made in self._plays if action_of(made, self._level) == action), None)
        if made and action and action[0] == FULL_HOUSE:
            return self._with_pair(made, self._split.plan[PAIR][0])
        return made or self._ranked()[0]

    def others(self) -> list[Combination]:
        """The plays that are worth a search, by the plan that each leaves. That is one bomb at most."""
        top, ranked, plan = self._deal.top, self._ranked(), self._split.plan
        partner, turns = partner_of(self._player), tactics.turns_of(plan)
        if top and top.player == partner:
            return [made for made in ranked if self._may_top_partner(made)]
        if not top and tactics.should_feed(self._player, self._left) and turns > 2:
            return [made for made in ranked if len(made.cards) <= self._left[partner]]
        is_early = top and self._left[top.player] > TOO_LONG_TO_BOMB and turns > len(plan[BOMB]) + 2
        saved = [made for made in ranked if made.reading.type in BOMBS][0 if is_early else 1 :]
        return [made for made in ranked if made not in saved]

    def _ranked(self) -> list[Combination]:
        return sorted(self._plays, key=lambda made: self.after(made.cards).burden)

    def _may_top_partner(self, made: Combination) -> bool:
        """Only a play that may not hold is ever topped: to lose small cards, or to keep the next rival in."""
        table, (group, own) = self._deal.to_beat, action_of(made, self._level)
        if table is None or group == BOMB:
            return False
        partners = action_of(table, self._level)
        is_needed = self._left[(self._player + 1) % PLAYERS] == len(table.cards) and partners[1] < ACE
        return is_needed or tactics.is_cheap(self._player, self._left, partners, own)

    def _with_pair(self, house: Combination, pair_height: int) -> Combination:
        """The full house with the pair that the plan has for it."""
        value = next(
            (card.value for card in self._hand if power(card.value, self._level) == pair_height), None
        )
        if value is None or value == house.reading.rank:
            return house
        cards = Holding(self._hand, wild_card(self._level).__eq__).make(
            (*[house.reading.rank] * 3, value, value)
        )
        return house._replace(cards=cards) if cards else house
