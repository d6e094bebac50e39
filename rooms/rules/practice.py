"""Start a match from a position of another one. Seats get new ids, as each id belongs to one room."""

from collections.abc import Iterator
from random import Random
from typing import Any

import msgspec

from gamehall import facts
from gamehall.game import AnyGame, TurnGame
from gamehall.table import AnyTable, Practice, Seat
from rooms.rules import codec


def of_position(game: TurnGame[Any, Any], table: AnyTable, step: int, seat: str, rng: Random) -> Practice:
    match = table.current
    seats = tuple(each.id for each in match.players)
    position = codec.encode(game.for_retry(match.play, rng))
    teams = tuple(each.team for each in match.players)
    return Practice(match.id, step, position, seats, teams, seats.index(seat))


def teams(table: AnyTable, practice: Practice) -> Iterator[facts.Assigned]:
    for seat, team in zip(_in_their_places(table, practice), practice.teams, strict=False):
        if seat.team != team:
            yield facts.Assigned(seat.id, team)


def opening(game: AnyGame, table: AnyTable, now: int, rng: Random) -> tuple[tuple[Seat, ...], Any]:
    """The players and the play with which the table's next match starts."""
    practice = table.settings.practice
    if practice is None or not practice.position or not isinstance(game, TurnGame):
        return table.seats, game.start(table, now, rng)
    players, position = _in_their_places(table, practice), practice.position
    for old, seat in zip(practice.seats, players, strict=True):
        position = position.replace(codec.encode(old), codec.encode(seat.id))
    return players, game.for_retry(msgspec.json.decode(position, type=game.play_type), rng)


def _in_their_places(table: AnyTable, practice: Practice) -> tuple[Seat, ...]:
    """The person sat down first, and the bots follow them round the table."""
    return table.seats[-practice.place :] + table.seats[: -practice.place]
