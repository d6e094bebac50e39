"""Whole games on /ws/play, alone and at one table with the older protocols."""

import pytest

from tests.harness import doudizhu, play
from tests.harness.doudizhu import deal


@pytest.mark.parametrize(
    ("game", "count", "options"),
    [
        ("doudizhu", 2, {"handSize": 4}),
        ("landlord", 3, {"deal": deal("334", "55", "6K"), "landlord": 0}),
        ("HOBULHO", 2, {}),
    ],
)
def test_a_game_of_turns_is_played_to_its_end_and_again(server, game, count, options):
    players = play.start(play.seat_players(server, game, count, **options))
    result = play.play_out(players)

    assert {each["seat"] for each in result["standings"]} == {player.seat for player in players}
    assert any(each["won"] for each in result["standings"])
    assert server.api.get(f"matches/{result['matchId']}")["status"] == 200
    for player in players:
        assert (player.room["phase"], player.state["toMove"], player.legal()) == ("ended", [], [])
        versions = [state["version"] for state in player.heard("state")]
        assert versions == sorted(set(versions))

    players[0].do("room.rematch")
    assert [seat["isReady"] for seat in players[0].room["seats"]] == [True] + [False] * (count - 1)
    assert players[0].state["result"] == result
    for player in players[1:]:
        player.do("room.rematch")
    assert players[0].wait_phase("playing")["result"] is None


def test_returning_finds_ones_own_seat_and_never_takes_a_new_one(server):
    ana, bo = play.seat_players(server, "doudizhu", 2, maxPlayers=3)
    room, seat = bo.room["roomId"], bo.seat
    bo.connect()
    bo.do("room.return", room=room)
    assert bo.seat == seat

    bo.do("room.leave")
    assert bo.refused("room.return", room=room) == "not_member"
    bo.create("doudizhu")
    assert bo.refused("room.return", room=room) == "not_member"
    assert len(ana.sync().room["seats"]) == 1


def test_whoever_returns_is_told_the_events_of_the_running_match(server):
    players = play.start(play.seat_players(server, "doudizhu", 2, deal=deal("3579", "468T")))
    for _ in range(3):
        play.take_turn(players)
    told = [event for state in players[0].heard("state") for event in state["events"]]
    assert len(told) >= 3
    assert not any(event["auto"] for event in told)

    room = players[0].room
    assert play.Client(server).watch(room["inviteCode"].lower()).state["events"] == told
    for player in players:
        player.socket.close()
    back = players[0].connect()
    assert back.hello["seat"]["roomId"] == room["roomId"]
    assert back.enter(room["roomId"]).state["events"] == told


def test_a_repeat_is_answered_ok_and_not_applied_again(server):
    ann, bob = play.start(play.seat_players(server, "doudizhu", 2, deal=deal("345", "678")))
    mover, other = (ann, bob) if ann.is_on_turn else (bob, ann)
    move, room, version = mover.legal()[0], ann.room["roomId"], mover.state["version"]
    mover.do("move", request_id=7, move=move, version=version)
    other.wait_state(lambda _: other.is_on_turn)
    other.move({"kind": "pass"})

    mover.connect().enter(room).do("move", request_id=7, move=move, version=version)
    assert len(mover.state["view"]["hand"]) == 2
    assert mover.refused("move", move=mover.legal()[0], version=version) == "stale_version"


def test_a_hint_is_a_legal_move_for_the_asker_in_an_unrated_game_only(server):
    ann, bob = play.start(play.seat_players(server, "doudizhu", 2, deal=deal("345", "678")))
    mover, other = (ann, bob) if ann.is_on_turn else (bob, ann)
    assert other.refused("hint") == "not_your_turn"
    assert other.legal() == []
    assert mover.do("hint")["move"] in mover.legal()

    cy, di = (play.Client(server, server.api.user()) for _ in range(2))
    di.enter(cy.create("HOBULHO", maxPlayers=2).room["roomId"])
    play.start([cy, di])
    assert cy.room["rated"]
    assert cy.refused("hint") == cy.refused("room.autoplay") == "rated_game"


def test_a_native_player_shares_a_table_with_one_on_the_dou_dizhu_socket(server):
    ann = play.guest(server, "Ann").create("doudizhu", maxPlayers=2, deal=deal("34", "56"))
    bob = doudizhu.Player(server, server.api.join_room(ann.room["roomId"], playerName="Bob"), "Bob").connect()
    assert [player["isOnline"] for player in bob.state["players"]] == [True, True]
    bob.send("chat", "hello")
    assert ann.hear("chat")["message"] == "hello"
    ann.do("room.ready")
    doudizhu.start([bob])

    while ann.wait_state(lambda state: state["version"] >= bob.state["version"])["result"] is None:
        version = ann.state["version"]
        if ann.is_on_turn:
            ann.move(ann.legal()[0])
        else:
            bob.simple_move()
        bob.wait_state(lambda state, version=version: state["version"] > version)
    assert bob.socket.wait_for("gameOver")["data"]["matchId"] == ann.state["result"]["matchId"]


def test_the_arena_takes_gestures_and_sends_signals(server):
    ann = play.guest(server, "Ann").create("arena")
    for _ in range(3):
        ann.do("room.addBot")
    for index, seat in enumerate(ann.room["seats"]):
        ann.do("room.team", seat=seat["seat"], team=1 + index // 2)
    ann.do("room.ready")
    assert ann.room["isRealtime"]
    assert (ann.legal(), ann.refused("hint")) == ([], "wrong_state")

    ann.hear("signal", lambda signal: signal["kind"] == "moved")
    ann.send("gesture", kind="move", position={"x": 29, "z": 0}, rotation={"y": 0}, seq=5)
    assert ann.hear("signal", lambda signal: signal["kind"] == "corrected")["seq"] == 5
    ann.do("gesture", kind="shoot", rotation={"y": 90})
    assert ann.seat in [signal["seat"] for signal in ann.heard("signal") if signal["kind"] == "fired"]
    assert ann.refused("gesture", kind="dance") == "invalid_message"
    ann.do("room.leave")


def test_a_plain_room_has_members_and_chat_but_no_game(server):
    ann, bob = play.seat_players(server, "chess by post", 2)
    ann.do("room.chat", message="  e4 ")
    line = bob.hear("chat")
    assert (line["seat"], line["name"], line["message"]) == (ann.seat, "P0", "e4")
    assert (ann.state["view"], ann.legal()) == (None, [])
    assert ann.refused("room.start") == ann.refused("move", move={"kind": "e4"}) == "wrong_state"
