"""What every game's table does alike, tried at the card table."""

import re

from playwright.sync_api import expect

from tests.harness.card_page import CardPage, Opponent
from tests.harness.play import guest


def test_a_double_tap_passes_once_though_the_turn_comes_straight_back(server, open_page):
    ann = CardPage(open_page(), server).host("Ann", "345", "QKA2")
    bo = guest(server).enter(ann.room_id)
    bo.do("room.ready")
    ann.ready()
    ann.play("3 of hearts")
    bo.wait_state(lambda state: bo.seat in state["toMove"])
    bo.move(bo.legal()[0])
    bo.do("room.autoplay", on=True)
    ann.wait_for_turn()
    ann.button("Pass").dblclick()
    expect(ann.pile).not_to_contain_text("Queen")
    ann.wait_for_turn()
    events = [event for state in bo.sync().heard("state") for event in state["events"]]
    assert [event["kind"] for event in events].count("pass") == 1


def test_namesakes_stay_apart_after_a_reload_and_a_watcher_is_listed_and_heard(server, open_page):
    ann = CardPage(open_page(), server).host("Guest")
    other, watcher = guest(server, "Guest").enter(ann.room_id), guest(server, "Wes").watch(ann.room_id)
    ann.say("mine")
    other.hear("chat")
    other.do("room.chat", message="theirs")
    watcher.do("room.chat", message="Z" + "\u0301" * 60)
    for _ in range(2):
        speakers = ann.page.locator("#chat-log .speaker")
        expect(speakers).to_have_text([re.compile(r"Guest #\d+")] * 2 + ["Wes"])
        assert len(set(speakers.all_inner_texts())) == 3
        expect(ann.page.locator("#chat-log .mine")).to_contain_text("mine")
        expect(ann.page.locator("#watchers")).to_contain_text("Wes")
        expect(ann.page.locator(".chat-line").last).to_have_css("overflow", "hidden")
        ann.page.reload()


def test_the_clock_says_that_it_moved_and_the_log_keeps_it(server, open_page):
    ann = CardPage(open_page(phone=True), server).host("Ann", "3456", "789T", turnSeconds=2)
    Opponent(server, ann.room_id, "Bo")
    ann.ready()
    expect(ann.page.locator("#toasts")).to_contain_text("Your time ran out")
    ann.choose("Game log")
    expect(ann.page.locator("#game-log")).to_contain_text("Ann plays: Single 3")


def test_a_line_said_during_a_long_outage_is_shown_as_unsent_and_can_be_sent_again(start_server, open_page):
    server, page = start_server(), open_page()
    page.clock.install()
    ann = CardPage(page, server).host("Ann")
    expect(ann.seat("Ann")).to_be_visible()
    server.kill()
    ann.say("still there?")
    page.clock.fast_forward(61_000)
    expect(page.locator("#chat-outbox")).to_contain_text("Not sent")
    server.start()
    ann.button("Send again").click()
    expect(page.get_by_role("log")).to_have_text("Ann still there?")


def test_a_refused_form_never_opens_its_locked_room_unlocked(server, open_page):
    ann = CardPage(open_page(), server)
    ann.page.goto(f"{server.url}/new/doudizhu")
    for label, text in (
        ("Your name", "Ann"),
        ("Room password", "sesame"),
        ("Seats", "10"),
        ("Cards each", "20"),
    ):
        ann.page.get_by_label(label).fill(text)
    ann.button("Open the table").click()
    ann.page.get_by_label("Cards each").fill("1")
    expect(ann.page.get_by_text("games are not rated")).to_be_visible()
    ann.button("Open the table").click()
    expect(ann.page.get_by_role("alert")).to_contain_text("password again")


def test_the_host_changes_the_table_hands_it_on_and_stands_up(server, open_page):
    ann = CardPage(open_page(), server).host("Ann")
    bo = guest(server, "Bo").enter(ann.room_id)
    ann.choose("Table settings")
    ann.page.get_by_label("Seconds a turn").fill("15")
    ann.button("Save").click()
    bo.wait_state(lambda state: state["room"]["options"]["turnSeconds"] == 15)
    ann.button("Bo").click()
    ann.button("Make host").click()
    bo.wait_state(lambda state: state["room"]["hostSeat"] == bo.seat)
    ann.choose("Stand up and watch")
    assert bo.wait_state(lambda state: state["room"]["watchers"])["room"]["watchers"][0]["name"] == "Ann"
