"""The words for one of a game's options, from which its form is made."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


# Annotated compares its arguments on import, which would translate the words before Django is ready.
@dataclass(frozen=True, eq=False)
class Label:
    """It goes in the type: ``hook: Annotated[bool, Label("Hook the dealer")] = True``."""

    text: "StrOrPromise"
    help: "StrOrPromise" = ""
    """A sentence under the field."""
    choices: Mapping[str, "StrOrPromise"] = field(default_factory=dict)
    """What each value of an enum or a literal is called."""
