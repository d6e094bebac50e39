"""Whichever worker a client reaches, it finds the same server."""

import asyncio
import json
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from rooms.cluster.mirror import LONGEST_GAP
from tests.harness import arena
from tests.harness.api import data_of
from tests.harness.cluster import seat_across
from tests.harness.doudizhu import Player, play_out, start
from tests.harness.machine import PATIENCE, wait_until
from tests.harness.play import Client
from tests.harness.push import Receiver
from tests.harness.sockets import Socket

MAX_ROOMS = 30


@pytest.fixture(scope="module")
def shared_cluster(new_cluster):
    limits = {"GAMEHALL_MAX_ROOMS": MAX_ROOMS, "GAMEHALL_METRICS_TOKEN": "s3cret"}
    return new_cluster(tampering="lossy_bus endless_leases", **limits)


@pytest.fixture(scope="module", autouse=True)
def idlers(shared_cluster):
    """Two players who say nothing while the other tests run, and since when."""
    players = seat_across(shared_cluster, "3", "4")
    for player in players:
        player.socket = Socket(f"{player.server.ws_url}/api/ws?playerId={player.player_id}")
        player.socket.wait_for("state")
    yield players, time.monotonic()
    for player in players:
        player.socket.drop()


def test_players_on_two_workers_finish_a_game_and_see_only_their_own_cards(cluster):
    here, there = players = start(seat_across(cluster, "357", "468"))
    assert there.refused("pass", requestId="early") == "not_your_turn"
    assert there.socket.seen[-1]["requestId"] == "early"
    assert [each["cards"] for each in there.state["players"]] == [[], there.cards("468")]
    assert len({ending["matchId"] for ending in play_out(players)}) == 1
    assert here.player_id not in json.dumps(there.socket.seen) + cluster.log


def test_presence_notices_and_pushes_cross_workers(cluster):
    here, there = cluster.workers
    ann, bob = Client(here, here.api.guest("Ann")), Client(there, there.api.guest("Bob"))
    room = ann.create("doudizhu", maxPlayers=2, turnSeconds=0).room["roomId"]
    for player in (ann, bob.enter(room)):
        player.do("room.ready")
    for player in (ann, bob):
        player.wait_phase("playing")
    mover, waiting = (ann, bob) if ann.is_on_turn else (bob, ann)
    other_pages = [Client(worker, waiting.account) for worker in cluster.workers]
    mover.move(mover.legal()[0])
    for page in other_pages:
        assert page.hear("notice")["kind"] == "turn"
        page.socket.close()
    for player in (ann, bob):
        player.do("room.leave")

    def is_bob_online():
        return data_of(here.api.get("people", ann.token))["people"][0]["isOnline"]

    def invite():
        ann.do("room.leave")
        made = ann.create("doudizhu").room
        data_of(here.api.post("invites", ann.token, username=bob.account.username, room=made["roomId"]))
        return f"/join/{made['inviteCode']}"

    with Receiver() as receiver:
        phone = receiver.browser("phone")
        data_of(there.api.post("push", bob.token, **phone.subscription))
        wait_until(is_bob_online, "Bob to be online")
        assert invite() == bob.hear("notice", lambda notice: notice["kind"] == "invite")["url"]
        bob.socket.close()
        wait_until(lambda: not is_bob_online(), "Bob to be offline")
        url, request = invite(), receiver.next("phone")
        assert phone.read(request)["url"] == url
        assert request.signature()[0] == data_of(there.api.get("push"))["publicKey"]
    ann.do("room.leave")


def test_a_repeated_request_is_applied_once_through_any_worker(cluster):
    here, there = seat_across(cluster, "3", "4")
    for worker in reversed(cluster.workers):
        there.server = worker
        there.connect().send("chat", "once", requestId=7)
        there.socket.wait_for(lambda message: message.get("requestId") == 7)
    assert cluster.journal(here.room_id).count("chatted") == 1


def test_a_newer_socket_replaces_the_older_on_another_worker_even_if_that_news_is_lost(cluster):
    here, there = seat_across(cluster, "3", "4")
    with cluster.losing("Relay"):
        Player(here.server, there.seated, there.name).connect()
        assert there.socket.wait_closed() == 4409
    assert "dropped" not in cluster.journal(here.room_id)


