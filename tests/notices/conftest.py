import pytest

from tests.harness.play import play_out, seat_players, start
from tests.harness.push import Receiver


@pytest.fixture
def receiver():
    with Receiver() as started:
        yield started


@pytest.fixture
def friends(server):
    """Two guests who have played a game together, and have left its table."""
    players = start(seat_players(server, "doudizhu", 2, handSize=1))
    play_out(players)
    for player in players:
        player.do("room.leave")
    return players
