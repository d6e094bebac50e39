"""Tell the rooms and the replays what /ws/game needs of them."""

from arena.game import GAME
from protocols.arena import view
from protocols.arena.policy import ArenaPolicy
from rooms import hooks
from rooms.rules import policy

policy.register(GAME, ArenaPolicy())
hooks.replay_frames[GAME.id] = view.frame
