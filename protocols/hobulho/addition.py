"""What the room server adds to the offer of HOBULHO."""

from cards.hobulho.options import OptionsRequest
from protocols.hobulho import view
from protocols.hobulho.handlers import EXTENSION

FIELDS = {"frame": view.with_open_hands, "options": OptionsRequest, "room_server": EXTENSION}
