"""Rooms for practice against bots: a lesson, or a position of a finished match. All of it blocks."""

from typing import Any

from django.contrib.auth.hashers import make_password

from gamehall import facts, wire
from gamehall.game import TurnGame
from gamehall.offer import Offer
from gamehall.refusal import Refusal
from gamehall.table import AnyTable, Practice
from matches import replays
from matches.coach import reviews
from matches.coach.decisions import Steps, move_at
from matches.models import Match
from rooms.actions import NewRoom
from rooms.live.clock import RNG
from rooms.rules import history, practice


def lesson_room(offer: Offer) -> NewRoom:
    assert offer.lesson is not None
    options = offer.lesson.asked_options
    return NewRoom(offer.game.id, options=options, auto_start=True, with_bots=True, practice=Practice())


def retry_room(match: Match, step: int, seat: str, player_name: str | None = None) -> NewRoom:
    _, game = reviews.coached(match)
    reviews.player_in(match, seat)
    table = _table_before(game, list(replays.steps_of(match)), step)
    players = len(table.current.players)
    return NewRoom(
        game.id,
        min_players=players,
        max_players=players,
        options=wire.asked_options(table.options),
        auto_start=True,
        with_bots=True,
        player_name=player_name,
        password_hash=make_password(None) if match.is_locked else "",  # which no password matches
        practice=practice.of_position(game, table, step, seat, RNG),
    )


def _table_before(game: TurnGame[Any, Any], steps: Steps, step: int) -> AnyTable:
    if not 0 < step < len(steps):
        raise Refusal(
            "invalid_message",
            "%(field)s must be from %(low)s to %(high)s",
            field="step",
            low=1,
            high=len(steps) - 1,
        )
    (previous, table), (entry, _) = steps[step - 1 : step + 1]
    # Between the facts of one move, the table is in a state that no player ever meets.
    is_between_moves = history.is_rooms_own(entry.fact) or entry.at != previous.at
    if (
        isinstance(entry.fact, facts.MatchEnded)
        or not game.to_move(table)
        or not (is_between_moves or move_at(game, steps, step) is not None)
    ):
        raise Refusal("invalid_message", "nobody was to move at that step: choose the step of a move")
    return table
