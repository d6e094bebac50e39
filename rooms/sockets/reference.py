"""How a socket protocol describes itself, with its real types, for the API reference."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple


class Said(NamedTuple):
    """One kind of message."""

    data: Any
    summary: str
    frame: Any = None
    """What stands beside `data`, where that is not the protocol's usual."""


@dataclass(frozen=True)
class Protocol:
    name: str
    title: str
    path: str
    summary: str
    commands: Mapping[str, Said]
    events: Mapping[str, Said]
    query: Mapping[str, str] = field(default_factory=dict)
    name_field: str = "type"
    command_frame: Any = None
    event_frame: Any = None


CREDENTIALS = "A token. A page of this site may use its session instead."
PING = Said(None, "Asks for a pong.")
