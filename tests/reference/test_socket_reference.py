"""/docs/asyncapi.json against the sockets and their real traffic, in both directions."""

import ast
import inspect
import json
from collections import defaultdict
from urllib.parse import urlsplit

import pytest
from jsonschema import Draft202012Validator

from devtools.reference import asyncapi
from protocols import routing as protocol_routing
from protocols.arena import consumer as arena_consumer
from protocols.arena.protocol import MEMBER_COMMANDS
from protocols.doudizhu.consumer import DouDizhuPeer
from rooms import routing
from tests.harness import arena, doudizhu
from tests.harness.room_server import Client
from tests.harness.sockets import Socket, name_of


@pytest.fixture
def traffic(monkeypatch):
    """Every message of every socket, by path and by the server's action."""
    log = defaultdict(lambda: {"receive": [], "send": []})
    send, receive = Socket.send, Socket.receive

    def of(socket):
        return log[urlsplit(socket.connection.request.path).path]

    def sending(socket, message):
        of(socket)["receive"].append(message)
        send(socket, message)

    def receiving(socket, *timeout, **named):
        of(socket)["send"].append(message := receive(socket, *timeout, **named))
        return message

    monkeypatch.setattr(Socket, "send", sending)
    monkeypatch.setattr(Socket, "receive", receiving)
    return log


def closed(schema):
    """The same schema, refusing fields that it does not name."""
    if isinstance(schema, list):
        return [closed(each) for each in schema]
    if not isinstance(schema, dict):
        return schema
    more = (
        {"additionalProperties": False} if schema.get("type") == "object" and "properties" in schema else {}
    )
    return {key: closed(value) for key, value in schema.items()} | more


def hold_against_the_reference(server, name, traffic, undocumented=()):
    document = server.http.get("/docs/asyncapi.json").json()
    channel = document["channels"][name]
    seen = {
        (action, name_of(message)): message
        for action, messages in traffic[channel["address"]].items()
        for message in messages
    }
    assert {f"{action}-{kind}" for action, kind in seen if kind not in undocumented} == set(
        channel["messages"]
    )
    for action, messages in traffic[channel["address"]].items():
        for message in {
            json.dumps(each): each for each in messages if name_of(each) not in undocumented
        }.values():
            payload = channel["messages"][f"{action}-{name_of(message)}"]["payload"]
            schema = {**payload, "components": document["components"]}
            Draft202012Validator(closed(schema) if action == "send" else schema).validate(message)


def cases_of(code):
    """The strings that its `match` statements choose between."""
    nodes = ast.walk(ast.parse(inspect.getsource(code)))
    return {
        node.value.value
        for node in nodes
        if isinstance(node, ast.MatchValue) and hasattr(node.value, "value")
    }


def test_every_socket_and_every_command_that_it_takes_is_in_the_reference():
    routes = [*routing.sockets, *protocol_routing.sockets]
    protocols = {protocol.name: protocol for protocol in asyncapi.protocols()}
    assert {str(route.pattern) for route in routes} == {f"^{each.path[1:]}/?$" for each in protocols.values()}
    assert cases_of(DouDizhuPeer) == set(protocols["doudizhu"].commands)
    assert cases_of(arena_consumer) | MEMBER_COMMANDS == set(protocols["arena"].commands)


def test_dou_dizhu_says_and_hears_all_that_is_documented_and_nothing_else(server, traffic):
    ann, bob, _ = doudizhu.seat_players(server, 3, handSize=2)
    ann.wait_state(lambda state: len(state["players"]) == 3)
    ann.send("kick", {"playerId": ann.state["players"][2]["id"]})
    for kind, data, answer in (("chat", "hi", "chat"), ("ping", None, "pong"), ("pass", None, "error")):
        ann.send(kind, data, requestId=kind)
        ann.socket.wait_for(answer)
    doudizhu.start([ann, bob])
    watcher = server.socket("/api/ws", roomId=ann.room_id, watch=1, token=server.api.guest().token)
    watcher.send({"type": "watch"})
    watcher.send({"type": "sit"})
    mover = ann if ann.is_on_turn else bob
    mover.send("hint")
    mover.socket.wait_for("hint")
    doudizhu.play_out([ann, bob])
    watcher.wait_for("seated")
    bob.send("leave")
    bob.socket.wait_closed()
    hold_against_the_reference(server, "doudizhu", traffic)


def test_the_arena_says_and_hears_all_that_is_documented_and_nothing_else(start_server, traffic):
    server = start_server(GAMEHALL_GRACE_SECONDS=3)
    alice, bob, chloe, david = arena.launch(server, roundsToWin=1)
    alice.command("match.chat", {"message": "go"})
    alice.move(0.1, 0)
    alice.wait_for("world.updated")
    alice.move(29, 0)
    alice.wait_for("player.corrected")
    for _ in range(5):
        alice.shoot(90)
    bob.command("match.leave")
    alice.wait_for("player.absent")
    chloe.command("match.abandon")
    for _ in range(5):
        david.shoot(arena.heading_to(-30, -2))
    for _ in range(5):
        david.shoot(270)
    alice.wait_for("match.ended")

    alice.command("match.rematch")
    alice.match = alice.wait_for("match.stateChanged")["matchUid"]
    assert alice.refused("match.start") == "not_ready"
    alice.command("match.addBot")
    alice.command("match.kick", {"username": alice.wait_for("match.playerJoined")["data"]["username"]})
    chloe.match = alice.match
    chloe.command("match.watch")
    chloe.command("match.sit")
    chloe.wait_for("match.seated")
    alice.wait_for("player.arrived")
    alice.command("match.transfer", {"username": chloe.username})
    alice.sync()
    chloe.command("match.leave")
    alice.wait_for("match.closed")
    hold_against_the_reference(server, "arena", traffic)


def test_the_room_server_says_and_hears_all_that_is_documented_and_nothing_else(server, traffic):
    accounts = [server.api.guest() for _ in range(4)]
    ann, bob, cy, di = clients = [
        Client(server.socket("/ws/rooms", token=each.token), each.username) for each in accounts
    ]
    room = ann.create()
    ann.do("rooms-list")
    bob.join(room)
    cy.do("room-watch", roomId=room["roomId"])
    cy.do("room-seat")
    cy.hear("room-seat-notify")
    di.join(room)
    ann.do("room-kick", targetId=di.name)
    ann.do("room-chat", message="hi")
    ann.do("HOBULHO-start")
    first, second, third = sorted(clients[:3], key=lambda client: client.name != ann.state["turnUserId"])
    first.do("HOBULHO-attack", targetId=second.name, card=first.state["hand"][0], claim="cake")
    second.do("HOBULHO-toss")
    second.do("HOBULHO-attack", targetId=third.name, claim="mint")
    third.do("HOBULHO-judge", verdict=True)
    watcher = Client(server.socket("/ws/rooms"), "")
    watcher.do("room-watch", roomId=room["roomId"])
    for client in (ann, bob, cy):
        client.do("room-exit", roomId=room["roomId"])
    watcher.hear("room-gone-notify")
    watcher.socket.send({"event": "dance"})
    watcher.hear("error-notify")
    hold_against_the_reference(server, "rooms", traffic, undocumented=["dance"])


def test_the_lobby_says_and_hears_all_that_is_documented_and_nothing_else(server, traffic):
    lobby = server.socket("/ws/lobby")
    for kind, answer in (("ping", "pong"), ("dance", "error")):
        lobby.send({"type": kind})
        lobby.wait_for(answer)
    server.api.create_room(playerName="Ann")
    lobby.wait_for("changed")
    hold_against_the_reference(server, "lobby", traffic, undocumented=["dance"])
