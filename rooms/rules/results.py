"""Who counts as having left a match, when a result is settled, and what is rated. For every game.

- A player's result is settled when their game says so, or when every opponent still in the running has gone.
- Whoever leaves, or is past the grace period at the end, counts as having left unless they went after that.
- Those who left rank last and win nothing.
- `matches.ratings` goes by rank: the first never loses, the last never gains, and leaving never pays.
"""

from msgspec.structs import replace

from gamehall.game import AnyGame, TurnGame
from gamehall.table import AnyTable, Result, Standing

TOGETHER_MS = 250
"""Players who dropped this close together go absent together: a shared outage is nobody's forfeit."""


def options_are_rated(game: AnyGame, options: object) -> bool:
    """With no clock, stalling would pay."""
    has_clock = not isinstance(game, TurnGame) or game.turn_seconds(options) > 0
    return has_clock and game.can_be_rated(options)


def is_rated(game: AnyGame, table: AnyTable) -> bool:
    """Programs are rated among themselves, and people among themselves."""
    registered = not any(seat.is_bot or seat.is_guest for seat in table.seats)
    alike = len({seat.is_program for seat in table.seats}) == 1
    return registered and alike and options_are_rated(game, table.options)


def is_excused(game: AnyGame, table: AnyTable, seat_id: str) -> bool:
    """Whether it costs this player nothing to leave, or to pass the grace period, now."""
    seat = table.seat(seat_id)
    if seat and seat.absent:
        return seat_id in table.current.excused
    if game.is_settled(table, seat_id):
        return True
    side = game.side(table, seat_id)
    opponents = [
        each.id
        for each in table.current.players
        if each.id != seat_id and (side is None or game.side(table, each.id) != side)
    ]
    return all(_has_gone(table, each, seat_id) or game.is_settled(table, each) for each in opponents)


def complete(game: AnyGame, table: AnyTable, result: Result) -> Result:
    """The game's result, with each player's side and rank, and who left."""
    match = table.current
    if sorted(each.seat for each in result.standings) != sorted(seat.id for seat in match.players):
        raise ValueError(f"the standings of {game.id} must name each player once, leavers too")
    gone = {*match.left, *(seat.id for seat in table.seats if seat.absent)}.difference(match.excused)
    standings = [
        replace(each, left=each.seat in gone, side=each.side or game.side(table, each.seat))
        for each in result.standings
    ]
    places = sorted(map(_place, standings))
    ranked = (replace(each, rank=places.index(_place(each)) + 1) for each in standings)
    return replace(result, standings=tuple(ranked))


def _place(standing: Standing) -> tuple[bool, bool, int]:
    return (True, True, 0) if standing.left else (False, not standing.won, standing.rank)


def _has_gone(table: AnyTable, opponent_id: str, seat_id: str) -> bool:
    opponent, seat = table.seat(opponent_id), table.seat(seat_id)
    if opponent is None or opponent.absent:
        return True
    if seat is None or seat.away_since is None or opponent.away_since is None:
        return False
    return abs(opponent.away_since - seat.away_since) <= TOGETHER_MS
