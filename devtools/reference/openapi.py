"""The OpenAPI 3.1 document, read off the URL patterns and each method's `@takes`."""

import inspect
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

from django.urls import URLPattern, URLResolver, get_resolver

from accounts.envelope import Route, Signature
from devtools.reference.docstrings import one_line
from devtools.reference.refusals import REFUSALS
from devtools.reference.schemas import Json, Schemas, title_of
from hosting.release import release
from rooms import catalog
from rooms.api import RoomRequest

METHODS = ("get", "post", "put", "patch", "delete")
TAKE_GAME_OPTIONS = (RoomRequest,)
INTRODUCTION = (
    "Every reply is the envelope {status, code, message, data}. Get a token from POST /api/auth/guest, "
    "/api/auth/register or /api/auth/login, and send it as `Authorization: Bearer TOKEN`."
)
_HOLES = {
    "match": "A match's id.",
    "number": "A round's number, from 1.",
    "party": "A party's id or invite code.",
    "room": "A room's id or invite code.",
    "season": "A season's id.",
    "username": "A player's username.",
}
_ENVELOPE = {
    "status": {"type": "integer", "description": "The HTTP status."},
    "code": {"type": "integer", "description": "0 for success, and 1 for a refusal."},
    "message": {"type": "string", "description": "The word success, or the cause of a refusal in English."},
}


class Operation(NamedTuple):
    path: str
    method: str
    summary: str
    signature: Signature


@cache
def document() -> Json:
    used = (kind for each in operations() for kind in vars(each.signature).values())
    schemas = Schemas([*used, *_game_options().values()])
    _add_game_options(schemas)
    refusal = schemas.add("Refusal", _refusal())
    paths: dict[str, Json] = {}
    for operation in operations():
        paths.setdefault(operation.path, {})[operation.method] = _describe(operation, schemas, refusal)
    return {
        "openapi": "3.1.0",
        "info": {"title": "Gamehall", "version": release(), "description": INTRODUCTION},
        "security": [{}, {"token": []}],
        "paths": paths,
        "components": {
            "schemas": schemas.components,
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
        },
    }


def operations() -> list[Operation]:
    return list(_operations(get_resolver().url_patterns, "/"))


def _operations(patterns: Sequence[URLPattern | URLResolver], prefix: str) -> Iterator[Operation]:
    for pattern in patterns:
        if isinstance(pattern, URLResolver):
            yield from _operations(pattern.url_patterns, f"{prefix}{pattern.pattern}")
        elif isinstance(pattern, Route):
            path = prefix + re.sub(r"<(\w+)>", r"{\1}", pattern.template)
            for name in METHODS:
                if method := getattr(pattern.endpoint, name, None):
                    summary = one_line(inspect.getdoc(method))
                    yield Operation(path, name, summary, method.signature)


def _game_options() -> dict[str, Any]:
    shapes = {offer.game.id: offer.options or offer.game.options_type for offer in catalog.offers()}
    return {game_id: shape for game_id, shape in shapes.items() if shape}


def _add_game_options(schemas: Schemas) -> None:
    """They stand beside a room's own fields. One that several games have may differ in each."""
    meanings: dict[str, dict[str, Json]] = defaultdict(dict)
    for game_id, shape in _game_options().items():
        for name, schema in schemas.resolve(schemas.of(shape))["properties"].items():
            meanings[name][game_id] = schema
    for request in TAKE_GAME_OPTIONS:
        for name, by_game in meanings.items():
            schemas.resolve(schemas.of(request))["properties"].setdefault(name, _one_option(by_game))


def _one_option(by_game: dict[str, Json]) -> Json:
    games_by_sentence, shapes = defaultdict(list), []
    for game_id, schema in by_game.items():
        games_by_sentence[schema.get("description", "See its rules.")].append(game_id)
        if (shape := {key: value for key, value in schema.items() if key != "description"}) not in shapes:
            shapes.append(shape)
    said = " ".join(f"For {', '.join(games)}: {sentence}" for sentence, games in games_by_sentence.items())
    return (shapes[0] if len(shapes) == 1 else {"anyOf": shapes}) | {"description": said}


def _describe(operation: Operation, schemas: Schemas, refusal: Json) -> Json:
    signature = operation.signature
    name = "-".join([operation.method, *re.findall(r"\w+", operation.path)[1:]])
    parameters = [
        _parameter(
            hole, "path", True, {"type": "string", "minLength": 1, "description": _HOLES.get(hole, "")}
        )
        for hole in re.findall(r"{(\w+)}", operation.path)
    ]
    if signature.query:
        query = schemas.resolve(schemas.of(signature.query))
        parameters += [
            _parameter(field, "query", field in query["required"], schema)
            for field, schema in query["properties"].items()
        ]
    reply = _envelope(0, data=schemas.of(signature.gives) | {"description": "The result."})
    described: Json = {
        "operationId": name,
        "summary": operation.summary,
        "parameters": parameters,
        "responses": {
            "200": _json("Success.", reply | {"title": title_of(name, "reply")}),
            "default": _json("A refusal, which changed nothing.", refusal),
        },
    }
    if signature.body:
        described["requestBody"] = _json("Unknown fields are ignored.", schemas.of(signature.body))
    return described


def _parameter(name: str, place: str, required: bool, schema: Json) -> Json:
    described = schema.get("description", "")
    return {"name": name, "in": place, "required": required, "description": described, "schema": schema}


def _json(description: str, schema: Json) -> Json:
    return {"description": description, "content": {"application/json": {"schema": schema}}}


def _envelope(code: int, **fields: Json) -> Json:
    properties = _ENVELOPE | {"code": _ENVELOPE["code"] | {"const": code}} | fields
    return {"type": "object", "properties": properties, "required": list(properties)}


def _refusal() -> Json:
    reason = {"type": "string", "description": "A stable code for the cause.", "x-codes": REFUSALS}
    text = {"type": "string", "description": "The cause in the language of Accept-Language."}
    return _envelope(1, data={"type": "null", "description": "Always null."}, reason=reason, text=text)
