"""The stored form of facts and tables: JSON, read back through each game's own types."""

from functools import cache
from typing import Any

import msgspec

from gamehall import facts
from gamehall.facts import Fact
from gamehall.game import AnyGame
from gamehall.table import AnyTable, Table
from rooms.rules.plain import PLAIN, UnreadFact

_encoder = msgspec.json.Encoder()


def encode(value: object) -> str:
    return _encoder.encode(value).decode()


def kind_of(fact: Fact | type[Fact]) -> str:
    return str(fact.__struct_config__.tag)


def decode_fact(game: AnyGame, kind: str, data: str | bytes) -> Fact:
    decoders = _fact_decoders(game)
    return UnreadFact() if game is PLAIN and kind not in decoders else decoders[kind].decode(data)


def decode_table(game: AnyGame, data: str | bytes) -> AnyTable:
    return _table_decoder(game).decode(data)


def check(game: AnyGame) -> None:
    """Raise unless the game's types can be stored."""
    _fact_decoders(game)
    _table_decoder(game)


def _typed(generic: Any, *parameters: object) -> Any:
    return generic[parameters]


@cache
def _fact_decoders(game: AnyGame) -> dict[str, msgspec.json.Decoder[Fact]]:
    of_rooms = [each for each in Fact.__subclasses__() if each.__module__ == facts.__name__]
    types: dict[str, Any] = {kind_of(each): each for each in of_rooms}
    if clashes := types.keys() & map(kind_of, game.facts):
        raise TypeError(f"{game.id} reuses the room's fact tags: {sorted(clashes)}")
    types |= {kind_of(each): each for each in game.facts}
    types[kind_of(facts.Opened)] = _typed(facts.Opened, game.options_type)
    types[kind_of(facts.Configured)] = _typed(facts.Configured, game.options_type)
    types[kind_of(facts.MatchStarted)] = _typed(facts.MatchStarted, game.options_type, game.play_type)
    return {kind: msgspec.json.Decoder(each) for kind, each in types.items()}


@cache
def _table_decoder(game: AnyGame) -> msgspec.json.Decoder[AnyTable]:
    return msgspec.json.Decoder(_typed(Table, game.options_type, game.play_type))
