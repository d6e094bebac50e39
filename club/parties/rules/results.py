"""What one table's ending is worth to each member who was seated there.

- A member who left or stayed away forfeits: no win, no game played, and the table's worst score or 0 if
  that is lower.
- Those who stayed win by walkover if somebody forfeited and no opposing member is left, however the game
  went and even if it was interrupted.
- If only forfeited hands won, the win passes to the best placed of the other players.
- Otherwise the game's result stands. An interrupted game counts for nobody.
- A duplicate round has no walkovers, since a player's rivals there sit at the other tables.
"""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from gamehall.table import Standing


class Credit(NamedTuple):
    """The fields of a `Part` that its table's ending decides."""

    played: bool = False
    won: bool = False
    score: int = 0
    side: str = ""
    rank: int = 0
    forfeited: bool = False


def credit(
    members: Collection[str],
    stayed: Collection[str],
    standings: Sequence[Standing],
    *,
    is_finished: bool,
    lowest_wins: bool = False,
    has_walkovers: bool = True,
) -> dict[str, Credit]:
    """By seat. ``standings`` has the bots too, and is empty if no game was started."""
    forfeits = {seat for seat in members if seat not in stayed}
    scores = {each.seat: -each.score if lowest_wins else each.score for each in standings if is_finished}
    sides = {each.seat: each.side or "" for each in standings}
    ranks = {each.seat: each.rank for each in standings}
    winners = {each.seat for each in standings if each.won}

    promoted = set[str]()
    if has_walkovers and forfeits and len({sides.get(seat) or seat for seat in stayed}) == 1:
        promoted = set(stayed)
    elif has_walkovers and is_finished and winners and winners <= forfeits:
        places = {seat: (ranks[seat], -score) for seat, score in scores.items() if seat not in forfeits}
        promoted = {seat for seat, place in places.items() if place == min(places.values())}

    def credit_of(seat: str) -> Credit:
        side = sides.get(seat, "")
        if seat in forfeits:
            return Credit(score=min([0, *scores.values()]), side=side, forfeited=True)
        if seat in promoted and not (is_finished and seat in winners):
            return Credit(played=True, won=True, score=max(scores.values(), default=0), side=side, rank=1)
        if not is_finished:
            return Credit()
        return Credit(played=True, won=seat in winners, score=scores[seat], side=side, rank=ranks[seat])

    return {seat: credit_of(seat) for seat in members}
