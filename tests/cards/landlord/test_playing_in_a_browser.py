"""Classic Dou Dizhu at its table, on a phone."""

from collections import Counter
from random import Random

from msgspec import to_builtins
from playwright.sync_api import expect

from cards.doudizhu_kit.plays import values_of
from cards.landlord.combinations import classify, combinations_in
from cards.landlord.state import DECK
from tests.harness.appearance import off_screen, scrolls_sideways, serious_violations
from tests.harness.card_page import CardPage, rules_in_browser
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

    for count, name in ((12, "Plane"), (6, "Straight"), (2, "Rocket")):
        ann.wait_for_turn()
        for place in range(count):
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


def test_the_page_judges_every_play_and_its_near_misses_as_the_server_does(server, open_page):
    in_browser, rng, deck = rules_in_browser(open_page(), server, "landlord"), Random(3), values_of(DECK)
    every = dict(combinations_in(deck))
    misses = [sorted([*play[1:], rng.choice(deck)]) for play in every]
    selections = [*every, *(miss for miss in misses if not Counter(miss) - Counter(deck))]
    judged = in_browser("(all) => all.map((each) => rules.classify(cards(each)))", selections)
    assert judged == to_builtins([classify(each) for each in selections])
