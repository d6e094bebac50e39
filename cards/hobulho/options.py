"""What a HOBULHO room's creator may choose."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta, Struct

import gamehall


class Options(Struct, frozen=True):
    """The stored form, which is spelt differently from a request."""

    turn_seconds: int = 60


class OptionsRequest(Struct, frozen=True, rename="camel"):
    """The options of a HOBULHO room."""

    turn_seconds: Annotated[int, Meta(ge=0, le=600)] = 60
    """How long a turn may take, or 0 for no limit."""


def read(raw: Mapping[str, object]) -> Options:
    return Options(gamehall.read(raw, OptionsRequest).turn_seconds)
