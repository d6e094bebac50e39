"""What this protocol adds to the offer of the arena."""

from arena.options import Options
from protocols.arena import view
from protocols.arena.consumer import ArenaPeer
from protocols.arena.reference import REFERENCE
from rooms.sockets.consumer import socket_route

FIELDS = {
    "frame": view.frame,
    "options": Options,
    "reference": REFERENCE,
    "sockets": [socket_route("ws/game", ArenaPeer)],
}
