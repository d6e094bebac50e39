"""Chooses a move from what one seat can see."""

import msgspec

from cards.doudizhu.combinations import Values, classify, plays


class Sight(msgspec.Struct, frozen=True, kw_only=True):
    """All that a seat knows. Nothing else reaches the bot, so it cannot peek."""

    hand: Values
    counts: tuple[int, ...]  # cards held by each player, in seat order
    seat: int
    to_beat: Values  # empty when leading
    leader: int | None  # who played `to_beat`
    played: Values  # every value played so far in this game, `to_beat` included
    trios: bool


def choose(sight: Sight, seed: int) -> Values:
    """The values to play; none for a pass."""
    legal = plays(sight.hand, classify(sight.to_beat, sight.trios), sight.trios)
    return min(legal, key=lambda play: (-len(play), play), default=())
