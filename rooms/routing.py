"""The native socket, and the lobby's."""

from rooms.sockets.consumer import socket_route
from rooms.sockets.lobby import LobbyPeer
from rooms.sockets.play.peer import PlayPeer

sockets = [
    socket_route("ws/play", PlayPeer),
    socket_route("ws/lobby", LobbyPeer),
]
