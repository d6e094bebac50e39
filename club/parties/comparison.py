"""How every table of a finished duplicate round did with each seat's cards."""

from club.parties.evening import Evening
from club.parties.rules.duplicate import Holding, deals_in
from club.parties.rules.parts import Part
from club.parties.rules.points import rounded
from gamehall.fields import Wire
from gamehall.refusal import Refusal
from rooms.party_members import round_running


class SeatHolder(Wire, frozen=True):
    """Whoever held a seat's cards at one table."""

    table: int
    """From 1."""
    username: str | None
    """Null for a bot."""
    forfeited: bool
    """They left or stayed away, so the server played the hand and they earn nothing."""
    match_id: str | None
    """The table's match, for its replay. Null if none was started."""
    scores: list[int]
    """The game's own score in each deal that the table finished."""
    shares: list[float | None]
    """What each of those deals earned, from 0 to 1. Null if no other table finished it."""
    points: float
    """For the round, from 0 to 1."""


class Comparison(Wire, frozen=True):
    """A duplicate round, seat by seat."""

    number: int
    """The round's, from 1."""
    game_id: str
    """The game at all of its tables."""
    deals: int
    """How many deals the round had."""
    lowest_wins: bool
    """A lower score is the better one."""
    seats: list[list[SeatHolder]]
    """In the order of a table's `usernames`, and then the bots. Empty if no table finished a deal."""


def of_round(evening: Evening, number: str) -> Comparison:
    played = next((each for each in evening.rounds if str(each.number) == number and each.is_duplicate), None)
    if played is None:
        raise Refusal("round_not_found", "this party has no duplicate round with that number")
    if not evening.is_over(played):
        raise round_running()
    tables = evening.tables[played.number]
    seated: dict[int | None, list[Part]] = {table.number: [] for table in tables}
    for part in evening.parts:
        if part.round == played.number and part.table:
            seated[part.table].append(part)

    def holder(seat: int, index: int, holding: Holding) -> SeatHolder:
        table = tables[index]
        part = seated[table.number][seat] if seat < len(seated[table.number]) else None
        return SeatHolder(
            table.number,
            username=evening.members[part.member].username if part else None,
            forfeited=bool(part and part.forfeited),
            match_id=table.match_id or None,
            scores=holding.scores,
            shares=[None if share is None else rounded(share) for share in holding.shares],
            points=rounded(part.points if part else holding.points),
        )

    seats = [
        [holder(seat, *each) for each in enumerate(holdings)]
        for seat, holdings in enumerate(played.compared(tables))
    ]
    return Comparison(played.number, played.game_id, deals_in(played.options), played.lowest_wins, seats)
