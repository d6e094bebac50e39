"""What every game's table does alike, tried at the card table."""

import re

from playwright.sync_api import expect

from tests.harness.card_page import CardPage, Opponent
from tests.harness.doudizhu import deal
from tests.harness.play import guest, play_out, start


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


def test_everybody_sees_the_tables_new_title_and_options(server, open_page):
    host = guest(server, "Bo").create("landlord")
    ann = CardPage(page := open_page(phone=True), server).join(
        "Ann", f"{server.url}/join/{host.room['roomId']}"
    )
    title = page.get_by_role("heading", level=1)
    expect(ann.seat("Bo")).to_be_visible()
    host.do("room.configure", botLevel="easy", turnSeconds=20)
    expect(page.locator("#toasts")).to_contain_text("changed the table's settings: 20 s a turn · Bots: Easy")
    ann.choose("Rules")
    expect(page.locator("#options-in-force")).to_contain_text("Bots: Easy")
    page.keyboard.press("Escape")
    host.do("room.transfer", seat=host.sync().room["seats"][1]["seat"])
    expect(title).to_have_text("Ann's table")
    assert "Ann&#x27;s table" in server.http.get("/?game=landlord").text
    ann.choose("Table settings")
    page.get_by_label("Table name").fill("Attic")
    ann.button("Save").click()
    expect(title).to_have_text("Attic")
    expect(page).to_have_title("Attic · Gamehall")


def test_the_winner_of_ten_is_in_sight_on_a_small_phone_and_a_nameless_watcher_may_join_the_chat(
    server, open_page
):
    host = guest(server, "Z" + "\u0301" * 40).create("doudizhu", maxPlayers=10, deal=deal(*"3456789TJQ"))
    players = [host, *(guest(server, f"P{number}").enter(host.room["roomId"]) for number in range(9))]
    play_out(start(players))
    page = open_page(phone=True, viewport={"width": 360, "height": 640})
    page.goto(f"{server.url}/rooms/{host.room['roomId']}/watch")
    expect(page.locator(".result")).to_have_text("\u0179\u0301\u0301 wins")
    for part in (".result", ".standing.won"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    CardPage(page, server).open_chat()
    page.get_by_label("Give a name to join in the chat").fill("Wes")
    page.keyboard.press("Enter")
    expect(page.locator("#watchers")).to_contain_text("Wes")
    expect(page.locator("#chat-form")).to_be_attached()


def test_an_iphone_is_kept_awake_from_the_first_tap_and_plays_no_stale_sound(server, open_page):
    page = open_page(phone=True)
    page.add_init_script(
        """
        localStorage.setItem("sound", "on");
        Object.assign(window, { locks: 0, notes: 0, isTapped: false });
        const tap = new Promise((resolve) => addEventListener("pointerdown", resolve));
        tap.then(() => { isTapped = true; });
        navigator.wakeLock.request = async () => {
            if (!isTapped) throw new DOMException("no gesture", "NotAllowedError");
            locks += 1;
            return { released: false };
        };
        const get = () => isTapped ? "running" : "suspended";
        Object.defineProperty(AudioContext.prototype, "state", { get });
        AudioContext.prototype.resume = () => tap;
        OscillatorNode.prototype.start = () => { notes += 1; };
        OscillatorNode.prototype.stop = () => {};
        """
    )
    ann = CardPage(page, server).host("Ann")
    expect(ann.seat("Ann")).to_be_visible()
    bo = guest(server, "Bo").enter(ann.room_id)
    bo.do("room.chat", message="one")
    expect(page.locator("#chat-log")).to_contain_text("one")
    page.wait_for_timeout(300)  # a sound is stale after a quarter of a second
    page.locator("#chat-toggle").tap()
    bo.do("room.chat", message="two")
    expect(page.locator("#chat-log")).to_contain_text("two")
    assert page.evaluate("[locks, notes]") == [1, 1]
