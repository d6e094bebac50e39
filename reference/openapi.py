"""The OpenAPI 3.1 document, read off the URL patterns and each method's `@takes`."""

import inspect
import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

from django.urls import URLPattern, URLResolver, get_resolver

from hosting.release import release
from intake.envelope import Route, Signature
from reference.schemas import Json, Schemas
from rooms import catalog
from rooms.api import RoomRequest

METHODS = ("get", "post", "put", "patch", "delete")


class Operation(NamedTuple):
    path: str
    method: str
    summary: str
    signature: Signature


@cache
def document() -> Json:
    operations = list(_operations(get_resolver().url_patterns, "/"))
    used = (kind for each in operations for kind in vars(each.signature).values())
    schemas = Schemas([*used, *_game_options()])
    paths: dict[str, Json] = {}
    for operation in operations:
        paths.setdefault(operation.path, {})[operation.method] = _describe(operation, schemas)
    refusal = _envelope({"type": "integer", "minimum": 400}, 1, {"type": "null"}, "reason", "text")
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "Gamehall",
            "version": release(),
            "description": "Every reply is the envelope {status, code, message, data}.",
        },
        "security": [{}, {"token": []}],
        "paths": paths,
        "components": {
            "schemas": schemas.components | {"Refusal": refusal},
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
        },
    }


def _operations(patterns: Sequence[URLPattern | URLResolver], prefix: str) -> Iterator[Operation]:
    for pattern in patterns:
        if isinstance(pattern, URLResolver):
            yield from _operations(pattern.url_patterns, f"{prefix}{pattern.pattern}")
        elif isinstance(pattern, Route):
            path = prefix + re.sub(r"<(\w+)>", r"{\1}", pattern.template)
            for name in METHODS:
                if method := getattr(pattern.endpoint, name, None):
                    summary = " ".join((inspect.getdoc(method) or "").split())
                    yield Operation(path, name, summary, method.signature)


def _game_options() -> list[Any]:
    return [offer.options for offer in catalog.offers() if offer.options]


def _describe(operation: Operation, schemas: Schemas) -> Json:
    signature = operation.signature
    parameters = [
        {"name": name, "in": "path", "required": True, "schema": {"type": "string", "minLength": 1}}
        for name in re.findall(r"{(\w+)}", operation.path)
    ]
    if signature.query:
        query = schemas.resolve(schemas.of(signature.query))
        parameters += [
            {"name": name, "in": "query", "required": name in query["required"], "schema": schema}
            for name, schema in query["properties"].items()
        ]
    described: Json = {
        "operationId": "-".join([operation.method, *re.findall(r"\w+", operation.path)[1:]]),
        "summary": operation.summary,
        "parameters": parameters,
        "responses": {
            "200": _json("Success.", _envelope({"const": 200}, 0, schemas.of(signature.gives))),
            "default": _json("A refusal, which changed nothing.", {"$ref": "#/components/schemas/Refusal"}),
        },
    }
    if signature.body:
        body = schemas.of(signature.body)
        if signature.body is RoomRequest:
            body = {"allOf": [body, *map(schemas.of, _game_options())]}
        described["requestBody"] = _json("Unknown fields are ignored.", body)
    return described


def _json(description: str, schema: Json) -> Json:
    return {"description": description, "content": {"application/json": {"schema": schema}}}


def _envelope(status: Json, code: int, data: Json, *texts: str) -> Json:
    properties = {"status": status, "code": {"const": code}, "message": {"type": "string"}, "data": data}
    properties |= {name: {"type": "string"} for name in texts}
    return {"type": "object", "properties": properties, "required": list(properties)}
