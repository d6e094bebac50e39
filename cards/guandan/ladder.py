"""The two sides' climb from 2 to A. A player's side is their number modulo 2."""

from collections.abc import Sequence

from msgspec import Struct

from cards.guandan.cards import VALUES, partner_of
from gamehall.cards import ACE, TWO

DOUBLE_WIN = 3
MOST_FAILURES = 3


class Ladder(Struct, frozen=True):
    levels: tuple[int, ...]
    """By side."""
    failures: tuple[int, ...] = (0, 0)
    """By side, the deals at its own A that it did not pass."""
    winners: int | None = None
    """The side that won the latest deal, and whose level the next one is played at."""
    is_passed: bool = False
    """Those winners have passed A."""

    def is_at_own_ace(self, side: int) -> bool:
        return self.levels[side] == ACE and self.winners in (None, side)

    def after(self, out: Sequence[int], back_to_two: bool) -> "Ladder":
        """The ladder after a deal that the players finished in this order."""
        winners, gain = out[0] % 2, levels_won(out)
        if gain > 1 and self.is_at_own_ace(winners):
            return Ladder(self.levels, self.failures, winners, is_passed=True)
        levels, failures = list(self.levels), list(self.failures)
        levels[winners] = VALUES[min(VALUES.index(levels[winners]) + gain, len(VALUES) - 1)]
        for side in filter(self.is_at_own_ace, (0, 1) if back_to_two else ()):
            failures[side] += 1
            if failures[side] == MOST_FAILURES:
                levels[side], failures[side] = TWO, 0
        return Ladder(tuple(levels), tuple(failures), winners)


def levels_won(out: Sequence[int]) -> int:
    """3, 2 or 1, for a finished deal in which the partner of the first out came second, third or last."""
    partner = partner_of(out[0])
    return DOUBLE_WIN + 1 - out.index(partner) if partner in out else 1
