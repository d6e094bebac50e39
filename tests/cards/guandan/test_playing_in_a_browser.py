"""Guandan on a phone, and its board's own reading of the rules."""

from operator import itemgetter
from random import Random

from msgspec import to_builtins
from playwright.sync_api import expect

from cards.guandan.cards import DECK
from cards.guandan.combinations import beats, plays, readings
from gamehall.cards import without
from tests.harness.appearance import serious_violations
from tests.harness.card_page import CardPage, misfits, rules_in_browser
from tests.harness.guandan import cards, dense_hand
from tests.harness.play import guest, start

NOTE_TEXTS = """(element) => {
  window.shown = "";
  const note = () => { shown += element.textContent; };
  new MutationObserver(note).observe(element, { childList: true, subtree: true });
}"""


def sit_down(server, page, hands, **options):
    ann = CardPage(page, server).host("Ann", gameId="guandan", deal=to_builtins(hands), **options)
    others = [guest(server, name).enter(ann.room_id) for name in ("Bo", "Cy", "Di")]
    ann.ready()
    return ann, start(others)


def move(client, choose):
    client.wait_state(lambda state: state["you"]["seat"] in state["toMove"])
    client.move(choose(client.legal()))


def test_the_board_reads_and_compares_plays_as_the_server_does(server, open_page):
    rng, cases = Random(3), []
    for _ in range(300):
        level, hand = dense_hand(rng, 12)
        found = list(plays(hand, level))
        any_cards = tuple(rng.sample(hand, rng.randint(1, min(6, len(hand)))))
        cases += [(chosen, level, rng.choice(found)) for chosen in (rng.choice(found).cards, any_cards)]
    answers = rules_in_browser(open_page(), server, "guandan")(
        """(cases) => cases.map(([chosen, level, [as, laid]]) =>
            rules.readings(chosen, level).map((made) =>
                [made.as, rules.beats(made, { as, cards: laid }, level)]))""",
        cases,
    )
    assert answers == [
        [[to_builtins(each), beats(each, len(chosen), table, level)] for each, _ in readings(chosen, level)]
        for chosen, level, table in cases
    ]


def test_a_phone_sets_a_straight_flush_aside_and_finds_it_again_after_a_reload(server, open_page):
    own = cards("5H 5C 3S 3D 4S 4C 6S 7S 7D 8C 8D 8H 8H 8S 9D 10C 10D JH JC JD QS KC KD AS 2C B R")
    rest = without(DECK, own)
    page = open_page(phone=True, reduced_motion="reduce")
    ann, _ = sit_down(server, page, [own, rest[:27], rest[27:54], rest[54:]], level=5)

    expect(page.locator(".hand .wild")).to_have_count(1)
    expect(ann.button("Straight flush in clubs")).to_be_disabled()
    for top in (8, 7):
        ann.button("Straight flush in spades").click()
        expect(ann.verdict).to_contain_text(f"Straight flush, {top - 4} to {top}")
    ann.button("Set aside").click()
    page.reload()
    expect(page.locator(".hand .grouped")).to_have_count(5)
    assert (serious_violations(page), misfits(page, ".place .seat, .tool, .flush, .moves .button")) == (
        [],
        [],
    )

    ann.wait_for_turn()
    ann.tap("3 of spades")
    expect(ann.chosen).to_have_count(5)
    ann.button("Play").click()
    ann.button("Straight, 3 to 7").click()
    expect(ann.pile).to_contain_text("AnnStraight, 3 to 7")
    expect(ann.pile.locator(".wild")).to_have_count(1)
    expect(page.locator(".hand .grouped")).to_have_count(0)


def test_the_first_out_is_paid_tribute_and_returns_a_card(server, open_page):
    is_refused = True
    while is_refused:  # the second deal is shuffled, and one in 16 gives the payer both big jokers
        page = open_page(phone=True, reduced_motion="reduce")
        ann, (bo, cy, di) = sit_down(server, page, [cards(name) for name in ("3S", "4S", "5S", "6S")])
        ann.play("3 of spades")
        ann.pile.evaluate(NOTE_TEXTS)  # a deal's result is on show for only 3 seconds
        move(bo, itemgetter(1))
        move(cy, itemgetter(1))
        page.wait_for_function("() => shown.includes('Ann and Cy win the deal: +2')")
        is_refused = di.wait_state(lambda state: state["view"]["dealNumber"] == 2)["view"]["isRefused"]

    move(di, itemgetter(0))
    expect(page.locator(".facts")).to_contain_text("Level4We4They2")
    expect(ann.verdict).to_have_text("Return a card from 2 to 10 to Di")
    expect(ann.cards).to_have_count(28)
    ann.cards.first.click(position={"x": 8, "y": 20})
    ann.button("Give").click()
    expect(ann.pile).to_contain_text("Di leads")
    expect(ann.pile.locator(".exchange .card")).to_have_count(2)
    expect(page.locator("#game-log")).to_contain_text("Ann returns a card to Di")
