"""The sockets that belong to no one game."""

from protocols.room_server.peer import RoomPeer
from rooms.sockets.consumer import socket_route
from rooms.sockets.lobby import LobbyPeer
from rooms.sockets.play.peer import PlayPeer

sockets = [
    socket_route("ws/play", PlayPeer),
    socket_route("ws/lobby", LobbyPeer),
    socket_route("ws/rooms", RoomPeer),
]
