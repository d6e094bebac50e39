"""All that the mover knows once there is a landlord. Nothing else reaches the bot, so it cannot peek."""

from collections import Counter

from msgspec import Struct

from cards.doudizhu_kit.combinations import Combination, Values
from cards.doudizhu_kit.plays import values_of
from cards.landlord.combinations import classify
from cards.landlord.rules import DECK, PLAYERS, Play

IN_THE_DECK = Counter(values_of(DECK))


class Sight(Struct, frozen=True):
    """Players are known by their position: the landlord is 0, and the peasants follow as 1 and 2."""

    hand: Values
    counts: tuple[int, ...]  # cards held, by position
    history: tuple[Values, ...]  # every move, from the landlord's first on; a pass is empty
    kitty: Values

    @property
    def position(self) -> int:
        return len(self.history) % PLAYERS

    @property
    def leader(self) -> int | None:
        """Who made the play to beat."""
        back = next((back for back, move in enumerate(self.history[:-3:-1], start=1) if move), None)
        return None if back is None else (self.position - back) % PLAYERS

    @property
    def to_beat(self) -> Combination | None:
        return next((classify(move) for move in self.history[:-3:-1] if move), None)

    @property
    def unseen(self) -> Counter[int]:
        return IN_THE_DECK - Counter(sum(self.history, self.hand))

    @property
    def kitty_left(self) -> Counter[int]:
        """The values that the landlord is sure to hold still."""
        return Counter(self.kitty) - Counter(sum(self.history[::PLAYERS], ()))

    @property
    def rival_counts(self) -> tuple[int, ...]:
        return self.counts[:1] if self.position else self.counts[1:]


def sight_of(play: Play) -> Sight:
    assert play.landlord is not None
    return Sight(
        hand=values_of(play.hands[play.turn]),
        counts=tuple(len(play.hands[(play.landlord + position) % PLAYERS]) for position in range(PLAYERS)),
        history=tuple(map(values_of, play.history)),
        kitty=values_of(play.kitty),
    )
