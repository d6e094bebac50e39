"""Every message of /ws/play, for the API reference."""

from inspect import getdoc
from typing import Any

from rooms.sockets.play import messages, registry
from rooms.sockets.reference import CREDENTIALS, Protocol, Said
from rooms.sockets.replies import Error
from rooms.sockets.state_types import State


def describe() -> Protocol:
    known = registry.COMMANDS
    answers = tuple(each.gives for each in known.values() if each.gives)
    return Protocol(
        name="play",
        title="Every game",
        path="/ws/play",
        summary="One protocol for every game. Open a room through POST /api/rooms, then send `room.enter`.",
        query={"token": f"{CREDENTIALS} With neither, the socket can only watch."},
        command_frame=messages.Request,
        event_frame=messages.Frame[Any],
        commands={name: Said(each.takes, getdoc(each.handle) or "") for name, each in known.items()},
        events={
            "hello": Said(messages.Hello, "The first frame."),
            "ok": Said(
                (messages.Done, *answers),
                "Answers a command with a requestId, after any state that it caused.",
            ),
            "error": Said(Error, "A command was refused, and changed nothing."),
            "state": Said(State, "The whole room, on entering and after every change."),
            "chat": Said(messages.ChatLine, "Someone has spoken."),
            "signal": Said(
                dict[str, Any], "A real-time game's news that is not stored, named by its `kind`."
            ),
            "removed": Said(messages.Removed, "This socket no longer shows the room, and stays open."),
            **registry.EVENTS,
        },
    )
