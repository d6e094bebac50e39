"""The numbered errors of the room server, and which refusal gets which."""

from enum import IntEnum

from gamehall.refusal import Refusal
from protocols.room_server.protocol import Error, Response


class Code(IntEnum):
    CAPACITY = 1
    """The hall is full."""
    ROOM_NOT_FOUND = 2
    """No open room has this id."""
    ROOM_FULL = 3
    """Every seat is taken."""
    WRONG_PASSWORD = 4
    """The password is wrong or missing."""
    UNKNOWN = 5
    """The server's own trouble. With the reason `unavailable`, try again shortly."""
    ALREADY_EXITED = 6
    """You are not in that room, or it has closed."""
    TOO_FEW_PLAYERS = 7
    """Fewer than `roomSize.min` are seated."""
    INVALID_REQUEST = 8
    """The request cannot be read; the message names the field."""
    NOT_ALLOWED = 9
    """The sender may not do this; `reason` says why."""
    ALREADY_IN_A_ROOM = 10
    """You have a seat in another room, which the message names."""
    GAME_IN_PROGRESS = 11
    """This can be done only between games."""
    ILLEGAL_MOVE = 12
    """The move is illegal, out of turn or stale, or no game is running."""
    RATE_LIMITED = 13
    """Too many requests: slow down."""


_BY_REASON = {
    "capacity": Code.CAPACITY,
    "room_not_found": Code.ROOM_NOT_FOUND,
    "room_full": Code.ROOM_FULL,
    "wrong_password": Code.WRONG_PASSWORD,
    "server_error": Code.UNKNOWN,
    "unavailable": Code.UNKNOWN,
    "already_exited": Code.ALREADY_EXITED,
    "too_few_players": Code.TOO_FEW_PLAYERS,
    "invalid_message": Code.INVALID_REQUEST,
    "no_such_player": Code.INVALID_REQUEST,
    "already_seated": Code.ALREADY_IN_A_ROOM,
    "game_in_progress": Code.GAME_IN_PROGRESS,
    "illegal_move": Code.ILLEGAL_MOVE,
    "not_your_turn": Code.ILLEGAL_MOVE,
    "stale_version": Code.ILLEGAL_MOVE,
    "wrong_state": Code.ILLEGAL_MOVE,
    "rate_limited": Code.RATE_LIMITED,
}
"""Any other reason means that the sender is not allowed."""

_FIXED_MESSAGES = {
    Code.CAPACITY: "Memory limit exceeded",
    Code.ROOM_FULL: "Requested room to join is full",
    Code.UNKNOWN: "Unknown error",
    Code.ALREADY_EXITED: "Already exited",
}


def failure(refusal: Refusal) -> Response:
    code = _BY_REASON.get(refusal.code, Code.NOT_ALLOWED)
    return Response("false", Error(str(code.value), _FIXED_MESSAGES.get(code, refusal.message)))
