"""A game's moves, events and options as clients read and write them."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

import msgspec

from gamehall import facts, fields
from gamehall.facts import Entry
from gamehall.game import AnyGame
from gamehall.refusal import Refusal

T = TypeVar("T", bound=msgspec.Struct)


def read_kind(kinds: Mapping[str, type[T]], raw: object, field: str) -> T:
    """A move or a gesture, from an object whose `kind` is one of ``kinds``."""
    if not isinstance(raw, dict):
        raise Refusal("invalid_message", "%(field)s must be an object with a kind", field=field)
    kind = raw.get("kind")
    if not isinstance(kind, str) or kind not in kinds:
        kind = fields.choose(kind, list(kinds), "kind")
    return fields.read(raw, kinds[kind])


def write_kind(kinds: Mapping[str, type[T]], value: T) -> dict[str, Any]:
    """A move or a signal, in the form that `read_kind` takes."""
    kind = next(name for name, shape in kinds.items() if isinstance(value, shape))
    given = {name: each for name, each in msgspec.to_builtins(value).items() if each is not None}
    return {"kind": kind, **given}


def events(game: AnyGame, entries: Iterable[Entry]) -> list[dict[str, Any]]:
    """What the whole table saw of these consecutive entries."""
    told, auto = [], False
    for entry in entries:
        if isinstance(entry.fact, (facts.TimedOut, facts.PlayedFor)):
            auto = True
        elif (event := game.event(entry.fact)) is not None:
            told.append({"seat": None, **msgspec.to_builtins(event), "auto": auto})
            auto = False
    return told


def asked_options(options: object) -> dict[str, Any]:
    """The request that gives these options. It may hold cards."""
    return {_camel(name): each for name, each in (msgspec.to_builtins(options) or {}).items()}


def shown_options(game: AnyGame, options: object) -> dict[str, Any]:
    shown = asked_options(options)
    hidden = [shown.pop(name, None) for name in game.secret_options]
    return shown | {"isSetUp": any(hidden)} if hidden else shown


def _camel(name: str) -> str:
    first, *others = name.split("_")
    return first + "".join(word.title() for word in others)
