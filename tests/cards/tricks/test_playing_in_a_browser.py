"""Trick games on the card table, which they get with no script of their own."""

import re

from msgspec import to_builtins
from playwright.sync_api import expect

from gamehall.cards import parse
from tests.harness.appearance import serious_violations
from tests.harness.card_page import CardPage, misfits
from tests.harness.play import guest, start


def sit_down(server, page, names, **options):
    ann = CardPage(page, server).host("Ann", maxPlayers=len(names) + 1, **options)
    others = [guest(server, name).enter(ann.room_id) for name in names]
    ann.ready()
    return ann, start(others)


def move(client, kind, names):
    client.wait_state(lambda state: state["you"]["seat"] in state["toMove"])
    client.do("move", move={"kind": kind, "cards": to_builtins(parse(names))})


def test_a_phone_gives_three_follows_suit_and_looks_back_at_the_trick(server, open_page):
    hands = ["3C 4H 5H 6H 7D", "2C 2D 3D 4D 8D", "KC 2S 3S 4S 9D", "5C 5S 6S 7S 10D"]
    options = {"gameId": "hearts", "deals": 1, "deal": to_builtins([parse(hand) for hand in hands])}
    page = open_page(phone=True, reduced_motion="reduce")
    ann, (bo, cy, di) = sit_down(server, page, ["Bo", "Cy", "Di"], **options)

    expect(ann.verdict).to_have_text("Give 3 cards to Bo")
    for name in ("7 of diamonds", "4 of hearts"):
        ann.tap(name)
    expect(ann.verdict).to_have_text("Choose 1 more card")
    expect(ann.button("Give")).to_be_disabled()
    for name in ("5 of hearts", "6 of hearts"):  # a fourth puts the first back
        ann.tap(name)
    ann.button("Give").click()
    expect(ann.pile).to_contain_text("Waiting for the others")
    for client, gift in ((bo, "2D 3D 4D"), (cy, "2S 3S 4S"), (di, "5S 6S 7S")):
        move(client, "give", gift)
    expect(page.locator(".hand .received span")).to_have_text([f"{value} of spades" for value in (5, 6, 7)])
    for client, card in ((bo, "2C"), (cy, "KC"), (di, "5C")):
        move(client, "play", card)

    page.reload()
    expect(page.locator(".hand .dimmed")).to_have_count(4)
    expect(page.get_by_role("img", name="Cy: King of clubs")).to_be_visible()
    ann.tap("7 of diamonds")
    expect(ann.verdict).to_have_text("You must follow suit: Clubs")
    assert (serious_violations(page), misfits(page)) == ([], [])
    for _ in range(2):
        ann.tap("3 of clubs")
    expect(page.locator("#game-log")).to_contain_text("Cy takes the trick.")
    expect(page.locator(".laid")).to_have_count(0)
    ann.button("Last trick").click()
    expect(page.get_by_role("dialog").get_by_role("listitem")).to_have_text(
        [re.compile(f"{name}$") for name in ("Bo", "Cy", "Di", "Ann")]
    )


def test_seven_bid_and_play_a_deal_and_one_needs_only_the_keyboard(server, open_page):
    page = open_page(reduced_motion="reduce")
    names = [f"Wolfeschlegelsteinhausen {number}" for number in range(6)]
    ann, others = sit_down(server, page, names, gameId="ohhell", maxCards=1, deals=2)
    anchor = others[0]

    def until_ann_is_to_move():
        while (state := anchor.sync().state)["toMove"] != [state["room"]["hostSeat"]]:
            if state["view"]["sheet"]:
                return
            if mover := next((each for each in others if each.seat in state["toMove"]), None):
                mover.sync().move(mover.legal()[0])
            else:
                anchor.hear("state")

    until_ann_is_to_move()
    expect(ann.verdict).to_have_text("How many tricks will you take?")
    expect(page.locator(".facts")).to_contain_text(re.compile("Deal 1 of 2.*Trumps"))
    page.keyboard.press("h")
    expect(ann.verdict).to_have_text(re.compile("Hint: Bid [01]"))
    page.locator(".choices .pointed").press("Enter")
    anchor.wait_state(lambda state: state["room"]["hostSeat"] in state["view"]["bids"])
    until_ann_is_to_move()
    expect(ann.seat("Ann")).to_contain_text(re.compile("0 / [01]"))
    ann.wait_for_turn()
    page.keyboard.press("Enter")
    expect(page.locator("#game-log")).to_contain_text("Ann plays: ")
    until_ann_is_to_move()

    expect(page.locator("#game-log")).to_contain_text("Deal 1 is scored: ")
    assert misfits(page) == []
    ann.button("Score sheet").click()
    [points] = anchor.state["view"]["sheet"]
    totals = [str(points[seat]) for seat in anchor.state["view"]["counts"]]
    expect(page.locator(".score-sheet tfoot td")).to_have_text(totals)
