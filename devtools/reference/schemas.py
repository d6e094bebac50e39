"""JSON Schema for msgspec types, with the named ones shared as a document's components."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any, get_origin

import msgspec
from msgspec import inspect

from devtools.reference import docstrings

Json = dict[str, Any]

COMPONENTS = "#/components/schemas/"


class Schemas:
    """Each component has a title of its own, for a generator's class, and each field has its sentence."""

    def __init__(self, types: Iterable[Any]) -> None:
        wanted = list(dict.fromkeys(types))
        named = _named_types(inspect.multi_type_info(wanted))
        schemas, components = msgspec.json.schema_components([*wanted, *named], ref_template="{name}")
        keys = [schema["$ref"] for schema in schemas[len(wanted) :]]
        titles = dict(zip(keys, _titles(list(named)), strict=True))
        self._by_type: dict[Any, Json] = dict(zip(wanted, _retitled(list(schemas), titles), strict=False))
        self.components: Json = {
            titles[key]: _described(_retitled(components[key], titles), info) | {"title": titles[key]}
            for key, info in zip(keys, named.values(), strict=True)
        }

    def of(self, kind: Any) -> Json:
        return self._by_type[kind]

    def resolve(self, schema: Json) -> Json:
        return self.components[schema["$ref"].removeprefix(COMPONENTS)] if "$ref" in schema else schema

    def add(self, title: str, schema: Json) -> Json:
        """Make a component of a schema that no type stands for, and refer to it."""
        while title in self.components:
            title += "Object"
        self.components[title] = schema | {"title": title}
        return {"$ref": COMPONENTS + title}


def title_of(*words: str) -> str:
    """As a class would be named: room.addBot is RoomAddBot."""
    return "".join(each[0].upper() + each[1:] for each in re.findall(r"[A-Za-z0-9]+", " ".join(words)))


def _named_types(infos: Iterable[inspect.Type]) -> dict[Any, inspect.Type]:
    found: dict[Any, inspect.Type] = {}
    waiting = list(infos)
    while waiting:
        info = waiting.pop()
        if (kind := getattr(info, "cls", None)) in found:
            continue
        if kind is not None and not isinstance(info, inspect.CustomType):
            found[kind] = info
        waiting += _inside(info)
    return found


def _inside(info: msgspec.Struct) -> Iterator[inspect.Type]:
    for value in msgspec.structs.astuple(info):
        for each in value if isinstance(value, tuple) else (value,):
            if isinstance(each, inspect.Type):
                yield each
            elif isinstance(each, inspect.Field):
                yield each.type


def _titles(kinds: list[Any]) -> list[str]:
    """A class's name, and where two share one, as much of each one's package as tells them apart."""
    classes = [get_origin(kind) or kind for kind in kinds]
    titles = [title_of(each.__name__) for each in classes]
    for part in (slice(-2, -1), slice(-2, None), slice(None)):
        counts = Counter(titles)
        titles = [
            title_of(*each.__module__.split(".")[part], each.__name__) if counts[title] > 1 else title
            for title, each in zip(titles, classes, strict=True)
        ]
    return [f"{title}{titles[:index].count(title) or ''}" for index, title in enumerate(titles)]


def _retitled(schema: Any, titles: dict[str, str]) -> Any:
    if isinstance(schema, list):
        return [_retitled(each, titles) for each in schema]
    if not isinstance(schema, dict):
        return schema
    # A discriminator lists the old names, and each branch's constant tag says the same.
    copy = {key: _retitled(value, titles) for key, value in schema.items() if key != "discriminator"}
    if copy.get("type") == "array":
        copy.setdefault("items", {})  # generators refuse a list that does not say what it holds
    return copy | {"$ref": COMPONENTS + titles[schema["$ref"]]} if "$ref" in schema else copy


def _described(schema: Json, info: inspect.Type) -> Json:
    if "description" in schema:
        schema["description"] = docstrings.one_line(schema["description"])
    if not isinstance(info, inspect.StructType) or "properties" not in schema:
        return schema
    sentences = docstrings.of_fields(get_origin(info.cls) or info.cls)
    for field in info.fields:
        described = schema["properties"][field.encode_name]
        sentence = sentences.get(field.name) or described.get("description", "")
        # Generators take a field with a `default` for one that is always there, so it is said in words.
        default = described.pop("default", None)
        if isinstance(default, str | int | float) and default != "" and sentence:
            sentence += f" By default {json.dumps(default)}."
        if sentence:
            described["description"] = sentence
    if info.tag_field:
        schema["properties"][info.tag_field]["description"] = "Says which this is."
    return schema
