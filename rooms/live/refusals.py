"""The refusals that the machinery itself gives, whatever was asked."""

from gamehall.refusal import Refusal


class Unavailable(Refusal):
    """The one refusal after which an order may still have been applied."""

    def __init__(self) -> None:
        super().__init__("unavailable", "the server cannot do that right now: try again shortly")


class Outage(Unavailable):
    """The database accepts no write from any room."""


def unavailable() -> Refusal:
    return Unavailable()


def restarting() -> Refusal:
    return Refusal("unavailable", "the server is restarting: reconnect shortly")


def hall_is_full() -> Refusal:
    return Refusal("capacity", "the hall is full: try again shortly")


def server_error() -> Refusal:
    return Refusal("server_error", "something went wrong on the server")


def room_not_found() -> Refusal:
    return Refusal("room_not_found", "room not found")


def replaced() -> Refusal:
    return Refusal("replaced", "this seat is now open somewhere else")
