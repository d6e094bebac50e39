"""The lobby and its doors, in a real browser."""

import re

from playwright.sync_api import expect

from tests.harness.appearance import scrolls_sideways, serious_violations
from tests.harness.browsers import DESKTOP, PHONE
from tests.harness.card_page import CardPage, Opponent


def test_a_table_appears_and_goes_while_the_lobby_is_open(server, open_page):
    bo = open_page()
    bo.goto(server.url)
    expect(bo.get_by_text("Live", exact=True)).to_be_visible()
    bo.get_by_label("Your name").fill("Bo")

    ann = open_page()
    ann.goto(server.url)
    ann.get_by_label("Your name").fill("Ann")
    ann.get_by_role("article", name="endgame").get_by_role("link", name="Open a table").click()
    expect(ann.get_by_label("Your name")).to_have_value("Ann")
    ann.get_by_label("Table name").fill("<b>Attic</b>")
    ann.get_by_label("Seats").fill("3")
    ann.get_by_label("Cards each").fill("19")
    ann.get_by_role("button", name="Open the table").click()
    expect(ann.get_by_role("alert")).to_contain_text("“Cards each” is too large")
    expect(ann.get_by_label("Cards each")).to_be_focused()
    ann.get_by_label("Cards each").fill("18")
    ann.get_by_role("button", name="Open the table").click()

    row = bo.get_by_role("listitem").filter(has_text="<b>Attic</b>")
    expect(row).to_contain_text("1 of 3 seats")
    row.get_by_role("link", name="Join").click()
    expect(bo.get_by_label("Your name")).to_have_value("Bo")
    bo.get_by_role("button", name="Take a seat").click()
    expect(ann.locator(".seat").filter(has_text="Bo")).to_be_visible()

    bo.get_by_role("button", name="Leave").click()
    row.get_by_role("button", name="Join").wait_for()
    ann.get_by_role("button", name="Leave").click()
    expect(row).to_have_count(0)


def test_the_theme_and_the_language_are_remembered(server, open_page):
    page = open_page(color_scheme="light")
    page.goto(server.url)
    page.get_by_role("button", name="Switch between light and dark").click()
    page.locator("summary").filter(has_text="Language").click()
    page.get_by_role("button", name="Français").click()
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    expect(page.locator("html")).to_have_css("color-scheme", "dark")


def test_a_phone_changes_sound_theme_and_language_without_leaving_the_table(server, open_page):
    ann = CardPage(page := open_page(phone=True, color_scheme="light"), server).host("Ann")
    page.locator("summary").filter(has_text="Menu").click()
    ann.button("Sound").click()
    ann.button("Light or dark").click()
    ann.button("한국어").click()
    expect(page.locator("html")).to_have_attribute("lang", "ko")
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    expect(page.locator("#sound-toggle")).to_have_attribute("aria-pressed", "true")
    expect(ann.seat("Ann")).to_be_visible()


def test_no_page_has_a_serious_accessibility_fault_or_scrolls_sideways(server, open_page):
    page = open_page(True, ["status of 404"], reduced_motion="reduce")

    def check():
        for scheme, device in (("light", DESKTOP), ("dark", PHONE)):
            page.emulate_media(color_scheme=scheme)
            page.set_viewport_size(device["viewport"])
            assert serious_violations(page) == []
            assert not scrolls_sideways(page)

    other = server.api.create_room(playerName="W" * 64, password="sesame")["roomId"]
    for path in ("/", "/new/doudizhu", f"/join/{other}", f"/rooms/{other}/watch", "/join/nowhere"):
        page.goto(server.url + path)
        check()

    ann = CardPage(page, server).host("W" * 64, "33K", "45")
    bo = Opponent(server, ann.room_id, "Bo")
    expect(ann.seat("Bo")).to_contain_text("Ready")
    check()
    for opener in (ann.button("Invite").click, lambda: ann.choose("Rules")):
        opener()
        check()
        page.keyboard.press("Escape")
    ann.ready()
    ann.play("3 of hearts", "3 of diamonds")
    bo.play("")
    ann.wait_for_turn()
    check()
    ann.play("King of hearts")
    check()
    page.goto(server.url)
    check()


def test_a_phone_shows_a_row_a_game_and_one_tap_plays_bots_of_the_chosen_level(server, open_page):
    page = open_page(phone=True, viewport={"width": 360, "height": 640})
    page.goto(server.url)
    games = page.get_by_role("article")
    assert games.evaluate_all("(all) => all.map((each) => each.dataset.game)")[:2] == ["landlord", "doudizhu"]
    assert page.locator(".games").bounding_box()["height"] < 72 * games.count()
    expect(games.first).to_contain_text(re.compile(r"3 players\s+\d+ min"))
    games.first.get_by_role("button", name="More ways to play").tap()
    expect(page.get_by_role("link", name="Open a table")).to_have_count(1)
    page.get_by_label("Easy").check()
    page.reload()
    games.first.get_by_role("button", name="Play against bots").tap()
    expect(page.locator("#options-in-force")).to_contain_text("Bots: Easy")
