"""An evening from one link, on phones and a big screen."""

import pytest
from playwright.sync_api import expect

from tests.harness.appearance import scrolls_sideways, serious_violations
from tests.harness.card_page import CardPage
from tests.harness.parties import Member


def test_three_phones_go_to_their_tables_and_back_until_one_is_champion(start_server, open_page):
    server = start_server()
    ann, bo, cy = people = [
        CardPage(open_page(phone=True, reduced_motion="reduce"), server) for _ in range(3)
    ]
    ann.page.goto(server.url)
    ann.page.get_by_role("link", name="Start a party").click()
    ann.page.get_by_label("Your name").fill("Ann")
    ann.button("Start the party").click()
    link = ann.page.locator("#invite-link").input_value()
    for person, name in ((bo, "<i>Bo</i>"), (cy, "Cy")):
        person.page.goto(link)
        person.page.get_by_label("Your name").fill(name)
        person.button("Join the party").click()
    screen = open_page()
    screen.goto(link.replace("/join/", "/tv/"))
    bo.say("deal already")
    expect(ann.page.locator("#chat-log")).to_contain_text("deal already")
    bo.button("Close").click()

    ann.button("Sit this one out").click()
    ann.page.locator(".game-choices label", has_text="endgame").click()
    ann.page.get_by_label("Seating").select_option("knockout")
    ann.page.get_by_text("Table settings").click()
    ann.page.get_by_label("Cards each").fill("1")
    expect(ann.page.locator("#preview")).to_contain_text("Sitting out: Ann.")
    expect(ann.page.locator("#preview")).to_contain_text("1 table")
    assert (serious_violations(ann.page), scrolls_sideways(ann.page)) == ([], False)
    ann.button("Start the round").click()
    for person in (bo, cy):
        expect(person.cards).to_have_count(1)
    bo.page.go_back()
    bo.page.get_by_role("link", name="Back to your game").click()
    expect(bo.cards).to_have_count(1)

    server.kill()
    server.start()
    cy.page.goto(link)
    ann.page.get_by_role("link", name="Watch").click()
    expect(ann.page.locator(".to-move")).to_be_visible()
    mover = bo if "Bo" in ann.page.locator(".to-move").inner_text() else cy
    mover.wait_for_turn()
    mover.cards.click()
    mover.button("Play").click()
    expect(screen.locator(".champion")).to_contain_text("Bo" if mover is bo else "Cy")
    assert serious_violations(screen) == []
    for person in people:
        expect(person.page.locator("#standings tbody tr")).to_have_count(3)
    server.api.post(f"parties/{link.rpartition('/')[2]}/join", playerName="Dee")
    expect(screen.locator("#standings tbody tr:visible")).to_have_count(4)
    assert screen.locator("header").evaluate("(it) => it.scrollWidth <= it.clientWidth")

    ann.choose("End the party")
    ann.page.get_by_role("dialog").get_by_role("button", name="End the party").click()
    expect(bo.page.get_by_role("link", name="Standings as CSV")).to_be_visible()
    assert (serious_violations(bo.page), scrolls_sideways(bo.page)) == ([], False)


@pytest.mark.parametrize("script", ["doudizhu/board.js", "table/surroundings.js", "parties/at_table.js"])
def test_a_table_whose_script_was_cut_off_loads_when_the_server_is_back(start_server, open_page, script):
    server = start_server()
    organiser = Member(server, "Ann")
    bo = CardPage(open_page(phone=True, expected_errors=[script]), server)
    bo.page.goto(f"{server.url}/parties/{organiser.party_id}")
    bo.page.get_by_label("Your name").fill("Bo")
    bo.button("Join the party").click()
    expect(bo.page.locator("#standings tbody tr")).to_have_count(2)
    organiser.wait_party(lambda party: [each["isOnline"] for each in party["members"]] == [True, True])
    bo.page.route(f"**/{script}", lambda route: route.abort())  # its preload too
    with bo.page.expect_event("pageerror"):
        [table] = organiser.start_round(turnSeconds=0)["tables"]
        organiser.enter(table["roomId"])
    bo.page.unroute(f"**/{script}")

    with bo.page.expect_event("requestfinished", lambda request: request.url.endswith(script)):
        server.kill()
        server.start()
    expect(bo.cards).to_have_count(2)
