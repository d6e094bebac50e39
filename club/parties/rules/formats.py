"""What a game, with the organiser's options, needs of a round's tables."""

import math
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from club.parties.rules import seating
from gamehall.game import AnyGame
from gamehall.refusal import Refusal

FEWEST_MEMBERS = 2
"""At one table. Nobody comes to a party to sit alone with bots."""


class Format(NamedTuple):
    game: AnyGame
    least: int
    """Seats at the smallest table that the game can be played at."""
    most: int
    options: object

    @property
    def fewest_people(self) -> int:
        return FEWEST_MEMBERS if self.game.has_bots else self.seats_for(FEWEST_MEMBERS)

    def seats_for(self, people: int) -> int:
        """Bots take those that are left, so that there are enough players and the teams are even."""
        teams = len(self.game.teams) or 1
        return math.ceil(max(people, self.least) / teams) * teams

    def can_seat(self, people: int, fewest: int = FEWEST_MEMBERS) -> bool:
        return fewest <= people <= self.most and (self.game.has_bots or self.seats_for(people) == people)

    def table_sizes(self, people: int) -> list[int]:
        """With no bots to even the teams out, every size is a multiple of the number of teams."""
        step = 1 if self.game.has_bots else len(self.game.teams) or 1
        sizes = seating.table_sizes(people // step, self.most // step, self.fewest_people // step)
        return [size * step for size in sizes]


def read(game: AnyGame, table_size: int | None, raw_options: Mapping[str, object]) -> Format:
    """The format that was asked for, or a refusal that names what is wrong with it."""
    low, high = max(FEWEST_MEMBERS, game.size.least), game.size.most
    if high < FEWEST_MEMBERS:
        raise Refusal("invalid_message", "a game for one cannot be played at a party")
    if table_size is None:
        with suppress(Refusal):  # a set-up deal has a size of its own
            return read(game, max(low, game.quick_size), raw_options)
    elif not low <= table_size <= high:
        raise Refusal(
            "invalid_message",
            "%(field)s must be from %(low)s to %(high)s",
            field="tableSize",
            low=low,
            high=high,
        )
    size, options = game.configure(raw_options, None, table_size)
    teams = len(game.teams) or 1
    if size.most % teams:
        raise Refusal(
            "invalid_message",
            "%(field)s must be a multiple of the game's %(teams)s teams",
            field="tableSize",
            teams=teams,
        )
    return Format(game, size.least, size.most, options)
