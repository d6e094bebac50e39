"""Whole games of HOBULHO against a real server."""

from random import Random

import pytest

from tests.harness.api import data_of
from tests.harness.room_server import TRANSPORTS

KINDS = ["cake", "durian", "eggplant", "insect", "mint", "pizza"]


@pytest.fixture
def deal(room_client):
    def deal(server, transports, **options):
        host, *others = clients = [room_client(server, transport) for transport in transports]
        room = host.create(roomSize={"max": 6}, **options)
        host.token = room["token"]
        for client in others:
            client.token = client.join(room)["token"]
        host.do("HOBULHO-start")
        return room, clients

    return deal


def from_the_mover(clients):
    index = [client.name for client in clients].index(clients[0].state["turnUserId"])
    return clients[index:] + clients[:index]


def play_out(clients, seed=1):
    rng = Random(seed)
    while clients[0].state["phase"] != "ENDED":
        mover = from_the_mover(clients)[0]
        state = mover.state
        barred = [mover.name, *(state["pending"] or {}).get("seenBy", [])]
        targets = [each["userId"] for each in state["players"] if not each["isOut"]]
        targets = [name for name in targets if name not in barred]
        if state["phase"] != "DEFEND":
            card = {"card": rng.choice(state["hand"])} if state["phase"] == "ATTACK" else {}
            mover.do("HOBULHO-attack", targetId=rng.choice(targets), claim=rng.choice(KINDS), **card)
        elif targets and rng.random() < 0.3:
            mover.do("HOBULHO-toss")
        else:
            mover.do("HOBULHO-judge", verdict=rng.random() < 0.5)
    return clients[0].heard("HOBULHO-end-notify")[-1]


def test_a_card_is_tossed_on_and_judged_and_only_those_who_looked_know_it(server, deal, room_client):
    room, clients = deal(server, TRANSPORTS)
    watcher = room_client(server)
    watcher.do("room-watch", roomId=room["roomId"])
    ann, bob, cat = from_the_mover(clients)
    card = ann.state["hand"][0]
    lie = next(kind for kind in KINDS if kind != card)

    def known():
        return [client.state["pending"]["card"] for client in (ann, bob, cat, watcher)]

    assert bob.code("HOBULHO-attack", targetId=cat.name, card=card, claim=card) == 12
    assert ann.code("HOBULHO-attack", targetId=bob.name, card="sushi", claim=card) == 8
    assert watcher.code("HOBULHO-judge", verdict=True) == 9
    ann.do("HOBULHO-attack", targetId=bob.name, card=card.upper(), claim=card)
    attack = {"action": "ATTACK", "userId": ann.name, "targetId": bob.name, "claim": card}
    assert cat.hear("HOBULHO-attack-notify") == attack
    assert known() == [card, None, None, None]

    assert bob.do("HOBULHO-toss", requestId="look")["card"] == card
    assert bob.do("HOBULHO-toss", requestId="look")["card"] == card
    assert cat.heard("HOBULHO-toss-notify") == [{"userId": bob.name}]
    assert known() == [card, card, None, None]
    assert bob.code("HOBULHO-judge", verdict=True) == 12
    assert bob.code("HOBULHO-attack", targetId=ann.name, claim=lie) == 12
    stale = cat.state["version"]
    bob.do("HOBULHO-attack", targetId=cat.name, claim=lie)
    assert watcher.hear("HOBULHO-attack-notify")["action"] == "DEFEND::TOSS::ATTACK"
    assert cat.state["pending"]["seenBy"] == [ann.name, bob.name]

    assert cat.code("HOBULHO-toss") == cat.code("HOBULHO-judge", verdict=False, version=stale) == 12
    cat.do("HOBULHO-judge", verdict="false")
    judged = {
        "action": "DEFEND::JUDGE",
        "userId": cat.name,
        "verdict": False,
        "card": card,
        "takerId": bob.name,
    }
    assert ann.hear("HOBULHO-judge-notify") == judged
    assert (watcher.state["turnUserId"], watcher.state["hand"]) == (bob.name, [])


