"""JSON Schema for msgspec types, with the named ones shared as a document's components."""

from collections.abc import Iterable
from typing import Any

import msgspec

Json = dict[str, Any]


class Schemas:
    def __init__(self, types: Iterable[Any]) -> None:
        wanted = list(dict.fromkeys(types))
        schemas, self.components = msgspec.json.schema_components(
            wanted, ref_template="#/components/schemas/{name}"
        )
        self._by_type: dict[Any, Json] = dict(zip(wanted, schemas, strict=True))

    def of(self, kind: Any) -> Json:
        return self._by_type[kind]

    def resolve(self, schema: Json) -> Json:
        return self.components[schema["$ref"].rpartition("/")[2]] if "$ref" in schema else schema
