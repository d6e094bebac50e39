"""The names of what the server sends: plain dictionaries in its own spelling, as `wire` lists them."""

from collections.abc import Awaitable, Callable
from typing import Any

from gamehall_client import wire

Json = dict[str, Any]
Move = Json
"""A `kind`, and whatever that kind takes."""

Hello = wire.Hello
State = wire.State
Result = wire.ResultState
PartyState = wire.Party
PartyYou = wire.PartyYou

Choose = Callable[[State, list[Move]], Move | Awaitable[Move]]
"""A bot: given the state and the legal moves, it returns one of them."""
