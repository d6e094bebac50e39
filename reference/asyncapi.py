"""The AsyncAPI 3 document, from each socket protocol's description of itself."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from hosting.release import release
from reference.schemas import Json, Schemas
from rooms import catalog
from rooms.room_server import reference as room_server
from rooms.sockets import lobby
from rooms.sockets.reference import Protocol, Said
from rooms.sockets.requests import RequestId


def protocols() -> list[Protocol]:
    of_games = [offer.reference for offer in catalog.offers() if offer.reference]
    return [*of_games, room_server.describe(), lobby.REFERENCE]


@cache
def document() -> Json:
    schemas = Schemas([RequestId, *(kind for protocol in protocols() for kind in _types(protocol))])
    channels: Json = {}
    operations: Json = {}
    for protocol in protocols():
        channel = channels[protocol.name] = _channel(protocol)
        here = f"#/channels/{protocol.name}"
        # AsyncAPI speaks from the server's side: it receives commands, and sends events.
        for action, said in (("receive", protocol.commands), ("send", protocol.events)):
            messages = _messages(protocol, action, said, schemas)
            channel["messages"] |= messages
            operations[f"{protocol.name}-{action}"] = {
                "action": action,
                "channel": {"$ref": here},
                "messages": [{"$ref": f"{here}/messages/{key}"} for key in messages],
            }
    return {
        "asyncapi": "3.0.0",
        "info": {"title": "Gamehall", "version": release()},
        "defaultContentType": "application/json",
        "channels": channels,
        "operations": operations,
        "components": {"schemas": schemas.components},
    }


def _types(protocol: Protocol) -> Iterator[Any]:
    yield from (protocol.command_frame, protocol.event_frame)
    for said in (*protocol.commands.values(), *protocol.events.values()):
        yield from (said.data, said.frame)


def _channel(protocol: Protocol) -> Json:
    query = {name: {"type": "string", "description": text} for name, text in protocol.query.items()}
    return {
        "address": protocol.path,
        "title": protocol.title,
        "description": protocol.summary,
        "bindings": {"ws": {"query": {"type": "object", "properties": query}}},
        "messages": {},
    }


def _messages(protocol: Protocol, action: str, said: Mapping[str, Said], schemas: Schemas) -> Json:
    is_command = action == "receive"
    usual = protocol.command_frame if is_command else protocol.event_frame
    messages = {}
    for name, (data, summary, frame) in said.items():
        beside = schemas.resolve(schemas.of(frame or usual)) if frame or usual else {}
        properties = {**beside.get("properties", {}), protocol.name_field: {"const": name}}
        required = {protocol.name_field, *beside.get("required", ())}
        if is_command and usual:
            properties["requestId"] = schemas.of(RequestId)
        if data is not None:
            properties["data"] = schemas.of(data)
            if not is_command or schemas.resolve(properties["data"]).get("required", True):
                required.add("data")
        payload = {"type": "object", "properties": properties, "required": sorted(required)}
        messages[f"{action}-{name}"] = {"name": name, "summary": summary, "payload": payload}
    return messages
