"""What each member did in each round. Standings, seating and knockouts all follow from these records."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from club.parties.rules.points import Exact


class Part(NamedTuple):
    """One member's part in one round."""

    member: int
    round: int
    table: int | None
    """None for a bye, and for a member who waits."""
    played: bool = False
    """They came to the table, and stayed until their game was decided."""
    won: bool = False
    score: int = 0
    """More is better, whichever way the game counts."""
    side: str = ""
    """Shared by those who win or lose together. Empty is everyone for themselves."""
    rank: int = 0
    """The game's own, from 1."""
    forfeited: bool = False
    """They left the table or stayed away from it, or were offline for their bye."""
    waits: bool = False
    """They keep their place in a knockout while other members' tables are played again."""
    withdrew: bool = False
    """They gave up their place in the knockout during this round or after it."""
    stage: int = 0
    """The round's place in a knockout, from 1. It is 0 for any other seating."""
    is_running: bool = False
    """Their table has not finished."""
    share: Exact | None = None
    """In a duplicate round, their points from 0 to 1, which take the place of a win's or a bye's."""

    @property
    def is_bye(self) -> bool:
        return self.table is None and not self.waits

    @property
    def points(self) -> Exact:
        if self.share is not None:
            return self.share
        return int(self.won or (self.is_bye and not self.forfeited))

    @property
    def attended(self) -> bool:
        """They played the round, or were there for their bye."""
        return self.played or (self.is_bye and not self.forfeited)


def by_round(parts: Iterable[Part]) -> dict[int, list[Part]]:
    """By the round's number, earliest first."""
    rounds = defaultdict(list)
    for part in parts:
        rounds[part.round].append(part)
    return dict(sorted(rounds.items()))


def by_table(parts: Iterable[Part]) -> list[list[Part]]:
    tables = defaultdict(list)
    for part in parts:
        if part.table is not None:
            tables[part.round, part.table].append(part)
    return list(tables.values())


def tablemates(parts: Iterable[Part]) -> Iterator[tuple[Part, Part]]:
    """Every two who shared a table, both ways round."""
    for table in by_table(parts):
        yield from ((one, other) for one in table for other in table if one is not other)
