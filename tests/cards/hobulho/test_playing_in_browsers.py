"""HOBULHO in real browsers: friends, a watcher, and a lone player against bots."""

import re
from functools import partial

from playwright.sync_api import expect

from tests.harness.appearance import scrolls_sideways, serious_violations
from tests.harness.machine import PATIENCE, wait_until


def enter(page, server, name, room_id=None):
    """Join a room, or open one with no clock, which a busy machine could run down."""
    page.goto(f"{server.url}/join/{room_id}" if room_id else f"{server.url}/new/hobulho")
    if not room_id:
        page.get_by_label("Seconds a turn").fill("0")
    page.get_by_label("Your name").fill(name)
    page.get_by_label("Your name").press("Enter")
    expect(page.locator("#lineup")).to_contain_text(name)
    return page.url.rstrip("/").rpartition("/")[2]


def is_asked(page):
    return page.locator(".bluff-table:not([aria-busy]) .question").count() > 0


def mover_among(pages):
    """The page that is asked to move, or None when the game is over."""

    def look():
        return [page for page in pages if is_asked(page)] or (pages[0].locator(".result").count() and [None])

    return wait_until(look, "a turn", 3 * PATIENCE)[0]  # bots may pick on each other for over a minute


def submit(page, act):
    question = page.locator(".question").first.element_handle()
    act()
    page.wait_for_function("(question) => !question.isConnected", arg=question)


def attack_by_keyboard(page):
    for _ in range(page.locator(".question").count()):
        page.keyboard.press("Tab")
        page.keyboard.press("Space")
    submit(page, lambda: page.keyboard.press("Enter"))


def take_turn(page):
    if page.locator(".defence").count():
        submit(page, page.get_by_role("button", name="True").click)
    else:
        attack_by_keyboard(page)


def test_three_friends_play_to_the_end_with_a_toss_while_one_watches(server, open_page):
    open_page = partial(open_page, reduced_motion="reduce")
    pages = ann, bob, cat = open_page(), open_page(phone=True), open_page(color_scheme="dark")
    room_id = enter(ann, server, "Ann")
    enter(bob, server, "<b>Bob</b>", room_id)
    enter(cat, server, "고양이", room_id)
    for page in pages:
        page.get_by_role("button", name="I am ready").click()
    watcher = open_page()
    watcher.goto(f"{server.url}/rooms/{room_id}/watch")

    attacker = mover_among(pages)
    card = attacker.locator("[name=card]").first.input_value()
    for question in ("card", "target"):
        attacker.locator(f"[name={question}]").first.check()
    attacker.locator(f"[name=claim][value={card}]").check()
    assert serious_violations(attacker) == []
    submit(attacker, attacker.get_by_role("button", name=re.compile("Tell .* the truth")).click)

    tosser = mover_among(pages)
    expect(tosser.locator(".big-card .back")).to_be_visible()
    assert serious_violations(tosser) == []
    submit(tosser, tosser.get_by_role("button", name="Toss").click)
    tosser.reload()
    expect(tosser.locator(".big-card .face")).to_have_attribute("data-kind", card)
    attack_by_keyboard(tosser)

    judge = mover_among(pages)
    expect(judge.get_by_role("button", name="Toss")).to_have_count(0)
    for page in (judge, watcher):
        expect(page.locator(".trail li")).to_have_count(2)
        expect(page.locator(".big-card [data-kind]")).to_have_count(0)
    expect(watcher.locator(".hand")).to_have_count(0)
    watcher.get_by_label("Your name").fill("Dan")
    watcher.get_by_role("button", name="Take the next free seat").click()

    while page := mover_among(pages):
        take_turn(page)
    for page in pages:
        expect(page.locator(".result")).to_be_visible()
    assert sorted(page.locator(".result").inner_text() == "You win!" for page in pages) == [
        False,
        False,
        True,
    ]
    expect(ann.locator("#lineup")).to_contain_text("Dan")
    expect(ann.locator("#lineup")).to_contain_text("<b>Bob</b>")
    assert not scrolls_sideways(bob)
    assert serious_violations(cat) == []

    cat.get_by_label("Message").fill("한 판 더!")
    cat.get_by_label("Message").press("Enter")
    expect(ann.get_by_role("log")).to_contain_text("한 판 더!")
    for page in (*pages, watcher):
        page.get_by_role("button", name="Play again").click()
    expect(watcher.locator(".controls .hand .face").first).to_be_visible()


def test_a_lone_player_finishes_a_game_against_bots_and_replays_it(server, open_page):
    page = open_page(phone=True, reduced_motion="reduce")
    page.goto(server.url)
    page.get_by_label("Your name").fill("Ann")
    page.locator("[data-game=HOBULHO]").get_by_role("button", name="Play against bots").click()
    while mover_among([page]):
        take_turn(page)
    piles = page.locator(".pile").count()

    match = page.get_by_role("link", name="Review the game").get_attribute("href")
    page.goto(server.url + match.replace("/review", "/replay"))
    expect(page.locator(".open-hand img")).to_have_count(24)
    page.get_by_role("slider").press("End")
    expect(page.locator("#caption")).to_contain_text("wins")
    expect(page.locator(".pile")).to_have_count(piles)


def test_a_plain_room_shows_its_members_and_their_talk(server, open_page, room_client):
    host, page = room_client(server), open_page()
    enter(page, server, "Bob", host.create(gameId="chess")["roomId"])
    expect(page.locator("#lineup .seat:not(.free)")).to_have_count(2)
    host.do("room-chat", message="e4")
    expect(page.get_by_role("log")).to_contain_text("e4")
