"""A schema as people read it: one row a field, with nested objects indented beneath."""

import json
from collections.abc import Iterator
from typing import NamedTuple

from devtools.reference.schemas import Json

DEEPEST = 6
_BOUNDS = {"minimum": "≥ {}", "maximum": "≤ {}", "maxLength": "≤ {} characters", "maxItems": "≤ {} items"}


class Row(NamedTuple):
    depth: int
    name: str
    kind: str
    bounds: str
    sentence: str
    optional: bool


class Outliner:
    def __init__(self, document: Json) -> None:
        self._components: Json = document["components"]["schemas"]

    def rows(self, schema: Json, depth: int = 0) -> Iterator[Row]:
        if depth > DEEPEST:  # an outside game's types may hold themselves
            return
        properties: Json = {}
        required: list[str] = []
        for part in self._objects(schema):
            properties |= part["properties"]
            required += part.get("required", ())
        for name, field in properties.items():
            sentence = field.get("description", "")
            yield Row(depth, name, self._kind(field), _bounds(field), sentence, name not in required)
            yield from self.rows(field, depth + 1)

    def sentence(self, schema: Json) -> str:
        return str(self._resolve(schema).get("description", ""))

    def _resolve(self, schema: Json) -> Json:
        resolved: Json = self._components[schema["$ref"].rpartition("/")[2]] if "$ref" in schema else schema
        return resolved

    def _objects(self, schema: Json) -> Iterator[Json]:
        """The objects that a value is, or holds as a list or a map."""
        schema = self._resolve(schema)
        if "properties" in schema:
            yield schema
        held = (schema.get("items"), schema.get("additionalProperties"))
        for inner in (*schema.get("anyOf", ()), *held):
            if isinstance(inner, dict):
                yield from self._objects(inner)

    def _kind(self, schema: Json) -> str:
        schema = self._resolve(schema)
        if "anyOf" in schema:
            return " | ".join(dict.fromkeys(map(self._kind, schema["anyOf"])))
        if "const" in schema or "enum" in schema:
            return " | ".join(json.dumps(value) for value in schema.get("enum") or [schema["const"]])
        if isinstance(items := schema.get("items"), dict):
            return f"[{self._kind(items)}]"
        if isinstance(values := schema.get("additionalProperties"), dict):
            return f"{{string: {self._kind(values)}}}"
        kind = schema.get("type", "any")
        return kind if isinstance(kind, str) else " | ".join(kind)


def _bounds(schema: Json) -> str:
    parts = [schema, *schema.get("anyOf", ())]
    return ", ".join(
        words.format(part[key]) for part in parts for key, words in _BOUNDS.items() if key in part
    )
