"""What an arena's creator may choose."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta, Struct

from arena.maps import MapName
from gamehall import fields


class Options(Struct, frozen=True, rename="camel"):
    rounds_to_win: Annotated[int, Meta(ge=1, le=10)] = 3
    round_seconds: Annotated[int, Meta(ge=1, le=600)] = 120
    prep_seconds: Annotated[int, Meta(ge=0, le=30)] = 3
    intermission_seconds: Annotated[int, Meta(ge=0, le=30)] = 3
    map: MapName = MapName.YARD


def read(raw: Mapping[str, object]) -> Options:
    return fields.read(raw, Options)
