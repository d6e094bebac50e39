"""Every message of the room server, its games' included, for the API reference."""

from protocols.room_server import handlers, protocol
from protocols.room_server.extension import EXTENSIONS
from rooms.sockets.reference import CREDENTIALS, PING, Protocol, Said


def describe() -> Protocol:
    exchanges = handlers.exchanges()
    of_games = (notice for extension in EXTENSIONS.values() for notice in extension.notices)
    return Protocol(
        name="rooms",
        title="Room server",
        path="/ws/rooms",
        summary=(
            "Rooms, and HOBULHO. Socket.IO 4 at /socket.io/ carries the same events, each with `data` as its "
            "argument and the token as `auth.token`. Any request may hold a `requestId` inside `data`."
        ),
        query={"token": CREDENTIALS},
        name_field="event",
        commands={f"{name}-req": Said(each.takes, each.summary) for name, each in exchanges.items()}
        | {"ping": PING},
        events={f"{name}-resp": Said(each.gives, f"Answers {name}-req.") for name, each in exchanges.items()}
        | {notice.event: Said(notice, notice.__doc__ or "") for notice in (*protocol.NOTICES, *of_games)}
        | {
            protocol.ERROR_EVENT: Said(
                protocol.Reply, "A frame was no known request, or the socket will close."
            )
        },
    )
