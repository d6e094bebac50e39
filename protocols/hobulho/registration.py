"""Add HOBULHO to the room server, and its frames to the replays."""

from cards.hobulho.game import GAME
from protocols.hobulho import view
from protocols.hobulho.handlers import EXTENSION
from protocols.room_server.extension import EXTENSIONS
from protocols.room_server.protocol import NAME
from rooms import hooks
from rooms.rules import policy

EXTENSIONS[GAME.id] = EXTENSION
policy.register(GAME, policy.Policy(NAME))
hooks.replay_frames[GAME.id] = view.with_open_hands
