"""A hall outgrows SQLite in the middle of a game."""

import sqlite3
from contextlib import closing

import psycopg

from tests.harness.api import data_of

KING, FOUR, THREE = ({"suit": 0, "value": value} for value in (13, 4, 3))


def test_accounts_and_a_running_game_move_and_play_goes_on(start_server, postgresql):
    old = start_server(DATABASE_URL="")
    ana = old.api.user("ana")
    room = old.api.create_room(ana, playerName="Ana", maxPlayers=2, deal=[[THREE, FOUR], [KING]])
    ben = old.api.join_room(room["roomId"], playerName="벤 🎴")

    def sit(server, seat):
        return server.socket("/api/ws", roomId=room["roomId"], playerId=seat["playerId"])

    sockets = [sit(old, room), sit(old, ben)]
    for socket in sockets:
        socket.send({"type": "ready", "data": {"ready": True}})
    sockets[0].wait_for("state", lambda state: state["data"]["state"] == 1)
    sockets[0].send({"type": "play", "data": {"cards": [THREE]}})
    sockets[1].wait_for("state", lambda state: state["data"]["lastPlay"])

    url = postgresql.new_database()
    assert "already using" in old.manage("movetopostgresql", check=False, DATABASE_URL=url).stderr
    old.stop()
    with closing(sqlite3.connect(old.data_dir / "gamehall.sqlite3")) as source, source:
        source.execute(
            "UPDATE sqlite_sequence SET seq = 500 WHERE name = 'accounts_user'"
        )  # all since deleted
    assert "Copied" in old.manage("movetopostgresql", DATABASE_URL=url).stdout
    assert "already has users" in old.manage("movetopostgresql", check=False, DATABASE_URL=url).stderr

    new = start_server(DATABASE_URL=url)
    assert data_of(new.api.get("auth/me", ana))["seat"]["roomId"] == room["roomId"]
    assert new.api.guest("Cleo").token
    with psycopg.connect(url) as moved:
        assert moved.execute("SELECT max(id) FROM accounts_user").fetchone() == (501,)
    socket = sit(new, ben)
    assert socket.wait_for("state")["data"]["lastPlay"]["cards"] == [THREE]
    socket.send({"type": "play", "data": {"cards": [KING]}})
    assert socket.wait_for("gameOver")["data"]["winnerId"] == ben["playerId"]
