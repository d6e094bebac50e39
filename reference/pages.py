"""/docs/ for people, and the same two documents for tools."""

from functools import cache
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from reference import asyncapi, openapi
from reference.outline import Outliner, Row
from reference.schemas import Json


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
    return render(request, "reference/index.html", {"sections": _sections()})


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
    return [
        Section("rest", "REST", "/api/", rest["info"]["description"], [], routes),
        *(_socket(Outliner(sockets), name, channel) for name, channel in sockets["channels"].items()),
    ]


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
