"""An answer and an update can cross on their way from a room's owner."""

from cards.doudizhu.game import GAME
from gamehall.testing.sitting import Sitting
from rooms.cluster.mirror import Mirror
from rooms.live.messages import Outcome, Update
from rooms.rules.commands import Chat


async def test_a_repeated_request_never_gets_an_older_state_than_its_socket_has_seen():
    sitting, mirror = Sitting(GAME, "ann", "bob"), Mirror()
    answer = Outcome(sitting.table, repeated=True)
    sitting.send("bob", Chat("meanwhile"))
    mirror.publish(Update(sitting.table))

    assert (await mirror.reach(answer, None)).table.version == answer.table.version + 1