def test_the_last_broadcast_is_lost_and_the_ending_still_arrives_once(cluster):
    here, there = start(seat_across(cluster, "3", "4"))
    with cluster.losing("Relay"):
        here.send("chat", "watch this")
        here.simple_move()
        there.socket.wait_for("gameOver")
    there.send("ping")
    there.socket.wait_for("pong")
    assert [message["type"] for message in there.socket.seen[-4:]] == ["chat", "state", "gameOver", "pong"]


def test_a_socket_that_is_far_behind_is_sent_for_a_fresh_snapshot(cluster):
    here, there = seat_across(cluster, "3", "4")
    with cluster.losing("Relay", "ReportReply"):
        for number in range(LONGEST_GAP + 1):
            here.send("chat", f"line {number}")
        here.socket.wait_for("chat", lambda message: message["data"] == f"line {LONGEST_GAP}")
    assert there.socket.wait_closed() == 4503
    assert there.connect().state["version"] > LONGEST_GAP


def test_an_order_whose_answer_is_lost_is_applied_once(cluster):
    here, there = seat_across(cluster, "3", "4", "5", "6")[:2]
    other = cluster.workers[1].api
    room = cluster.workers[0].api.create_room(playerName="Host")
    with cluster.losing("Answer"):
        there.send("chat", "no id")
        there.send("ping")
        data_of(other.post(f"rooms/{room['roomId']}/bots", playerId=room["playerId"]))
        other.join_room(room["roomId"], playerName="Seatless")
        there.socket.wait_for("pong")
    assert cluster.journal(here.room_id).count("chatted") == 1
    assert cluster.journal(room["roomId"]).count("joined") == 3
    assert not there.socket.all("error")


def test_a_lost_order_is_sent_again(cluster):
    here, there = seat_across(cluster, "3", "4")
    with cluster.losing("Forward"):
        there.send("chat", "patience")
        data_of(there.server.api.get("rooms"))  # by now it has been sent, and lost
    assert here.socket.wait_for("chat")["data"] == "patience"


def test_a_drop_on_one_worker_shows_on_the_other_even_if_its_news_is_lost(cluster):
    here, there = seat_across(cluster, "3", "4")
    with cluster.losing("SocketReport"):
        there.socket.drop()
        data_of(there.server.api.get("rooms"))
    here.wait_state(lambda state: not state["players"][1]["isOnline"])


def test_arena_movement_and_shots_cross_workers(cluster):
    first, second = cluster.workers
    alice, bob, chloe, david = clients = arena.gather(first)
    chloe.server = second
    chloe.connect()
    chloe.join()
    alice.command("match.start")
    me = arena.player(chloe.wait_for("round.started")["data"], chloe)["position"]
    chloe.move(me["x"] - 0.2, me["z"], heading=270)
    for client in clients:
        moved = arena.player(client.wait_for("world.updated")["data"], chloe)
        assert moved["position"]["x"] == pytest.approx(me["x"] - 0.2)
    chloe.move(15, 0, seq=4)
    assert chloe.wait_for("player.corrected")["data"]["seq"] == 4
    chloe.shoot(270)
    assert bob.wait_for("player.damaged")["data"] == chloe.wait_for("player.damaged")["data"]
    assert not david.all("player.corrected")


def test_the_lobby_hears_of_a_room_opened_on_another_worker(cluster):
    first, second = cluster.workers
    lobby = second.socket("/ws/lobby")
    lobby.send({"type": "ping"})
    lobby.wait_for("pong")
    with cluster.losing("Published", "Pulse"):
        room = first.api.create_room(playerName="Host")
    lobby.wait_for("changed")
    assert data_of(second.api.get("rooms"))["rooms"][0]["roomId"] == room["roomId"]


def test_socket_io_players_share_a_room_across_workers(cluster, room_client):
    host, guest = (room_client(worker, "websocket") for worker in cluster.workers)
    guest.join(host.create())
    host.do("HOBULHO-start")
    assert len(guest.hear("HOBULHO-state-notify")["hand"]) == 8
    guest.do("room-exit", roomId=guest.heard("room-state-notify")[-1]["roomId"])
    assert host.hear("HOBULHO-end-notify")["winnerId"] == host.name


