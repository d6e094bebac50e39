"""What players have seen is there after the server dies."""

import sqlite3
from contextlib import closing

import pytest

from tests.harness import environment
from tests.harness.doudizhu import deal, play_out, progress, seat_players, start, start_position, take_turn


def what_is_seen(player):
    return progress(player.state), player.state["lastPlay"], player.me["cards"]


def test_every_move_seen_before_a_kill_is_there_and_the_game_finishes(start_server):
    server = start_server()
    players = start(seat_players(server, 4, handSize=13))
    for number in range(70):  # past a snapshot, so that recovery reads one and a tail
        players[0].send("chat", f"line {number}")
    for _ in range(9):
        take_turn(players)
    mover = next(player for player in players if player.is_on_turn)
    take_turn(players, requestId="the last move")
    seen, deadline = [what_is_seen(player) for player in players], mover.state["deadline"]

    server.kill()
    server.start()

    assert [what_is_seen(player.connect()) for player in players] == seen
    assert mover.state["deadline"] > deadline
    mover.send("pass", requestId="the last move")
    assert mover.socket.wait_for(lambda message: "requestId" in message)["type"] == "state"
    assert [what_is_seen(player) for player in players] == seen
    assert len({result["matchId"] for result in play_out(players)}) == 1


def test_a_clean_stop_asks_clients_to_return_and_a_bot_plays_on(start_server):
    server = start_server()
    (ann,) = seat_players(server, 1, maxPlayers=2, deal=deal("3 4", "K A"))
    server.api.post(f"rooms/{ann.room_id}/bots", playerId=ann.player_id)
    take_turn(start([ann]))
    assert server.stop() == 0
    assert (ann.socket.wait_closed(), ann.socket.seen[-1]["type"]) == (4503, "error")
    server.start()
    assert ann.connect().wait_state(lambda state: state["players"][1]["cardCount"] == 1)["currentTurn"] == 0
    assert "Traceback" not in server.log


@pytest.mark.skipif(bool(environment.POSTGRESQL), reason="it reaches into the SQLite file")
def test_a_move_that_cannot_be_stored_is_shown_to_nobody_and_harms_no_other_table(start_server):
    server = start_server()
    ann, bob = start_position(server, "3 9", "4 5")
    others = start_position(server, "3 9", "4 5")
    with closing(sqlite3.connect(server.data_dir / "gamehall.sqlite3", timeout=30)) as database:
        database.execute(
            f"CREATE TRIGGER jam BEFORE INSERT ON rooms_journalentry WHEN NEW.room_id = '{ann.room_id}' "
            "BEGIN SELECT RAISE(ABORT, 'no room on the disk'); END"
        )
        assert ann.refused("play", {"cards": ann.cards("3")}) == "unavailable"
        play_out(others)
        assert bob.socket.drain() == []
        database.execute("DROP TRIGGER jam")
    for player in (ann, bob):  # the room resumes by itself, with a fresh clock
        assert progress(player.socket.wait_for("state")["data"]) == ([2, 2], 0, 1)
    play_out([ann, bob])
