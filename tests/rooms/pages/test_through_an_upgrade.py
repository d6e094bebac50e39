"""Pages that are open while the server is upgraded, in a real browser."""

from playwright.sync_api import expect

from tests.harness.card_page import CardPage
from tests.harness.parties import Member


def version_of(page):
    return page.locator("script[src$='/site.js']").get_attribute("src")


def test_open_pages_move_to_the_new_release_and_lose_nothing_that_was_typed(start_server, open_page):
    server = start_server(TAMPERING="")
    party = Member(server, "Bo", password="sesame").read()
    screen = open_page(expected_errors=["/upgrade.js"])
    screen.goto(f"{server.url}/tv/{party['inviteCode']}")
    screen.get_by_label("Room password").fill("sesame")
    screen.keyboard.press("Enter")
    expect(screen.locator("#tables")).to_contain_text("Bo")

    ann = CardPage(page := open_page(expected_errors=["/upgrade.js"]), server)
    page.goto(server.url)
    page.get_by_label("Your name").fill("Ann")
    page.locator("[formaction='/new/hearts/bots']").click()
    expect(ann.cards).to_have_count(13)
    page.get_by_label("Message").fill("half a thought")
    old = version_of(page)

    server.stop()
    server.env["TAMPERING"] = "another_release"
    with page.expect_response("**/upgrade.js"), screen.expect_event("load"):
        server.start()
    expect(screen.locator("#tables")).to_contain_text("Bo")
    assert version_of(screen) != old == version_of(page)

    with page.expect_event("load"):
        page.get_by_label("Message").press("Enter")
    expect(page.locator("#chat-log")).to_contain_text("half a thought")
    expect(ann.cards).to_have_count(13)
    assert version_of(page) == version_of(screen)
