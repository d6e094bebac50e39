"""Whatever /ws/play is sent, it names the cause and stays open."""

import pytest

from tests.harness import play


@pytest.mark.parametrize(
    ("frame", "cause"),
    [
        ("{not json", "JSON object"),
        (b"\x00", "JSON object"),
        ('{"data": {}}', "type"),
        ('{"type": "room.dance"}', "room.dance"),
        ('{"type": "move", "data": []}', "data"),
        ('{"type": "move", "data": {"move": "pass"}}', "move"),
        ('{"type": "move", "data": {"move": {"kind": "bid"}}}', "kind"),
        ('{"type": "move", "data": {"move": {"kind": "play", "cards": [{"suit": 0}]}}}', "value"),
        ('{"type": "room.chat", "data": {"message": "\u206a"}}', "message"),
        ('{"type": "room.configure", "data": {"maxPlayers": "many"}}', "maxPlayers"),
    ],
)
def test_a_bad_frame_gets_an_error_that_names_its_cause(server, frame, cause):
    ann, _ = play.start(play.seat_players(server, "doudizhu", 2))
    ann.socket.connection.send(frame)
    error = ann.hear("error")
    assert (error["code"], cause in error["message"]) == ("invalid_message", True), error
    assert ann.do("ping")["version"] == ann.state["version"]


def test_a_kick_removes_a_socket_without_closing_it_and_bars_watching(server):
    ann, bo = play.seat_players(server, "HOBULHO", 2, password="sesame")
    seat, room = bo.seat, ann.room["roomId"]
    ann.do("room.kick", seat=seat)
    assert bo.hear("removed")["reason"] == "kicked"
    assert bo.refused("room.watch", room=room, password="sesame") == "kicked"
    ann.do("room.unkick", seat=seat)
    assert bo.enter(room, password="sesame").seat
