"""What the rounds so far have left on record, and the standings that follow from it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple


class Part(NamedTuple):
    """One member's part in one round."""

    member: int
    round: int
    table: int | None
    """None for a bye."""
    played: bool = False
    """Their game was played to its end."""
    won: bool = False
    score: int = 0
    side: str = ""
    """Shared by those who win or lose together. Empty is everyone for themselves."""

    @property
    def is_bye(self) -> bool:
        return self.table is None

    @property
    def earns_a_point(self) -> bool:
        return self.won or self.is_bye


class Row(NamedTuple):
    member: int
    rank: int
    points: int
    score: int
    opponents_points: int
    played: int
    won: int


def standings(members: Sequence[int], parts: Sequence[Part]) -> list[Row]:
    """Best first. Equals share a rank, and keep the order of ``members``."""
    points, score, faced, played, won = (Counter[int]() for _ in range(5))
    for part in parts:
        points[part.member] += part.earns_a_point
        score[part.member] += part.score
        played[part.member] += part.played
        won[part.member] += part.won
    for one, other in tablemates(part for part in parts if part.played):
        if not one.side or one.side != other.side:
            faced[one.member] += points[other.member]
    merit = {member: (points[member], score[member], faced[member]) for member in members}
    first_with: dict[tuple[int, int, int], int] = {}
    return [
        Row(member, first_with.setdefault(merit[member], place), *merit[member], played[member], won[member])
        for place, member in enumerate(sorted(members, key=merit.__getitem__, reverse=True), 1)
    ]


def tablemates(parts: Iterable[Part]) -> Iterator[tuple[Part, Part]]:
    """Every two who shared a table, both ways round."""
    tables = defaultdict(list)
    for part in parts:
        if not part.is_bye:
            tables[part.round, part.table].append(part)
    for table in tables.values():
        yield from ((one, other) for one in table for other in table if one is not other)


def survivors(parts: Iterable[Part], round_number: int) -> set[int]:
    """Who goes on from this round of a knockout."""
    return {part.member for part in parts if part.round == round_number and part.earns_a_point}
