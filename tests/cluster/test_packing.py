"""Whatever a game sends between workers must come out as it went in."""

import msgspec
import pytest

from gamehall.game import Signal
from gamehall.moves import Command
from rooms import catalog
from rooms.cluster import packing

catalog.offers()


def is_vague(shape):
    parts = [getattr(shape, name, None) for name in ("item_type", "key_type", "value_type")]
    parts += [*getattr(shape, "types", ()), *getattr(shape, "item_types", ())]
    parts += [field.type for field in getattr(shape, "fields", ())]
    vague = isinstance(shape, msgspec.inspect.AnyType | msgspec.inspect.CustomType)
    return vague or any(is_vague(part) for part in parts if part)


@pytest.mark.parametrize("kind", [*packing.kinds(Command), *packing.kinds(Signal)])
def test_every_command_and_signal_says_exactly_what_it_holds(kind):
    """But for a game's options, which cross as the JSON that they were sent in."""
    assert is_vague(msgspec.inspect.type_info(kind)) == (kind.__name__ == "Configure")


def test_a_message_can_name_nothing_but_a_command_or_a_signal():
    with pytest.raises(KeyError):
        packing.unpack(packing.Packed("pathlib.Path", msgspec.Raw(b'"."')))
