"""The AsyncAPI 3 document, from each socket protocol's description of itself."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from devtools.reference import games
from devtools.reference.docstrings import one_line
from devtools.reference.schemas import Json, Schemas, title_of
from hosting.release import release
from protocols.routing import references
from rooms.sockets import lobby
from rooms.sockets.play import reference as play
from rooms.sockets.reference import Protocol, Said
from rooms.sockets.requests import RequestId

_REQUEST_ID = "Your own name for this command. Its answer has it too, and a repeat is applied only once."


def protocols() -> list[Protocol]:
    return [play.describe(), *references, lobby.REFERENCE]


@cache
def document() -> Json:
    used = (kind for protocol in protocols() for kind in _types(protocol))
    schemas = Schemas([RequestId, *used, *games.types()])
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
        "x-games": games.describe(schemas),
        "components": {"schemas": schemas.components},
    }


def _types(protocol: Protocol) -> Iterator[Any]:
    yield from (protocol.command_frame, protocol.event_frame)
    for said in (*protocol.commands.values(), *protocol.events.values()):
        yield from (*_choices(said.data), said.frame)


def _choices(data: Any) -> tuple[Any, ...]:
    """A tuple of types stands for any one of them."""
    return data if isinstance(data, tuple) else (data,)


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
        properties = {**beside.get("properties", {}), protocol.name_field: _constant(name)}
        required = {protocol.name_field, *beside.get("required", ())}
        if is_command and usual:
            properties["requestId"] = schemas.of(RequestId) | {"description": _REQUEST_ID}
        if data is not None:
            shapes = [schemas.of(each) for each in _choices(data)]
            properties["data"] = (shapes[0] if len(shapes) == 1 else {"anyOf": shapes}) | {
                "description": "What the message carries."
            }
            if not is_command or schemas.resolve(properties["data"]).get("required", True):
                required.add("data")
        title = title_of(protocol.name, name, "command" if is_command else "message")
        payload = {"title": title, "type": "object", "properties": properties, "required": sorted(required)}
        messages[f"{action}-{name}"] = {"name": name, "summary": one_line(summary), "payload": payload}
    return messages


def _constant(name: str) -> Json:
    return {"type": "string", "const": name, "description": "Names the message."}
