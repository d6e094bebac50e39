"""What /ws/play takes and sends. An app adds to it from a module that its `AppConfig.ready` imports."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Any, NamedTuple, TypeVar

from gamehall import fields
from gamehall.refusal import Refusal
from rooms.hooks import Hook
from rooms.sockets.play.messages import Request
from rooms.sockets.reference import Said

Handler = Callable[[Any, Any], Awaitable[object]]
"""Takes the `PlayPeer` and the command's data. It returns the data of `ok`, or None, or raises a refusal."""
H = TypeVar("H", bound=Handler)


class Registered(NamedTuple):
    handle: Handler
    takes: Any
    gives: Any


COMMANDS: dict[str, Registered] = {}
EVENTS: dict[str, Said] = {}
on_connect: Hook[Callable[[Any], None]] = Hook()
"""Each is given the `PlayPeer` after its `hello`. None may block."""
on_close: Hook[Callable[[Any], None]] = Hook()
"""Each is given every `PlayPeer` that ends. None may block."""


def command(name: str, takes: Any = None, gives: Any = None) -> Callable[[H], H]:
    """Register a handler, whose docstring goes into the API reference.

    It is given the frame's `data` as the struct ``takes``. With no struct it is given None.
    """

    def register(handle: H) -> H:
        COMMANDS[name] = Registered(handle, takes, gives)
        return handle

    return register


def event(name: str, data: Any, summary: str) -> None:
    """Describe an event for the API reference."""
    EVENTS[name] = Said(data, summary)


def find(message: Mapping[str, Any]) -> Registered:
    """The command that a frame names, in any letter case."""
    name = message.get("type")
    if isinstance(name, str) and (found := COMMANDS.get(name)):
        return found
    name = fields.read(message, Request).type
    for known, found in COMMANDS.items():
        if known.casefold() == name.casefold():
            return found
    raise Refusal("invalid_message", "there is no command %(name)s", name=name)
