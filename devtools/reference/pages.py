"""/docs/ for people, and the same two documents for tools."""

from enum import IntEnum
from functools import cache
from typing import NamedTuple

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from devtools.reference import asyncapi, docstrings, openapi
from devtools.reference.outline import Outliner, Row
from devtools.reference.refusals import REFUSALS
from devtools.reference.schemas import Json
from protocols.room_server.codes import Code
from rooms.live.messages import CloseCode


class Item(NamedTuple):
    """A route or a message."""

    verb: str
    name: str
    summary: str
    sends: list[Row]
    gets: list[Row]


class Section(NamedTuple):
    anchor: str
    title: str
    address: str
    summary: str
    query: list[Row]
    items: list[Item]


@require_safe
def show(request: HttpRequest) -> HttpResponse:
    server = settings.PUBLIC_URL or request.build_absolute_uri("/").removesuffix("/")
    context = {"server": server, "sections": _sections(), "codes": _codes()}
    return render(request, "reference/index.html", context)


@require_safe
def openapi_json(request: HttpRequest) -> HttpResponse:
    return JsonResponse(openapi.document())


@require_safe
def asyncapi_json(request: HttpRequest) -> HttpResponse:
    return JsonResponse(asyncapi.document())


@cache
def _sections() -> list[Section]:
    rest, sockets = openapi.document(), asyncapi.document()
    routes = [
        _route(Outliner(rest), method, path, operation)
        for path, methods in rest["paths"].items()
        for method, operation in methods.items()
    ]
    outliner = Outliner(sockets)
    native, *others = (_socket(outliner, name, channel) for name, channel in sockets["channels"].items())
    return [
        Section("rest", "REST", "/api/", rest["info"]["description"], [], routes),
        native,
        *(_game(outliner, game_id, game) for game_id, game in sockets["x-games"].items()),
        *others,
    ]


@cache
def _codes() -> dict[str, dict[str, str]]:
    def numbered(codes: type[IntEnum]) -> dict[str, str]:
        sentences = docstrings.of_fields(codes)
        return {str(code.value): sentences.get(code.name, "") for code in sorted(codes)}

    return {"Refusals": REFUSALS, "Close codes": numbered(CloseCode), "Room-server errors": numbered(Code)}


def _game(outliner: Outliner, game_id: str, game: Json) -> Section:
    items = [Item("VIEW", "view", outliner.sentence(game["view"]), [], list(outliner.rows(game["view"])))]
    for role in ("move", "gesture", "event", "signal"):
        for kind, schema in game.get(f"{role}s", {}).items():
            rows = list(outliner.rows(schema))
            sends, gets = (rows, []) if role in ("move", "gesture") else ([], rows)
            items.append(Item(role.upper(), kind, outliner.sentence(schema), sends, gets))
    summary = "What this game shows in `state`, and takes in `move` or `gesture`."
    return Section(f"game-{game_id}", game_id, "/ws/play", summary, [], items)


def _route(outliner: Outliner, method: str, path: str, operation: Json) -> Item:
    query = {each["name"]: each["schema"] for each in operation["parameters"] if each["in"] == "query"}
    body = _schema(operation["requestBody"]) if "requestBody" in operation else {"properties": query}
    data = _schema(operation["responses"]["200"])["properties"]["data"]
    return Item(
        method.upper(), path, operation["summary"], list(outliner.rows(body)), list(outliner.rows(data))
    )


def _schema(described: Json) -> Json:
    schema: Json = described["content"]["application/json"]["schema"]
    return schema


def _socket(outliner: Outliner, name: str, channel: Json) -> Section:
    items = []
    for key, message in channel["messages"].items():
        rows = list(outliner.rows(message["payload"]))
        verb, sends, gets = ("SEND", rows, []) if key.startswith("receive-") else ("EVENT", [], rows)
        items.append(Item(verb, message["name"], message["summary"], sends, gets))
    query = list(outliner.rows(channel["bindings"]["ws"]["query"]))
    return Section(name, channel["title"], channel["address"], channel["description"], query, items)
