"""Games go on when a worker, Redis or PostgreSQL goes."""

import time

import psycopg
import pytest

from tests.harness.cluster import seat_across
from tests.harness.doudizhu import play_out, progress, start, take_turn
from tests.harness.machine import wait_until
from tests.harness.parties import Member


@pytest.fixture(scope="module")
def shared_cluster(new_cluster):
    return new_cluster()


def is_ready(worker):
    return worker.http.get("/readyz").status_code == 200


def resumed(cluster, room_id):
    return wait_until(lambda: "resumed" in cluster.journal(room_id), "the room to resume")


def test_a_dead_workers_rooms_resume_and_only_its_own_players_drop(cluster):
    dying, survivor = cluster.workers
    here, there = players = start(seat_across(cluster, "357", "468"))
    lonely = dying.api.create_room(playerName="Nobody connects")["roomId"]
    host, waiting = seat_across(cluster, "3", "4")
    waiting.send("ready", {"ready": True})
    host.wait_state(lambda state: state["players"][1]["isReady"])
    take_turn(players)
    before = progress(there.state)

    dying.kill()
    there.simple_move()  # it waits for the new owner

    there.wait_state(lambda state: progress(state) != before)
    resumed(cluster, lonely)
    waiting.wait_state(lambda state: not state["players"][0]["isOnline"])
    assert waiting.me["isReady"] and cluster.journal(waiting.room_id).count("dropped") == 1
    here.server = survivor
    here.connect()
    play_out(players)
    assert not there.socket.all("error")


def test_a_dead_workers_sockets_stop_counting_as_online(cluster):
    here, _ = seat_across(cluster, "3", "4")
    cluster.workers[1].kill()
    here.wait_state(lambda state: not state["players"][1]["isOnline"])


def test_a_draining_worker_hands_over_at_once_and_costs_no_move_and_no_turn(cluster):
    leaving, survivor = cluster.workers
    here, there = players = start(seat_across(cluster, "357", "468"))
    take_turn(players)
    before = there.state

    assert leaving.stop() == 0

    assert here.socket.wait_closed() == 4503
    assert len(cluster.sql("SELECT FROM cluster_worker")) == 1
    after = there.wait_state(lambda state: state["deadline"] > before["deadline"])
    assert progress(after) == progress(before)
    here.server = survivor
    here.connect()
    play_out(players)


def test_a_paused_owner_comes_back_as_a_follower(cluster):
    sleeper, other = cluster.workers
    here, there = players = start(seat_across(cluster, "357", "468"))
    take_turn(players)
    with cluster.paused(sleeper):
        there.simple_move()
        moved = there.wait_state(lambda state: state["currentTurn"] == 0)
    assert progress(here.wait_state(lambda state: state["currentTurn"] == 0)) == progress(moved)
    sleeper.wait_ready()
    play_out(players)
    assert cluster.owner_of(here.room_id) is other


def test_an_owner_paused_inside_a_transaction_cannot_keep_its_lease(cluster):
    sleeper, other = cluster.workers
    here, there = seat_across(cluster, "3", "4")
    is_waiting = "SELECT FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND application_name = %s"
    with psycopg.connect(cluster.database_url) as holder:
        holder.execute("LOCK rooms_journalentry IN EXCLUSIVE MODE")
        here.send("chat", "never committed")
        wait_until(lambda: cluster.sql(is_waiting, str(sleeper.process.pid)), "its write to begin")
        with cluster.paused(sleeper):
            holder.rollback()
            wait_until(lambda: here.room_id in cluster.rooms_of(other), "the room to be adopted")
    assert here.socket.wait_for("error")["data"]["code"] == "unavailable"
    there.send("chat", "go on")
    assert here.socket.wait_for("chat")["data"] == "go on"


@pytest.mark.parametrize("service", ["redis", "postgresql"])
@pytest.mark.parametrize("how", ["stopped", "frozen"])
def test_commands_are_refused_while_a_service_is_away_and_play_then_resumes(cluster, service, how):
    here, there = players = start(seat_across(cluster, "357", "468"))
    take_turn(players)
    before, service = here.state, getattr(cluster, service)
    if how == "stopped":
        service.stop()
    with cluster.paused(*[service] * (how == "frozen")):
        assert there.refused("chat", "anyone?") == "unavailable"
        wait_until(lambda: not any(map(is_ready, cluster.workers)), "the workers to notice")
        assert here.refused("chat", "anyone?") == "unavailable"
        assert here.server.api.post("rooms", playerName="Late")["status"] == 503
    cluster.start()
    for player in players:
        after = player.wait_state(lambda state: state["deadline"] > before["deadline"])
        assert progress(after) == progress(before)
    play_out(players)


def test_a_line_of_party_chat_said_while_redis_restarts_arrives_once_and_in_order(cluster):
    ann = Member(cluster.workers[0], "Ann")
    bo = Member(cluster.workers[1], "Bo", ann.party_id)
    cluster.redis.stop()
    ann.do("party.chat", message="during")
    cluster.redis.start()
    bo.hear("party.chat")
    wait_until(lambda: all(map(is_ready, cluster.workers)), "the workers to find Redis again")
    ann.do("party.chat", message="after")
    bo.hear("party.chat", lambda line: line["message"] == "after")
    assert [line["message"] for line in bo.sync().heard("party.chat")] == ["during", "after"]


def test_a_turn_that_would_end_while_redis_is_away_is_given_back(cluster):
    """The turn is shorter than the time that a worker takes to give its rooms up."""
    here, _ = players = start(seat_across(cluster, "3456789TJQKA", "3456789TJQKA", turnSeconds=1))
    timeouts = "SELECT at FROM rooms_journalentry WHERE room_id = %s AND kind = 'timed_out' AND at > %s"
    with cluster.paused(cluster.redis):
        noticed_by = time.time() * 1000 + 500
        wait_until(lambda: not any(map(is_ready, cluster.workers)), "the workers to notice")
        assert cluster.sql(timeouts, here.room_id, noticed_by) == []
    wait_until(lambda: cluster.sql(timeouts, here.room_id, noticed_by), "the clock to run again")
    for player in players:
        player.send("leave")


def test_one_rooms_blocked_write_fails_alone(cluster):
    blocked, free = (seat_across(cluster, "3", "4")[0] for _ in range(2))
    with psycopg.connect(cluster.database_url) as holder:
        holder.execute("SELECT FROM cluster_lease WHERE room_id = %s FOR UPDATE", [blocked.room_id])
        blocked.send("chat", "stuck")
        assert blocked.socket.wait_for("error")["data"]["code"] == "unavailable"
        for number in range(3):  # the blocked room keeps trying, and so shares their batches
            free.send("chat", f"moving {number}")
            assert free.socket.wait_for(lambda message: message["type"] != "state")["type"] == "chat"
    resumed(cluster, blocked.room_id)
    assert "chatted" not in cluster.journal(blocked.room_id)


def test_a_dead_workers_lease_is_not_waited_out_and_a_paused_ones_is(new_cluster):
    cluster = new_cluster(tampering="endless_leases")
    first, second = cluster.workers
    here, _ = seat_across(cluster, "3", "4")
    beats = "SELECT max(expires_at) - min(expires_at) > interval '3 s' FROM cluster_worker"
    with cluster.paused(first):
        wait_until(lambda: cluster.sql(beats) == [(True,)], "many heartbeats to be missed")
        assert here.room_id in cluster.rooms_of(first)
    first.kill()
    wait_until(lambda: here.room_id in cluster.rooms_of(second), "the room to be adopted")
