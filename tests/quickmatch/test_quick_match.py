"""/api/queue and the waiting page, against a real server."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect

from tests.harness.api import data_of
from tests.harness.doudizhu import Player, play_out
from tests.harness.machine import wait_until
from tests.harness.play import guest


@pytest.fixture
def newcomer(server):
    """Guests whose tickets are withdrawn afterwards, so that they meet nobody from another test."""
    made = []

    def newcomer():
        made.append(server.api.guest())
        return made[-1]

    yield newcomer
    for account in made:
        server.api.delete("queue", account)


def queue(server, account, game_id="doudizhu", **more):
    return data_of(server.api.post("queue", account, gameId=game_id, **more))


def outcome(server, account):
    wait_until(lambda: data_of(server.api.get("queue", account))["roomId"], "a match")
    return data_of(server.api.get("queue", account))


def test_two_who_queue_play_a_game_that_starts_by_itself(server, newcomer):
    ann, bob = newcomer(), newcomer()
    assert queue(server, ann)["status"] == "waiting"
    assert queue(server, bob, "DOUDIZHU")["status"] == "matched"
    players = [Player(server, outcome(server, each), "").connect() for each in (ann, bob)]
    players[0].wait_state(lambda state: state["state"] == 1)
    assert play_out(players)[0]["reason"] == "won"
    data_of(server.api.post(f"rooms/{players[0].room_id}/leave", ann))
    assert data_of(server.api.get("queue", ann))["status"] == "idle"


def test_queueing_four_times_makes_one_ticket_which_can_be_withdrawn(server, newcomer):
    ann = newcomer()
    with ThreadPoolExecutor(4) as pool:
        assert {each["status"] for each in pool.map(lambda _: queue(server, ann), range(4))} == {"waiting"}
    assert data_of(server.api.delete("queue", ann))["status"] == "idle"
    assert queue(server, newcomer())["status"] == "waiting"


def test_eight_who_queue_at_once_for_the_arena_make_two_rooms_of_two_teams(server, newcomer):
    accounts = [newcomer() for _ in range(8)]
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda account: queue(server, account, "arena"), accounts))
    rooms = [outcome(server, account)["roomId"] for account in accounts]
    assert sorted(map(rooms.count, set(rooms))) == [4, 4]
    socket = server.socket("/ws/game", token=accounts[0].token)
    socket.send({"type": "match.join", "matchUid": rooms[0]})
    assert [len(team["players"]) for team in socket.wait_for("match.stateChanged")["data"]["teams"]] == [2, 2]


def test_whoever_has_sat_down_elsewhere_is_not_matched(server, newcomer):
    ann, bob = newcomer(), newcomer()
    queue(server, ann)
    room_id = server.api.create_room(ann)["roomId"]
    assert queue(server, bob)["status"] == "waiting"
    assert server.api.post("queue", ann, gameId="doudizhu")["message"] == f"already seated in room {room_id}"


def test_the_queue_needs_a_user_and_a_game(server, newcomer):
    assert server.api.post("queue", gameId="doudizhu")["status"] == 401
    assert server.api.post("queue", newcomer(), gameId="chess")["message"] == "there is no such game"


def test_a_lone_visitor_is_offered_bots_and_plays_them(server, open_page):
    page = open_page(phone=True)
    page.goto(server.url)
    page.locator("[data-game=doudizhu]").get_by_role("button", name="More ways to play").click()
    page.get_by_role("button", name="Quick match").click()
    offer = page.get_by_role("button", name="Play against bots")
    expect(page.locator("#waited")).to_have_text(re.compile("0:0[1-9]"))
    expect(offer).to_be_hidden()
    offer.click()
    page.wait_for_url(re.compile("/rooms/"))
    room = data_of(server.api.get(f"rooms/{page.url.rpartition('/')[2]}"))
    assert [member["isBot"] for member in room["members"]] == [False, True]


def test_whoever_is_paired_with_a_closed_tab_is_told_and_is_first_in_line_again(start_server):
    server = start_server(GAMEHALL_GRACE_SECONDS=10)
    ann, gone = guest(server, "Ann"), server.api.guest("Gone")
    assert ann.do("queue.enter", gameId="doudizhu")["status"] == "waiting"
    server.api.post("queue", gone, gameId="doudizhu")
    ann.enter(ann.hear("queue", lambda ticket: ticket["roomId"])["roomId"])
    ann.hear("queue", lambda ticket: ticket["status"] == "waiting")

    bo = guest(server, "Bo")
    bo.do("queue.enter", gameId="doudizhu")
    room_id = ann.hear("queue", lambda ticket: ticket["roomId"])["roomId"]
    assert [seat["name"] for seat in bo.enter(room_id).room["seats"]] in (["Ann", "Bo"], ["Bo", "Ann"])
