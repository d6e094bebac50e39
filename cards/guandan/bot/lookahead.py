"""Look ahead in Guandan: every imagined hand is planned once, and playouts follow the tactics to the end."""

from functools import cached_property
from random import Random

from cards.guandan import rules
from cards.guandan.bot.guessing import Guesser
from cards.guandan.bot.plan import Plan, split
from cards.guandan.bot.planner import Planner, action_of, move_for
from cards.guandan.bot.tactics import Action, answer, lead, size_of
from cards.guandan.cards import PLAYERS
from cards.guandan.combinations import PlayAs
from cards.guandan.deal import Deal
from cards.guandan.ladder import levels_won
from gamehall import Move

MOST_OTHERS = 5
CARDS_FOR_A_DRAW = 22
"""For each so many cards that the others have played, a world is drawn once more, and the tidiest is kept."""
STEPS_FOR_A_CARD = 3
"""A step is a turn in a playout. Dealing and planning a card of an imagined hand takes about three."""


class GuandanLookahead:
    steps = 140_000

    def __init__(self, deal: Deal, player: int) -> None:
        self._deal, self._player = deal, player
        self._after: dict[Move, tuple[Plan, Action | None]] = {}
        self._unpaid_steps = 0

    # Both are worked out by the process that searches.

    @cached_property
    def _planner(self) -> Planner:
        return Planner(self._deal, self._player)

    @cached_property
    def _guesser(self) -> Guesser:
        return Guesser(self._deal, self._player)

    def choices(self, rng: Random) -> list[list[Move]]:
        if self._deal.stage != "playing":
            return [[gift] for gift in self._planner.gifts()]
        favourite = self._planner.choice()
        found = [favourite, *[None] * bool(self._deal.trick), *self._planner.others()[:MOST_OTHERS]]
        return [[move_for(made)] for made in dict.fromkeys(found)]

    def imagine(self, rng: Random) -> list[Plan]:
        """What players keep to the end fits together better than any deal of the unseen cards does."""
        deal, player = self._deal, self._player
        played = sum(len(step.cards) for step in deal.history if step.player != player)
        draws = []
        for _ in range(1 + played // CARDS_FOR_A_DRAW):
            hands = self._guesser.imagine(rng)
            hands[player] = []
            self._unpaid_steps += STEPS_FOR_A_CARD * sum(map(len, hands))
            draws.append([split(hand, deal.level) for hand in hands])
        return [each.plan for each in min(draws, key=lambda draw: sum([each.burden for each in draw]))]

    def play_out(self, world: list[Plan], move: Move) -> tuple[float, int]:
        deal, player = self._deal, self._player
        own, action = self._after.get(move) or self._after.setdefault(move, self._make(move))
        plans = [
            [heights.copy() for heights in (own if each == player else plan)]
            for each, plan in enumerate(world)
        ]
        left, out = [len(hand) for hand in deal.hands], list(deal.out)
        steps, self._unpaid_steps = self._unpaid_steps, 0
        maker = mover = player
        if action is None and deal.top and deal.to_beat:
            maker, table = deal.top.player, action_of(deal.to_beat, deal.level)
        while True:
            if action:
                maker, table = mover, action
                left[mover] -= size_of(*action)
                if not left[mover]:
                    out.append(mover)
                    if not left[mover ^ 2]:
                        return levels_won(out) * (-1 if (out[0] - player) % 2 else 1), steps + 1
            steps += 1
            mover = (mover + 1) % PLAYERS
            if mover == maker:
                mover = mover if left[mover] else mover ^ 2
                action = lead(plans[mover], mover, left)
            else:
                action = answer(plans[mover], mover, left, maker, table) if left[mover] else None

    def _make(self, move: Move) -> tuple[Plan, Action | None]:
        if not isinstance(move, PlayAs):
            return self._planner.after(()).plan, None
        made = rules.read(self._deal, self._player, move)
        return self._planner.after(made.cards).plan, action_of(made, self._deal.level)
