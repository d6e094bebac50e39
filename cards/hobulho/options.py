"""What a HOBULHO room's creator may choose."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta, Struct

from gamehall import fields


class Options(Struct, frozen=True):
    turn_seconds: int = 60


class OptionsRequest(Struct, frozen=True, rename="camel"):
    turn_seconds: Annotated[int, Meta(ge=0, le=600)] = 60


def read(raw: Mapping[str, object]) -> Options:
    return Options(fields.read(raw, OptionsRequest).turn_seconds)
