"""Each protocol's socket, and its description for the API reference."""

from protocols.arena import reference as arena
from protocols.arena.consumer import ArenaPeer
from protocols.doudizhu import reference as doudizhu
from protocols.doudizhu.consumer import DouDizhuPeer
from protocols.room_server import reference as room_server
from protocols.room_server.peer import RoomPeer
from rooms import catalog
from rooms.sockets.consumer import socket_route
from rooms.sockets.peer import Peer
from rooms.sockets.reference import Protocol

_BY_GAME: dict[str, tuple[Protocol, type[Peer]]] = {
    "doudizhu": (doudizhu.REFERENCE, DouDizhuPeer),
    "arena": (arena.REFERENCE, ArenaPeer),
}
_SERVED: list[tuple[Protocol, type[Peer]]] = [
    *(protocol for game_id, protocol in _BY_GAME.items() if catalog.offer_for(game_id)),
    (room_server.describe(), RoomPeer),
]

references = [reference for reference, _ in _SERVED]
sockets = [socket_route(reference.path.removeprefix("/"), peer) for reference, peer in _SERVED]
