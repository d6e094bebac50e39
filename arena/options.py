"""What an arena's creator may choose."""

from typing import Annotated

from msgspec import Meta

from arena.maps import MapName
from gamehall import Wire


class Options(Wire, frozen=True):
    """The options of an arena."""

    rounds_to_win: Annotated[int, Meta(ge=1, le=10)] = 3
    """How many rounds a team must win."""
    round_seconds: Annotated[int, Meta(ge=1, le=600)] = 120
    """The longest that a round lasts."""
    prep_seconds: Annotated[int, Meta(ge=0, le=30)] = 3
    """The countdown before each round."""
    intermission_seconds: Annotated[int, Meta(ge=0, le=30)] = 3
    """The pause after each round."""
    map: MapName = MapName.YARD
    """The yard has cover, and open ground has none."""
