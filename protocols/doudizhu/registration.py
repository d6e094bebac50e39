"""Tell the rooms and the replays what /api/ws needs of them."""

from cards.doudizhu.game import GAME
from protocols.doudizhu import view
from protocols.doudizhu.protocol import NAME
from rooms import hooks
from rooms.rules import policy

policy.register(GAME, policy.Policy(NAME))
hooks.replay_frames[GAME.id] = view.with_open_hands
