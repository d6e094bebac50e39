"""The client libraries' types, in TypeScript and Python, from the schemas of what the server sends."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from devtools.reference import games, openapi
from devtools.reference.schemas import COMPONENTS, Json, Schemas
from rooms.sockets.play import reference as play

NOTICE = "What the server sends. `make shapes` writes this file from the server's schemas: do not edit it."
_TYPESCRIPT = {
    "string": "string",
    "integer": "number",
    "number": "number",
    "boolean": "boolean",
    "null": "null",
}
_PYTHON = {"string": "str", "integer": "int", "number": "float", "boolean": "bool", "null": "None"}


def typescript() -> str:
    """The native socket's events, the replies of the REST routes, and each game's own shapes."""
    events = _socket_events()
    routes = {f"{each.method.upper()} {each.path}": each.signature.gives for each in openapi.operations()}
    schemas = Schemas([*_every(events), *routes.values(), *games.types()])
    indexes = {
        "Events": _object({name: _any_of(schemas, kinds) for name, kinds in events.items()}),
        "Replies": _object({route: schemas.of(routes[route]) for route in sorted(routes)}),
        "Games": _object({game_id: _game(game) for game_id, game in sorted(games.describe(schemas).items())}),
    }
    declared = indexes | _used_by(list(indexes.values()), schemas)
    blocks = (f"{_comment(each)}export type {name} = {_ts(each)};" for name, each in declared.items())
    return "\n\n".join([f"// {NOTICE}", *blocks]) + "\n"


def python() -> str:
    """The native socket's events."""
    kinds = list(_every(_socket_events()))
    schemas = Schemas(kinds)
    lines = [f'"""{NOTICE}"""', "", "# fmt: off"]
    lines += ["from __future__ import annotations", ""]
    lines.append("from typing import Any, Literal, NotRequired, TypedDict")
    for name, schema in _used_by([schemas.of(kind) for kind in kinds], schemas).items():
        if "properties" not in schema:
            lines += ["", "", f"{name} = {_py(schema)}"]
            continue
        fields = [
            f"    {field}: {_py(each) if field in schema['required'] else f'NotRequired[{_py(each)}]'}"
            for field, each in schema["properties"].items()
        ]
        lines += ["", "", f"class {name}(TypedDict):", *(fields or ["    pass"])]
    return "\n".join(lines) + "\n"


def _socket_events() -> dict[str, tuple[Any, ...]]:
    """The types that each event may carry."""
    events = play.describe().events
    return {
        name: each.data if isinstance(each.data, tuple) else (each.data,) for name, each in events.items()
    }


def _every(events: Mapping[str, tuple[Any, ...]]) -> Iterator[Any]:
    return (kind for kinds in events.values() for kind in kinds)


def _any_of(schemas: Schemas, kinds: tuple[Any, ...]) -> Json:
    return {"anyOf": [schemas.of(kind) for kind in kinds]}


def _object(properties: Json) -> Json:
    return {"type": "object", "properties": properties, "required": list(properties)}


def _game(game: Json) -> Json:
    roles = ("move", "event", "gesture", "signal")
    unions = {role: {"anyOf": list(game.get(f"{role}s", {}).values())} for role in roles}
    return _object({"view": game["view"], **unions})


def _used_by(roots: list[Json], schemas: Schemas) -> Json:
    """The components that these schemas refer to, however indirectly, in the order of their names."""
    used: Json = {}
    waiting: list[Any] = list(roots)
    while waiting:
        match waiting.pop():
            case {"$ref": _} as reference if _name(reference) not in used:
                used[_name(reference)] = schemas.resolve(reference)
                waiting.append(schemas.resolve(reference))
            case dict(schema):
                waiting += schema.values()
            case list(several):
                waiting += several
    return dict(sorted(used.items()))


def _name(reference: Json) -> str:
    return str(reference["$ref"]).removeprefix(COMPONENTS)


def _comment(schema: Json, indent: str = "") -> str:
    sentence = schema.get("description", "").replace("*/", "*\\/")
    return f"{indent}/** {sentence} */\n" if sentence else ""


def _ts(schema: Json, indent: str = "") -> str:
    match schema:
        case {"$ref": _}:
            return _name(schema)
        case {"const": value}:
            return json.dumps(value)
        case {"enum": values}:
            return " | ".join(map(json.dumps, values))
        case {"anyOf": choices}:
            return " | ".join(_ts(each, indent) for each in choices) or "never"
        case {"type": list(names)}:
            return " | ".join(_TYPESCRIPT[name] for name in names)
        case {"prefixItems": items}:
            return f"[{', '.join(map(_ts, items))}]"
        case {"type": "array"}:
            item = _ts(schema.get("items", {}), indent)
            return f"({item})[]" if " | " in item else f"{item}[]"
        case {"properties": properties, "required": required}:
            inner = f"{indent}  "
            fields = (
                f"{_comment(each, inner)}{inner}{field if field.isidentifier() else json.dumps(field)}"
                f"{'' if field in required else '?'}: {_ts(each, inner)};\n"
                for field, each in properties.items()
            )
            return f"{{\n{''.join(fields)}{indent}}}"
        case {"type": "object"}:
            return f"Record<string, {_ts(schema.get('additionalProperties', {}), indent)}>"
    return _TYPESCRIPT.get(schema.get("type", ""), "unknown")


def _py(schema: Json) -> str:
    match schema:
        case {"$ref": _}:
            return _name(schema)
        case {"enum": values}:
            return f"Literal[{', '.join(map(json.dumps, values))}]"
        case {"anyOf": choices}:
            return " | ".join(map(_py, choices))
        case {"type": "array"}:
            return f"list[{_py(schema.get('items', {}))}]"
        case {"type": "object"}:
            return f"dict[str, {_py(schema.get('additionalProperties', {}))}]"
    return _PYTHON.get(schema.get("type", ""), "Any")
