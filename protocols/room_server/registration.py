"""A socket of the room server keeps a member of a plain room online."""

from protocols.room_server.protocol import NAME
from rooms.rules import policy
from rooms.rules.plain import PLAIN

policy.register(PLAIN, policy.Policy(NAME))
