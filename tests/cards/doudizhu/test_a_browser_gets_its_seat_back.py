"""Reloads, sleeping phones, lost messages and dead servers, as the card table lives through them."""

import json

import pytest
from playwright.sync_api import expect

from tests.harness.card_page import CardPage, Opponent


class Line:
    """Stands between a page and the server, and loses the frames that it is told to."""

    def __init__(self, page):
        self.connections = 0
        self.loses = lambda message: False
        page.route_web_socket("**/ws/play", self._connect)

    def _connect(self, page_end):
        self.connections += 1
        self.loses = lambda message: False
        server_end = page_end.connect_to_server()
        server_end.on_message(lambda frame: self.loses(json.loads(frame)) or page_end.send(frame))


def start(server, page):
    ann = CardPage(page, server).host("Ann", "369K", "47T")
    bo = Opponent(server, ann.room_id, "Bo")
    ann.ready()
    ann.wait_for_turn()
    return ann, bo


def test_a_host_who_reloads_is_still_the_host_with_the_same_hand_and_chat(server, open_page):
    ann, bo = start(server, open_page())
    bo.socket.send({"type": "chat", "data": "good luck"})
    expect(ann.page.get_by_role("log")).to_have_text("Bo good luck")
    ann.play("3 of hearts")
    ann.page.reload()
    expect(ann.cards).to_have_count(3)
    expect(ann.seat("Ann").get_by_role("img", name="Host")).to_be_visible()
    expect(ann.page.get_by_role("log")).to_have_text("Bo good luck")

    ann.page.goto(server.url)
    ann.page.get_by_role("link", name="Back to your game").click()
    expect(ann.pile).to_contain_text("Single 3")


@pytest.mark.parametrize("lost", [("state", "ok"), ("state",)], ids=["a dead line", "one lost state"])
def test_a_phone_that_wakes_up_finds_the_true_turn(server, open_page, lost):
    page = open_page(phone=True)
    line = Line(page)
    ann, bo = start(server, page)
    ann.play("3 of hearts")
    before = line.connections
    line.loses = lambda message: message["type"] in lost
    bo.play("4")

    page.evaluate("() => document.dispatchEvent(new Event('visibilitychange'))")
    expect(ann.verdict).to_have_text("Your turn: beat it, or pass")
    expect(ann.pile).to_contain_text("Single 4")
    assert line.connections > before


def test_a_move_made_while_the_server_is_dead_is_played_once_when_it_returns(start_server, open_page):
    server = start_server()
    ann, _ = start(server, open_page())
    ann.tap("6 of hearts")
    server.kill()
    expect(ann.banner).to_contain_text("Reconnecting")
    ann.button("Play").dblclick()
    server.start()
    expect(ann.pile).to_contain_text("Single 6")
    expect(ann.cards).to_have_count(3)
    expect(ann.banner).to_be_empty()
    expect(ann.page.locator(".toast")).to_have_count(0)


def test_a_move_that_meets_a_busy_server_is_offered_again(server, open_page):
    page, plays = open_page(), []

    def refuse_the_first_play(page_end):
        server_end = page_end.connect_to_server()

        def carry(frame):
            if (message := json.loads(frame))["type"] == "move":
                plays.append(message)
            if plays == [message]:
                error = {"code": "unavailable", "text": "not now"}
                page_end.send(json.dumps({"type": "error", "requestId": message["requestId"], "data": error}))
            else:
                server_end.send(frame)

        page_end.on_message(carry)

    page.route_web_socket("**/ws/play", refuse_the_first_play)
    ann, _ = start(server, page)
    ann.play("3 of hearts")
    assert plays[0] == plays[1]


def test_a_second_tab_takes_the_seat_and_the_first_can_take_it_back(server, open_page):
    ann, _ = start(server, open_page())
    second = CardPage(ann.page.context.new_page(), server)
    second.page.goto(ann.page.url)
    expect(ann.banner).to_contain_text("another tab")
    ann.button("Play here").click()
    expect(second.banner).to_contain_text("another tab")
    ann.play("3 of hearts")


def test_a_background_tab_says_in_its_title_whose_turn_it_is(server, open_page):
    ann, bo = start(server, open_page())
    ann.play("3 of hearts")
    ann.page.evaluate("() => { Object.defineProperty(document, 'hidden', { value: true }); }")
    bo.play("4")
    expect(ann.page).to_have_title("Your turn! Ann's table · Gamehall")
