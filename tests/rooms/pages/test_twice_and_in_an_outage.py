"""Double taps, reloads and lost connections, in a real browser."""

import time

from playwright.sync_api import expect

from tests.harness.card_page import CardPage
from tests.harness.network import Network
from tests.harness.play import guest


def tap_twice(button):
    """Two separate clicks, the second on whatever has that name or key 120 ms later. The page times them."""
    button.evaluate(
        """(first) => {
            first.click();
            const { key } = first.dataset;
            setTimeout(() => (key ? document.querySelector(`[data-key="${key}"]`) : first)?.click(), 120);
        }"""
    )


def test_each_double_tap_on_the_way_to_a_game_acts_once(server, open_page):
    host = guest(server, "Bo").create("doudizhu", maxPlayers=4)
    ann = CardPage(page := open_page(phone=True), server)
    page.goto(f"{server.url}/join/{host.room['inviteCode']}")
    page.get_by_label("Your name").fill("Ann")
    tap_twice(ann.button("Take a seat"))
    tap_twice(ann.button("I am ready"))
    ann.button("Wait, I am not ready").hover()  # which waits until the button listens again
    host.do("room.transfer", seat=host.sync().room["seats"][1]["seat"])
    tap_twice(ann.button("Add a bot"))
    ann.open_chat()
    tap_twice(ann.button("Well played!"))
    ann.say("done")
    host.hear("chat", lambda line: line["message"] == "done")
    ann.button("Well played!").hover()
    seats = [(seat["isBot"], seat["isReady"]) for seat in host.sync().room["seats"]]
    assert seats == [(False, False), (False, True), (True, True)]
    assert [line["message"] for line in host.heard("chat")] == ["Well played!", "done"]


def test_an_unsent_line_outlives_an_outage_and_a_reload_and_is_said_once(server, open_page):
    network = Network(page := open_page())
    page.clock.install(time=time.time())
    ann = CardPage(page, server).host("Ann")
    expect(ann.seat("Ann")).to_be_visible()
    network.is_down = True
    ann.say("still there?")
    page.clock.fast_forward(61_000)
    outbox = page.locator("#chat-outbox")
    expect(outbox).to_contain_text("Not sent")
    ann.say("hello?")
    expect(outbox).to_contain_text("Sending…")
    page.goto("about:blank")
    network.is_down = False
    page.go_back()
    expect(outbox.get_by_role("alert")).to_have_text(["Not sent", "Not sent"])
    ann.button("Send again").first.click()
    expect(page.get_by_role("log")).to_have_text("Ann still there?")
    expect(outbox.locator(".said")).to_have_text(["hello?"])


def test_coming_back_tells_of_new_chat_and_of_the_clocks_move(server, open_page):
    network = Network(page := open_page(phone=True))
    ann = CardPage(page, server).host("Ann", "3456789TJQKA", "3456789TJQKA", turnSeconds=1)
    expect(ann.seat("Ann")).to_be_visible()
    bo = guest(server, "Bo").enter(ann.room_id)
    bo.do("room.chat", message="hello")
    expect(page.locator("#chat-log")).to_contain_text("hello")
    ann.open_chat()
    ann.button("Close").click()
    ann.ready()
    expect(ann.button("Wait, I am not ready")).to_be_visible()
    network.is_down = True
    bo.do("room.chat", message="שלום, Ann!")
    bo.do("room.ready")
    bo.wait_state(lambda state: any(event["auto"] for event in state["events"]))
    network.come_back()
    expect(page.locator("#toasts")).to_contain_text("Your time ran out")
    expect(page.locator(".unread")).to_have_text("1")
    expect(page.locator("#chat-log .said").last).to_have_css("direction", "rtl")
