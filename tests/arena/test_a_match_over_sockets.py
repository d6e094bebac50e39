"""Launched matches over real sockets: combat, results, drops and crashes."""

import json

from tests.harness.api import data_of
from tests.harness.arena import Client, facing, gather, heading_to, launch, player

PHASE_EVENTS = ("match.stateChanged", "round.started", "round.ended", "match.ended")


def tally(stats):
    return stats["damage"], stats["kills"], stats["deaths"]


def test_the_documents_example_match_ends_three_nil(server):
    alice, bob, chloe, david = clients = launch(server)
    for number in (1, 2, 3):
        if number == 1:
            alice.shoot(heading_to(30, 2))
        for shot in range(5):
            alice.shoot(90)
            if number > 1 or shot > 0:
                bob.shoot(90)
        for client in clients:
            ended = client.wait_for("round.ended")
            assert (ended["roundNumber"], ended["data"]["winnerTeamId"]) == (number, 1)
            assert [team["score"] for team in ended["data"]["teams"]] == [number, 0]
            if number < 3:
                assert [each["hp"] for each in client.wait_for("round.started")["data"]["players"]] == [
                    100
                ] * 4

    ended = david.wait_for("match.ended")
    saved = data_of(server.api.get(f"matches/{alice.match}"))
    assert ended["roundNumber"] == 3
    assert (ended["data"]["state"], ended["data"]["winnerTeamId"]) == ("MATCH_ENDED", 1)
    assert ended["data"]["teams"] == [
        {"teamId": 1, "color": "bleu", "players": [alice.username, bob.username], "score": 3},
        {"teamId": 2, "color": "rouge", "players": [chloe.username, david.username], "score": 0},
    ]
    stats = [each["stats"] for each in ended["data"]["players"]]
    assert list(map(tally, stats)) == [(320, 3, 0), (280, 3, 0), (0, 0, 3), (0, 0, 3)]
    assert stats[0]["matchTime"] == stats[0]["aliveTime"] >= stats[2]["aliveTime"] > 0
    assert [each["stats"] for each in saved["players"]] == stats
    assert [each["won"] for each in saved["players"]] == [True, True, False, False]
    assert len(saved["rounds"]) == 3

    david.sync()
    a_round = [
        ("match.stateChanged", "ROUND_STARTING"),
        ("match.stateChanged", "ROUND_ONGOING"),
        ("round.started", "ROUND_ONGOING"),
        ("match.stateChanged", "ROUND_ENDING"),
        ("round.ended", "ROUND_ENDING"),
    ]
    assert [(each["type"], each["data"]["state"]) for each in david.seen if each["type"] in PHASE_EVENTS] == [
        ("match.stateChanged", "MATCH_STARTING"),
        *a_round * 3,
        ("match.stateChanged", "MATCH_ENDED"),
        ("match.ended", "MATCH_ENDED"),
    ]
    assert david.refused("player.shoot", {"rotation": facing(0)}) == "wrong_state"

    chloe.drop()
    chloe.connect()
    record = chloe.join()
    assert (record["state"], record["winnerTeamId"], record["reason"]) == ("MATCH_ENDED", 1, "won")
    assert record["players"][0]["stats"] == stats[0]
    assert chloe.create()["state"] == "MATCH_STARTING"


def test_a_move_reaches_everyone_and_a_cheat_only_its_sender(server):
    alice, bob, chloe, _ = launch(server)
    alice.move(0.5, 0.25, heading=-45)
    moved = player(chloe.wait_for("world.updated")["data"], alice)
    assert (moved["position"], moved["rotation"]) == ({"x": 0.5, "y": 0, "z": 0.25}, facing(315))

    for seq, (x, z) in enumerate([(20, 0), (1e308, 1e308), (-1e308, 0), (-1.9, 0), (10**30, 0)]):
        alice.move(x, z, seq=seq)
        corrected = alice.wait_for("player.corrected")["data"]
        assert (corrected["position"], corrected["seq"]) == (moved["position"], seq)
    sound = json.dumps(
        {"type": "player.move", "data": {"position": {"x": 1234, "z": 0}, "rotation": facing(0)}}
    )
    for number in ("NaN", "Infinity", '"NaN"', '"inf"', "1e999", "9" * 400, "null", "true", "[]"):
        alice.send(sound.replace("1234", number))
        assert alice.wait_for("error")["data"]["code"] == "invalid_message", number
    assert alice.refused("player.shoot", {"rotation": facing("NaN")}) == "invalid_message"
    assert alice.refused("player.damaged", {"username": chloe.username, "damage": 100}) == "invalid_message"
    assert chloe.sync() == []
    assert player(bob.join(), alice)["position"] == moved["position"]