def test_a_game_over_all_three_transports_is_stored_and_played_again(server, deal):
    _, clients = deal(server, TRANSPORTS)
    end = play_out(clients)
    final = clients[1].state
    assert [each["userId"] for each in final["players"] if not each["isOut"]] == [end["winnerId"]]
    assert (final["winnerId"], final["turnUserId"], final["deadline"]) == (end["winnerId"], None, None)

    match = data_of(server.api.get(f"matches/{end['matchId']}"))
    assert [each["name"] for each in match["players"] if each["won"]] == [end["winnerId"]]
    verdicts = clients[0].heard("HOBULHO-judge-notify")
    for player in match["players"]:
        right = [each for each in verdicts if each["userId"] == player["name"] != each["takerId"]]
        assert player["stats"]["rightJudgements"] == len(right)
        assert player["stats"]["bluffsCaught"] == sum(not each["verdict"] for each in right)

    assert clients[1].code("HOBULHO-start") == 9
    clients[0].do("HOBULHO-start")
    assert clients[0].code("HOBULHO-start") == 11
    assert len(clients[2].state["hand"]) == 8


def test_a_game_needs_its_minimum(server, room_client):
    ann = room_client(server)
    room_client(server).join(ann.create(roomSize={"min": "3", "max": "4"}))
    assert ann.code("HOBULHO-start") == 7
    assert ann.code("HOBULHO-toss") == 12


def test_a_watcher_gets_the_seat_that_a_leaver_frees(server, deal, room_client):
    room, (ann, bob) = deal(server, ["channels"] * 2)
    cat = room_client(server)
    cat.do("room-watch", roomId=room["roomId"])
    cat.do("room-seat", userId=cat.name)
    bob.do("room-exit", roomId=room["roomId"])
    assert ann.hear("HOBULHO-end-notify")["winnerId"] == ann.name
    assert cat.hear("room-seat-notify")["token"]
    assert ann.hear("room-join-notify") == {"userId": cat.name}


def test_the_clock_moves_for_a_silent_player(server, deal):
    _, (ann, _) = deal(server, ["channels"] * 2, turnSeconds="1")
    assert ann.hear("HOBULHO-attack-notify")["action"] == "ATTACK"


def test_a_tossed_card_survives_a_crash_and_the_game_ends(start_server, deal, room_client):
    server = start_server()
    room, clients = deal(server, ["channels"] * 3)
    ann, bob, _ = from_the_mover(clients)
    ann.do("HOBULHO-attack", targetId=bob.name, card=ann.state["hand"][0], claim="mint")
    looked = bob.do("HOBULHO-toss", requestId="look")
    before = [(client.state["hand"], client.state["pending"]) for client in clients]

    server.kill()
    server.start()
    back = [room_client(server, name=client.name, token=client.token) for client in clients]
    for client in back:
        client.join(room)
    assert [(client.state["hand"], client.state["pending"]) for client in back] == before
    assert from_the_mover(back)[0].do("HOBULHO-toss", requestId="look") == looked
    assert play_out(back)["winnerId"]


@pytest.mark.parametrize("transports", ["polling", "polling websocket"])
def test_socket_io_comes_back_by_itself_after_a_restart(start_server, room_client, transports):
    server = start_server()
    retrying = {"reconnection": True, "reconnectionDelay": 100, "reconnectionDelayMax": 300}
    ann = room_client(server, transports, token=server.api.guest().token, **retrying)
    room = ann.do("room-create", gameId="HOBULHO")
    assert server.stop() == 0
    assert ann.hear("error-notify")["reason"] == "unavailable"
    server.start()
    ann.socket.wait_for("connect")
    assert ann.do("room-join", roomId=room["roomId"])["users"] == [room["host"]]
    assert "Traceback" not in server.log
