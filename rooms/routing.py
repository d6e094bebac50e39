"""The sockets that belong to no one game."""

from rooms.sockets.consumer import socket_route
from rooms.sockets.lobby import LobbyPeer

sockets = [socket_route("ws/lobby", LobbyPeer)]