def test_a_burst_of_shots_is_cut_to_the_weapons_pace_and_the_dead_cannot_act(server):
    alice, _, chloe, _ = launch(server)
    for _ in range(20):
        alice.command("player.shoot", {"rotation": facing(0)})
    alice.sync()
    times = [each["serverTime"] for each in alice.all("player.fired")]
    assert len(times) <= 1 + (times[-1] - times[0] + 200) // 250
    assert [each["data"]["code"] for each in alice.all("error")] == ["rate_limited"] * (20 - len(times))

    for _ in range(5):
        assert chloe.shoot(270)["end"] == {"x": 0.5, "y": 0, "z": 0}
    assert alice.wait_for("player.died")["data"] == {"username": alice.username, "byUsername": chloe.username}
    assert [each["data"]["hp"] for each in alice.all("player.damaged")] == [80, 60, 40, 20, 0]
    assert alice.refused("player.shoot", {"rotation": facing(90)}) == "wrong_state"
    step = {"position": {"x": 0.1, "y": 0, "z": 0}, "rotation": facing(90)}
    assert alice.refused("player.move", step) == "wrong_state"


def test_a_shot_sent_twice_under_one_id_counts_once(server):
    alice, _, chloe, _ = launch(server)
    alice.command("player.shoot", {"rotation": facing(90)}, requestId="bang")
    assert alice.wait_for("player.fired")["requestId"] == "bang"
    alice.wait_for("player.damaged")
    alice.command("player.shoot", {"rotation": facing(90)}, requestId="bang")
    again = alice.wait_for(lambda message: message.get("requestId") == "bang")
    assert player(again["data"], chloe)["hp"] == 80


def test_a_dropped_phone_keeps_its_place_and_its_body(server):
    alice, _, chloe, _ = launch(server)
    for go_away in (chloe.drop, lambda: chloe.command("match.leave")):
        go_away()
        assert alice.wait_for("player.connection")["data"] == {"username": chloe.username, "connected": False}
        assert (alice.receive()["type"], alice.seen[-1]["data"]["username"]) == (
            "match.playerLeft",
            chloe.username,
        )
        alice.shoot(90)
        hp = alice.wait_for("player.damaged")["data"]["hp"]

        chloe.connect()
        assert chloe.refused("match.create") == "already_in_match"
        assert player(chloe.join(), chloe)["hp"] == hp
        assert chloe.sync() == []
        assert alice.receive()["data"] == {"username": chloe.username, "connected": True}
        assert len(alice.receive()["data"]["players"]) == 4


def test_a_player_comes_back_in_the_pauses_too_and_a_newer_socket_replaces_the_older(server):
    alice, bob, *_ = gather(server, prepSeconds=30)
    alice.command("match.start")
    alice.wait_for("match.stateChanged")
    older = bob.socket
    bob.connect()
    assert bob.join()["state"] == "ROUND_STARTING"
    assert older.wait_closed() == 4409
    assert alice.sync() == []

    alice, bob, *_ = launch(server, roundSeconds=1, intermissionSeconds=30)
    assert alice.wait_for("round.ended")["data"]["winnerTeamId"] is None
    bob.drop()
    bob.connect()
    assert bob.join()["state"] == "ROUND_ENDING"


def test_abandoning_frees_the_player_and_a_whole_team_forfeits(server):
    alice, _, chloe, david = launch(server)
    chloe.command("match.leave")
    chloe.command("match.abandon")
    assert chloe.wait_for("match.playerLeft", lambda message: message["data"]["reason"] == "left")
    assert chloe.refused("match.join") == "wrong_state"
    chloe.create()
    david.command("match.abandon")
    ended = alice.wait_for("match.ended")["data"]
    assert (ended["winnerTeamId"], ended["reason"]) == (1, "forfeit")


def test_a_match_against_bots_is_fought_and_ends_when_the_last_person_goes(server):
    alice = Client(server, "Alice")
    alice.create(prepSeconds=0, map="open")
    for _ in range(3):
        alice.command("match.addBot")
    names = [alice.username] + [alice.wait_for("match.playerJoined")["data"]["username"] for _ in range(3)]
    for username, team in zip(names, (1, 1, 2, 2), strict=True):
        alice.command("team.assign", {"username": username, "teamId": team})
    alice.command("match.start")
    assert alice.wait_for("player.damaged")["data"]["byUsername"] in names[1:]
    alice.command("match.abandon")
    assert alice.wait_for("match.ended")["data"]["reason"] == "interrupted"


def test_a_crash_in_mid_round_keeps_hp_scores_and_statistics(start_server):
    server = start_server()
    alice, bob, chloe, david = clients = launch(server, roundsToWin=2)
    for _ in range(5):
        alice.shoot(90)
        bob.shoot(90)
    david.wait_for("round.started")
    david.move(29.5, 2, heading=270)
    david.shoot(270)
    david.shoot(270)
    david.wait_for("player.damaged", lambda message: message["data"]["hp"] == 60)
    server.kill()
    server.start()

    for client in clients:
        client.connect()
        state = client.join()
    assert (state["state"], david.seen[-1]["roundNumber"]) == ("ROUND_ONGOING", 2)
    assert [each["hp"] for each in state["players"]] == [100, 60, 100, 100]
    assert [team["score"] for team in state["teams"]] == [1, 0]
    assert player(state, david)["position"]["x"] == 29.5
    for _ in range(5):
        alice.shoot(90)
        bob.shoot(90)
    ended = chloe.wait_for("match.ended")["data"]
    assert [tally(each["stats"]) for each in ended["players"]] == [
        (200, 2, 0),
        (200, 2, 0),
        (0, 0, 2),
        (40, 0, 2),
    ]
    assert "Traceback" not in server.log
