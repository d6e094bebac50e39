"""An organiser on a phone starts a duplicate round, and sees how the other table did with her cards."""

from playwright.sync_api import expect

from tests.harness.appearance import scrolls_sideways, serious_violations
from tests.harness.card_page import CardPage
from tests.harness.parties import Member


def test_from_the_organisers_form_to_the_comparison(server, open_page):
    bo = Member(server, "<i>Bo</i>")
    ann = CardPage(open_page(phone=True, reduced_motion="reduce"), server)
    page, party_page = ann.page, f"{server.url}/parties/{bo.party_id}"
    page.goto(party_page)
    page.get_by_label("Your name").fill("Ann")
    ann.button("Join the party").click()
    bo.post("transfer", username=bo.wait_party(lambda party: party["members"][1:])["members"][1]["username"])

    page.locator(".game-choices label", has_text="Oh Hell").click()
    page.get_by_label("Duplicate").check()
    expect(page.locator("#preview")).to_contain_text("1 duplicate deal · 2 tables")
    page.get_by_text("Table settings").click()
    fields = page.locator("fieldset:visible")
    fields.get_by_label("Bots").select_option("easy")
    fields.get_by_label("Cards in the largest hand").fill("1")
    ann.button("Start the round").click()
    party = bo.wait_party(lambda party: party["round"])
    (table,) = (each for each in party["round"]["tables"] if bo.username in each["usernames"])
    bo.enter(table["roomId"])

    expect(ann.verdict).to_have_text("How many tricks will you take?")
    expect(ann.button("Hint")).to_be_hidden()
    page.locator(".choices button:enabled").first.click()
    expect(ann.verdict).not_to_have_text("How many tricks will you take?")
    ann.wait_for_turn()
    page.keyboard.press("Enter")
    expect(ann.banner).to_contain_text("Your points come when every table has finished.")
    page.goto(party_page)
    expect(page.locator("#tables")).to_contain_text("Playing")
    expect(page.locator("#tables a")).to_have_count(0)

    for _ in ("bid", "play"):
        bo.sync().wait_state(lambda state: bo.seat in state["toMove"])
        bo.do("move", move=bo.do("legal")["moves"][0])
    expect(page.locator("#now")).to_contain_text("out of 1 with your cards")
    expect(page.get_by_label("Duplicate")).to_be_checked()
    expect(page.get_by_label("Cards in the largest hand")).to_have_value("1")
    page.get_by_role("link", name="Compare the tables").click()
    expect(page.locator(".holders > li")).to_have_count(2)
    expect(page.locator(".holders .me h2")).to_have_text("Ann")
    expect(page.locator(".holders")).to_contain_text("<i>Bo</i>")
    assert (serious_violations(page), scrolls_sideways(page)) == ([], False)
    bo.post("leave")
