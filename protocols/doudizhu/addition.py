"""What this protocol adds to the offer of Dou Dizhu."""

from cards.doudizhu.options import OptionsRequest
from protocols.doudizhu import view
from protocols.doudizhu.consumer import DouDizhuPeer
from protocols.doudizhu.reference import REFERENCE
from rooms.sockets.consumer import socket_route

FIELDS = {
    "frame": view.with_open_hands,
    "options": OptionsRequest,
    "reference": REFERENCE,
    "sockets": [socket_route("api/ws", DouDizhuPeer)],
}
