"""Many games played in step, a row each. Turns go round, so the same position is to move in all of them."""

from typing import NamedTuple

import numpy as np

from cards.doudizhu_kit.combinations import Kind
from cards.landlord.bot.catalogue import CARDS, KIND, PASS, RANK
from cards.landlord.bot.packing import NONE, Flags, Ints, counts, from_counts
from cards.landlord.state import PLAYERS

WATCHED = (Kind.SINGLE, Kind.PAIR)
"""The types in which it is remembered what each player has let go."""


class Games(NamedTuple):
    """Columns are by position, with the landlord first."""

    position: int
    hands: Ints
    played: Ints
    kitty: Ints
    to_beat: Ints
    leader: Ints
    """Who made the play to beat, or the mover if there is none."""
    let_go: Ints
    """For each watched type, the lowest rank of a rival's on which a player has passed."""
    led: Ints
    """Each player's latest lead."""

    @classmethod
    def dealt(cls, hands: Ints, kitty: Ints) -> "Games":
        """The landlord's hand includes the kitty."""
        by_player, by_game = np.zeros_like(hands), np.zeros_like(kitty)
        let_go = np.full((*hands.shape, len(WATCHED)), NONE)
        return cls(0, hands, by_player, kitty, by_game, by_game, let_go, by_player)

    @property
    def hand(self) -> Ints:
        return self.hands[:, self.position]

    @property
    def order(self) -> list[int]:
        """The positions, from the mover's on."""
        return [(self.position + step) % PLAYERS for step in range(PLAYERS)]

    @property
    def kitty_left(self) -> Ints:
        """The cards that the landlord is sure to hold still."""
        return from_counts(np.maximum(counts(self.kitty) - counts(self.played[:, 0]), 0))

    @property
    def are_over(self) -> Flags:
        return self.hands[:, self.position - 1] == 0

    def rows(self, which: Ints | Flags) -> "Games":
        return Games(self.position, *(column[which] for column in self[1:]))

    def after(self, moves: Ints) -> "Games":
        mover, following, _ = self.order
        hands, played, let_go, led = (
            self.hands.copy(),
            self.played.copy(),
            self.let_go.copy(),
            self.led.copy(),
        )
        hands[:, mover] -= CARDS[moves]
        played[:, mover] += CARDS[moves]
        led[:, mover] = np.where(self.to_beat == PASS, moves, led[:, mover])
        passes = moves == PASS
        yields = passes & ((self.leader == 0) | (mover == 0))
        shown = np.where(
            yields[:, None] & (KIND[self.to_beat, None] == WATCHED), RANK[self.to_beat, None], NONE
        )
        let_go[:, mover] = np.minimum(let_go[:, mover], shown)
        leader = np.where(passes, self.leader, mover)
        to_beat = np.where(leader == following, PASS, np.where(passes, self.to_beat, moves))
        return Games(following, hands, played, self.kitty, to_beat, leader, let_go, led)
