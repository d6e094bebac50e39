"""Classic Dou Dizhu at its table, on a phone."""

from collections import Counter
from random import Random

from django.urls import reverse
from msgspec import convert, to_builtins
from playwright.sync_api import expect

from cards.doudizhu_kit.combinations import Combination
from cards.doudizhu_kit.plays import cards_for, values_of
from cards.landlord import wilds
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
        lines = ["Bid 3", "1 bomb ×2", "Spring ×2", "Stake 12", "Bo pays Ann 12", "Cy pays Ann 12"]
        expect(ann.page.locator("#lineup .receipt > span")).to_have_text(lines)
        expect(ann.seat("Ann")).to_contain_text("+24")
        ann.page.reload()
    ann.page.get_by_role("link", name="Review the game").click()
    ann.page.get_by_role("link", name="Replay", exact=True).click()
    expect(ann.page.locator(".open-hand .card")).to_have_count(19)


def test_a_phone_calls_robs_back_doubles_shows_and_says_what_a_wild_card_is(server, open_page):
    house = {"bidding": "rob", "doubling": True, "openHand": True, "wild": True, "wildValue": 7}
    options = set_up_options("5", "3", "4", kitty="557", gameId="landlord", **house)
    ann = CardPage(open_page(phone=True, reduced_motion="reduce"), server).host("Ann", **options)
    bo, cy = peasants = [guest(server, name).enter(ann.room_id) for name in ("Bo", "Cy")]
    ann.ready()
    start(peasants)

    def answer(player, kind, yes):
        player.wait_state(lambda state: state["you"]["seat"] in state["toMove"])
        player.move({"kind": kind, "yes": yes})

    expect(ann.verdict).to_have_text("Call to be the landlord?")
    ann.button("Call").click()
    answer(bo, "call", True)
    answer(cy, "call", False)
    expect(ann.seat("Cy")).to_contain_text("Don't rob")
    ann.button("Rob").click()
    ann.button("Don't double").click()
    for player in peasants:
        player.wait_state(lambda state: state["view"]["phase"] == "doubling")
        answer(player, "double", player is bo)
    ann.button("Open hand ×2").click()
    expect(ann.page.get_by_role("img", name="Open hand")).to_be_visible()
    for place in range(4):
        ann.cards.nth(place).click(position={"x": 12, "y": 20})
    ann.button("Play").click()
    expect(ann.button("Trio of 5s with a single")).to_be_visible()
    ann.button("Soft bomb of 5s").click()

    lines = ["Bid 1", "2 robberies ×4", "Open hand ×2", "1 bomb ×2", "Spring ×2", "Stake 32"]
    payments = ["Bo pays Ann, doubled 64", "Cy pays Ann 32"]
    expect(ann.page.locator("#lineup .receipt > span")).to_have_text(lines + payments)


def test_the_form_offers_styles_and_remembers_the_last_one(server, open_page):
    page = open_page(phone=True)
    page.goto(form := server.url + reverse("rooms:create", args=["landlord"]))
    expect(page.get_by_role("button", pressed=True)).to_contain_text("Classic")
    page.get_by_label("Your name").fill("Ann")
    page.get_by_role("button", name="App style Rob").click()
    page.get_by_role("button", name="Open the table").click()
    expect(page.locator("#lineup")).to_contain_text("Bidding: Call and rob · Doubling: Yes · Open hand: Yes")

    page.goto(form)
    expect(page.get_by_role("button", pressed=True)).to_contain_text("Rob, double, open hand")
    page.get_by_text("House rules").click()
    page.get_by_role("checkbox", name="Doubling").uncheck()
    expect(page.get_by_role("button", pressed=True)).to_have_count(0)


def test_the_page_judges_every_play_and_its_near_misses_as_the_server_does(server, open_page):
    page = open_page()
    in_browser, rng, deck = rules_in_browser(page, server, "landlord"), Random(3), values_of(DECK)
    every = dict(combinations_in(deck))
    misses = [sorted([*play[1:], rng.choice(deck)]) for play in every]
    selections = [*every, *(miss for miss in misses if not Counter(miss) - Counter(deck))]
    judged = in_browser("(all) => all.map((each) => rules.classify(cards(each)))", selections)
    assert judged == to_builtins([classify(each) for each in selections])

    with_wilds = []
    for play in [*rng.sample(list(every), 60), *rng.sample([each for each in every if len(each) < 7], 240)]:
        wilds_used = rng.randint(1, min(4, len(play)))
        with_wilds.append(cards_for([7] * wilds_used + rng.sample(play, len(play) - wilds_used), DECK))
    program = "async (all) => { const { readingsOf } = await import('/static/landlord/wilds.js');"
    read = page.evaluate(
        program + "return all.map((each) => readingsOf(each, 7)); }", to_builtins(with_wilds)
    )
    for cards, theirs in zip(with_wilds, read, strict=True):
        highest = {each.type: each.combination for each in reversed(wilds.readings(cards, 7))}
        assert {each["kind"]: convert(each, Combination) for each in theirs} == highest
