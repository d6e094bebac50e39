"""Each protocol's socket, and its description for the API reference."""

from protocols.arena import reference as arena
from protocols.arena.consumer import ArenaPeer
from protocols.doudizhu import reference as doudizhu
from protocols.doudizhu.consumer import DouDizhuPeer
from protocols.room_server import reference as room_server
from protocols.room_server.peer import RoomPeer
from rooms.sockets.consumer import socket_route
from rooms.sockets.reference import Protocol

sockets = [
    socket_route("api/ws", DouDizhuPeer),
    socket_route("ws/game", ArenaPeer),
    socket_route("ws/rooms", RoomPeer),
]


def references() -> list[Protocol]:
    return [doudizhu.REFERENCE, arena.REFERENCE, room_server.describe()]