def test_a_connected_guests_name_is_taken_on_every_worker(cluster):
    codes = []
    for worker in cluster.workers:
        socket = worker.socket("/ws/rooms")
        socket.send({"event": "room-exit-req", "data": {"userId": "민지", "roomId": "nowhere"}})
        codes.append(socket.wait_for("room-exit-resp")["data"]["response"]["error"]["code"])
    assert codes == ["6", "9"]


def test_signing_out_closes_sockets_on_another_worker_without_redis_saying_so(cluster):
    first, second = cluster.workers
    client = arena.Client(second, "Ann")
    client.sync()
    with cluster.losing("Nudge"):
        data_of(first.api.post("auth/logout", client.account))
        assert client.wait_closed() == 4401


def test_a_ban_from_a_management_command_closes_the_socket_and_takes_the_seat(cluster):
    here, there = seat_across(cluster, "3", "4")
    ban = "from accounts import sanctions; sanctions.ban(Seat.objects.get(room=%r, name='P1').user)"
    here.server.manage("shell", "-c", ban % here.room_id)
    assert there.socket.wait_closed() == 4403
    here.wait_state(lambda state: len(state["players"]) == 1)


def test_twenty_race_for_the_last_seat_through_both_workers(cluster):
    room = cluster.workers[0].api.create_room(playerName="Host", maxPlayers=2)["roomId"]
    with ThreadPoolExecutor(20) as crowd:
        replies = crowd.map(
            lambda at: at.api.post(f"rooms/{room}/join", playerName="R"), cluster.workers * 10
        )
    assert sorted(reply.get("reason", "") for reply in replies) == ["", *["room_full"] * 19]


def test_five_hundred_sockets_reconnect_at_once(cluster):
    rooms = [seat_across(cluster, "3", "4")[0] for _ in range(3)]

    async def arrive(number):
        """On a starved machine a worker may say 4503, and a page then tries again."""
        url = f"{cluster.workers[number % 2].ws_url}/api/ws?watch=1&roomId={rooms[number % 3].room_id}"
        for _ in range(5):
            socket = await connect(url, proxy=None, open_timeout=PATIENCE, ping_interval=None)
            with suppress(ConnectionClosed):
                await socket.send(json.dumps({"type": "watch"}))
            first = json.loads(await socket.recv())
            if first["type"] == "state":
                return socket
            assert first["data"]["code"] == "unavailable"
            socket.transport.abort()
            await asyncio.sleep(2)
        raise AssertionError("it was never let in")

    async def watch(number, everyone):
        for _ in range(2):
            socket = await arrive(number)
            if await everyone.wait() == 0:
                for room in rooms:
                    room.send("chat", "all here")
            while (message := json.loads(await socket.recv()))["type"] == "state":
                pass
            assert message["data"] == "all here"
            await everyone.wait()
            socket.transport.abort()

    async def crowd():
        everyone = asyncio.Barrier(500)
        await asyncio.gather(*(watch(number, everyone) for number in range(500)))

    asyncio.run(crowd())


def test_one_scrape_shows_every_worker(cluster):
    [(rooms,)] = cluster.sql("SELECT count(*) FROM cluster_lease")

    def rooms_by_worker():
        page = cluster.workers[1].http.get("/metrics", headers={"Authorization": "Bearer s3cret"}).text
        return sorted(
            float(line.split()[1]) for line in page.splitlines() if line.startswith("gamehall_rooms{")
        )

    wait_until(lambda: rooms_by_worker() == [0, rooms], "both workers' figures")


def test_the_limit_of_rooms_holds_across_workers(cluster):
    with ThreadPoolExecutor(8) as crowd:
        replies = crowd.map(
            lambda at: at.api.post("rooms", playerName="R"), cluster.workers * (MAX_ROOMS // 2)
        )
    assert {reply.get("reason") for reply in replies} == {None, "capacity"}
    assert cluster.sql("SELECT count(*) FROM rooms_room WHERE closed_at IS NULL") == [(MAX_ROOMS,)]


def test_sockets_that_were_idle_for_thirty_seconds_still_work(cluster, idlers):
    (here, there), since = idlers
    wait_until(lambda: time.monotonic() > since + 30)
    there.send("chat", "still here")
    assert here.socket.wait_for("chat")["data"] == there.socket.wait_for("chat")["data"] == "still here"
    assert "dropped" not in cluster.journal(here.room_id)
