"""Turn each game's own values into JSON for another worker, and back through the same types."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any, NamedTuple

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from gamehall.facts import Entry
from gamehall.game import AnyGame, Signal
from gamehall.moves import Command
from gamehall.refusal import Refusal
from gamehall.table import AnyTable, Settings
from rooms import catalog
from rooms.rules import codec

_encoder = msgspec.json.Encoder()


class Packed(NamedTuple):
    """A command or a signal."""

    kind: str
    data: Raw


class PackedEntry(NamedTuple):
    seq: int
    at: int
    kind: str
    data: Raw
    seat: str | None
    request_id: str | None


class PackedRefusal(NamedTuple):
    code: str
    template: str
    params: dict[str, str | int | float]


class _Heading(Struct):
    settings: Settings


def pack(value: Command | Signal) -> Packed:
    return Packed(_name(type(value)), _raw(value))


def unpack(packed: Packed) -> Any:
    return _decoder(packed.kind).decode(packed.data)


def pack_table(table: AnyTable, with_receipts: bool = False) -> Raw:
    """Receipts are left out unless asked for: they are most of a table's size, and no view shows them."""
    return _raw(table if with_receipts else replace(table, receipts={}))


def pack_entries(entries: Iterable[Entry]) -> tuple[PackedEntry, ...]:
    return tuple(
        PackedEntry(each.seq, each.at, codec.kind_of(each.fact), _raw(each.fact), each.seat, each.request_id)
        for each in entries
    )


def unpack_change(table: Raw, entries: Iterable[PackedEntry]) -> tuple[AnyTable, list[Entry]]:
    game = catalog.game_for(msgspec.json.decode(table, type=_Heading).settings.game_id)
    return codec.decode_table(game, bytes(table)), unpack_entries(game, entries)


def unpack_entries(game: AnyGame, entries: Iterable[PackedEntry]) -> list[Entry]:
    return [
        Entry(seq, at, codec.decode_fact(game, kind, bytes(data)), seat, request_id)
        for seq, at, kind, data, seat, request_id in entries
    ]


def pack_refusal(refusal: Refusal) -> PackedRefusal:
    return PackedRefusal(refusal.code, refusal.template, refusal.params)


def unpack_refusal(packed: PackedRefusal) -> Refusal:
    return Refusal(packed.code, packed.template, **packed.params)


def kinds(base: type[Struct]) -> Iterator[type[Struct]]:
    for kind in base.__subclasses__():
        yield kind
        yield from kinds(kind)


@cache
def _decoder(name: str) -> msgspec.json.Decoder[Any]:
    """Only commands and signals can be named, so a message cannot build any other class."""
    known = {_name(kind): kind for base in (Command, Signal) for kind in kinds(base)}
    return msgspec.json.Decoder(known[name])


def _name(kind: type) -> str:
    return f"{kind.__module__}.{kind.__qualname__}"


def _raw(value: object) -> Raw:
    return Raw(_encoder.encode(value))
