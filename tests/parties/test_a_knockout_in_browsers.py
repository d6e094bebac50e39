"""A whole knockout on phones and a big screen, with a no-show and a withdrawal."""

import re

from playwright.sync_api import expect

from tests.harness.appearance import scrolls_sideways, serious_violations
from tests.harness.card_page import CardPage


def hold_seat(person):
    """A bare socket keeps their seat, so that a slow browser is not taken for a no-show."""
    seat = person.page.request.get(f"{person.server.url}/api/auth/me").json()["data"]["seat"]
    return person.server.socket("/api/ws", roomId=seat["roomId"], playerId=seat["playerId"])


def play_the_card(person):
    person.wait_for_turn()
    person.cards.click()
    person.button("Play").click()


def test_a_no_show_and_a_withdrawal_still_leave_an_earned_champion(start_server, open_page):
    server = start_server(GAMEHALL_GRACE_SECONDS=12)
    ann, bo, cy = people = [
        CardPage(open_page(phone=True, reduced_motion="reduce"), server) for _ in range(3)
    ]
    ann.page.goto(f"{server.url}/parties/new")
    ann.page.get_by_label("Your name").fill("Ann")
    ann.button("Start the party").click()
    link = ann.page.locator("#invite-link").input_value()
    for person, name in ((bo, "Bo"), (cy, "Cy")):
        person.page.goto(link)
        person.page.get_by_label("Your name").fill(name)
        person.button("Join the party").click()
    server.api.post(f"parties/{link.rpartition('/')[2]}/join", playerName="Dee")
    screen = open_page()
    screen.set_viewport_size({"width": 1280, "height": 720})
    screen.goto(link.replace("/join/", "/tv/"))

    preview, options = ann.page.locator("#preview"), ann.page.locator("fieldset:visible")
    ann.page.locator(".game-choices label", has_text="endgame").click()
    ann.page.get_by_label("Seating").select_option("knockout")
    ann.page.get_by_text("Table settings").click()
    options.get_by_label("Seats").fill("1")
    expect(ann.page.locator("#next-round [role=alert]")).to_contain_text(
        "number of seats must be from 2 to 10"
    )
    options.get_by_label("Seats").fill("2")
    expect(preview).to_contain_text("A new knockout · 2 tables")
    own_table = preview.locator(".party-table", has_text="Ann")
    if "Dee" in own_table.inner_text():
        swap = ("Bo", "Cy")
    else:
        swap = ("Dee", "Bo" if "Bo" in own_table.inner_text() else "Cy")
    for name in swap:
        preview.get_by_role("button", name=name).click()
    options.get_by_label("Seconds a turn").fill("0")
    arranged = preview.locator(".party-tables").inner_text()
    with ann.page.expect_response("**/preview"):
        options.get_by_label("Cards each").fill("1")
    expect(ann.button("Start the round")).to_be_enabled()
    assert preview.locator(".party-tables").inner_text() == arranged
    with ann.page.expect_response("**/rounds"):
        ann.button("Start the round").click()
    held = [hold_seat(person) for person in people]

    expect(ann.page.locator(".my-turn, #connection .icon").first).to_be_visible()
    if ann.page.locator(".my-turn").first.is_visible():
        play_the_card(ann)
    else:
        expect(ann.banner).to_contain_text("An opponent did not stay, so the point is yours.")
    expect(screen.locator("#board .seat", has_text="Bo")).to_be_visible()
    expect(bo.page.locator(".to-move")).to_be_visible()
    winner, loser = (bo, cy) if "Bo" in bo.page.locator(".to-move").inner_text() else (cy, bo)
    play_the_card(winner)
    expect(screen.locator("#tables .person.won")).to_have_count(2)
    for person, socket in zip(people, held, strict=True):
        socket.drop()
        person.page.goto(link)
    expect(loser.page.locator("#now")).to_contain_text("You are out of the knockout")
    expect(winner.page.locator("#now")).to_contain_text("You are through to the next round.")
    expect(loser.page.locator("#tables .person", has_text="Dee")).to_contain_text("Forfeit")
    expect(preview).to_contain_text("1 table")
    expect(ann.page.locator("fieldset:not([hidden]) [name=handSize]")).to_have_value("1")

    winner.button("Leave").click()
    winner.page.get_by_role("dialog").get_by_role("button", name="Leave the party").click()
    for page in (ann.page, loser.page, screen):
        expect(page.locator(".champion")).to_contain_text(re.compile("Ann.* is the champion!By walkover"))
    screen.locator("#tables").evaluate("(it) => it.scrollTo(0, it.scrollHeight)")
    expect(screen.locator(".champion")).to_be_in_viewport(ratio=1)
    expect(screen.locator("#standings tbody th").last).to_have_text("Dee")
    assert (serious_violations(loser.page), scrolls_sideways(loser.page)) == ([], False)
    expect(screen.locator("#showing")).to_be_hidden()

    ann.page.locator("#members").get_by_role("button", name="Dee").click()
    ann.button("Make organiser").click()
    expect(ann.page.get_by_role("dialog")).to_contain_text("will run the party instead of you")
    ann.button("Cancel").click()
    ann.page.locator("#members").get_by_role("button", name="Bo" if loser is bo else "Cy").click()
    ann.button("Remove from the party").click()
    ann.button("Remove").click()
    expect(loser.page.get_by_text("The organiser has removed you from this party.")).to_be_visible()
