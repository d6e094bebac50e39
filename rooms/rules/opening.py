"""A room's first facts: for a host, or for players whose seats are reserved."""

from collections.abc import Sequence
from random import Random

from gamehall import facts
from gamehall.game import AnyGame
from gamehall.table import Seat, Settings, Table
from rooms.rules.draft import Draft
from rooms.rules.ids import new_id

LONGEST_WAIT_MS = 30_000
"""For players to come to their reserved seats, however long the grace period is."""


def open_room(
    game: AnyGame,
    settings: Settings,
    options: object,
    host: Seat,
    *,
    now: int,
    rng: Random,
    request_id: str | None = None,
) -> Draft:
    draft = Draft(game, Table(new_id(rng), settings, options), now, rng)
    draft.sender, draft.request_id = host.id, request_id
    draft.add(facts.Opened(settings, options))
    draft.seat(host)
    return draft


def open_reserved(
    game: AnyGame, settings: Settings, options: object, seats: Sequence[Seat], *, now: int, rng: Random
) -> Draft:
    """Seat them all at once, with bots in the other places. ``settings`` has `auto_start` and `wait_ms`."""
    draft = open_room(game, settings, options, seats[0], now=now, rng=rng)
    draft.sender = None
    for seat in seats[1:]:
        draft.seat(seat)
    draft.fill_with_bots()
    return draft
