"""Classic Dou Dizhu at its table, on a phone."""

from playwright.sync_api import expect

from tests.harness.appearance import off_screen, scrolls_sideways, serious_violations
from tests.harness.card_page import CardPage
from tests.harness.landlord import set_up_options
from tests.harness.play import guest, start


def test_a_phone_bids_takes_twenty_cards_plays_a_spring_and_is_told_the_sum(server, open_page):
    options = set_up_options("333444555666789TJ", "7", "8", kitty="QBR", gameId="landlord", cardCounter=True)
    ann = CardPage(open_page(phone=True, reduced_motion="reduce"), server).host("Ann", **options)
    peasants = [guest(server, name).enter(ann.room_id) for name in ("Bo", "Cy")]
    ann.ready()
    start(peasants)
    ann.button("Bid 3").click()
    expect(ann.cards).to_have_count(20)
    expect(ann.seat("Ann")).to_contain_text("Landlord")
    expect(ann.page.get_by_text("1 card left!")).to_have_count(2)
    assert off_screen(ann.page, ".seat, .card, .counter, .move-buttons button") == []
    assert (serious_violations(ann.page), scrolls_sideways(ann.page)) == ([], False)

    for places, name in ((range(12), "Plane"), (range(6), "Straight"), (range(2), "Rocket")):
        ann.wait_for_turn()
        for place in places:
            ann.cards.nth(place).click(position={"x": 12, "y": 20})
        expect(ann.verdict).to_contain_text(name)
        ann.button("Play").click()
        for peasant in peasants if name != "Rocket" else ():
            peasant.wait_state(lambda state: state["you"]["seat"] in state["toMove"])
            peasant.move({"kind": "pass"})

    for _ in range(2):
        expect(ann.page.locator("#lineup")).to_contain_text(
            "Bid 3 × 2 for 1 bomb × 2 for a spring makes a stake of 12."
        )
        expect(ann.seat("Ann")).to_contain_text("+24")
        ann.page.reload()
    ann.page.get_by_role("link", name="Review the game").click()
    ann.page.get_by_role("link", name="Watch the replay").click()
    expect(ann.page.locator(".open-hand .card")).to_have_count(19)
