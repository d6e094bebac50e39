"""The card table by itself, fed states by hand: what a game's board.js and each player can ask of it."""

import pytest
from msgspec import to_builtins
from playwright.sync_api import expect

from gamehall.cards import parse
from tests.harness.card_page import CardPage

MOUNT = """async ({ mode, script }) => {
    const { mountBoard } = await import("/static/table/board.js");
    const frame = Object.assign(document.createElement("div"), { style: "height: 600px" });
    document.querySelector("main").replaceChildren(frame);
    Object.assign(window, { sent: [], spoken: [] });
    speechSynthesis.speak = ({ text }) => spoken.push(text);
    const source = {
        move: async (move) => sent.push(move),
        legal: async () => window.legal,
        advice: async () => window.advice,
    };
    const game = { script, style: "/static/cards/board.css", hasTurns: true };
    window.board = await mountBoard(frame, game, { mode, source });
}"""
WILD_GAME = """
    import { climbing } from "/static/cards/climbing.js";
    import { createCardTable } from "/static/cards/table.js";
    export const createBoard = (root, table) => createCardTable(root, table, {
        ...climbing(table, { nameOf: (play) => play.as?.type ?? "Cards", isBomb: (play) => play.isBomb }),
        mark: (view, card) => card.value === 3 && "wild",
        judge: (view, cards) => ({
            text: "Either",
            moves: ["tube", "plate"].map((type) => ({ kind: "play", cards, as: { type } })),
        }),
    });
"""
PASS = {"kind": "pass"}


def cards(names):
    return to_builtins(list(parse(names)))


def play(names, **more):
    return {"kind": "play", "cards": cards(names), **more}


class LoneTable(CardPage):
    def mount(self, mode="play", script=None):
        self.page.goto(f"{self.server.url}/accounts/login/")
        if script:
            self.page.route(
                "**/own.js", lambda route: route.fulfill(body=script, content_type="text/javascript")
            )
        self.page.evaluate(MOUNT, {"mode": mode, "script": "/own.js" if script else "/static/cards/board.js"})
        return self

    def show(self, hand, legal=(), events=(), against_bot=False, **view):
        seats = [
            {"seat": "a", "username": "ann", "name": "Ann"},
            {"seat": "b", "username": "bo", "name": "Bo", "isBot": against_bot},
        ]
        state = {
            "room": {"phase": "playing", "gamesStarted": 1, "options": {}, "seats": seats},
            "you": {"seat": "a"},
            "toMove": ["a"],
            "events": list(events),
            "view": {"hand": cards(hand), "counts": {"a": 5, "b": 5}, "lastPlay": None, **view},
        }
        self.page.evaluate("([state, legal]) => { window.legal = legal; board.show(state); }", [state, legal])

    def read(self, name):
        return self.page.evaluate(f"() => window.{name}")


@pytest.fixture
def new_table(server, open_page):
    return lambda **options: LoneTable(open_page(**{"reduced_motion": "reduce"} | options), server)


def test_equal_cards_are_chosen_apart_and_a_play_that_legal_omits_is_still_sent(new_table):
    table = new_table().mount()
    table.show("5H 5H 5S 9C", legal=[play("5H 5H")])
    for place in (1, 2):
        table.cards.nth(place).click(position={"x": 12, "y": 20})
    expect(table.cards.first).to_have_attribute("aria-pressed", "false")
    table.button("Play").click()
    assert table.read("sent") == [play("5H 5S")]
    table.show("5H 9C")
    expect(table.cards.locator("span")).to_have_text(["5 of hearts", "9 of clubs"])
    expect(table.chosen).to_have_count(0)


def test_a_game_marks_cards_and_has_the_player_choose_a_reading(new_table):
    table = new_table().mount(script=WILD_GAME)
    table.show("3H 4S", legal=[play("3H")])
    expect(table.cards.first).to_have_accessible_description("wild")
    table.page.keyboard.type("34\n")
    expect(table.verdict).to_have_text("Which do you mean?")
    table.button("plate").click()
    assert table.read("sent") == [play("3H 4S") | {"as": {"type": "plate"}}]


def test_a_sweep_over_stacks_takes_the_rectangle_between_its_ends(new_table):
    table = new_table(viewport={"width": 360, "height": 740}).mount()
    table.show("3H 3S 4H 4S 4C 5H 5S 6H 7H 8H 9H JH")
    table.button("3 of hearts").hover(position={"x": 10, "y": 20})
    table.page.mouse.down()
    table.button("5 of spades").hover(position={"x": 10, "y": 15})
    table.page.mouse.up()
    assert [name[0] for name in table.chosen.all_text_contents()] == list("334455")


def test_a_hint_gives_its_reason_and_a_review_outlines_a_move_in_an_open_hand(new_table):
    table = new_table().mount()
    table.show("3H 4S", legal=[play("3H"), play("4S")])
    table.page.evaluate(
        "(advice) => { window.advice = advice; }", {"move": play("4S"), "text": "It is safe."}
    )
    table.button("Hint").click()
    expect(table.chosen).to_have_accessible_name("4 of spades")
    expect(table.page.locator(".reason")).to_have_text("It is safe.")

    table.mount("replay").show("", hands={"a": cards("3H 4S"), "b": cards("7D 7D 8D")})
    table.page.evaluate("(move) => board.showMove(move, { seat: 'b', text: 'Better.' })", play("7D"))
    expect(table.seat("Bo").locator(".card.pointed")).to_have_count(1)
    expect(table.page.locator(".reason")).to_have_text("Better.")
    table.page.evaluate("(move) => board.showMove(move)", PASS)
    expect(table.page.locator(".pointed")).to_have_text("Pass")


@pytest.mark.parametrize(("locale", "first"), [("en-US", "3"), ("zh-CN", "K")])
def test_high_cards_start_on_the_left_in_chinese_and_the_choice_is_kept(new_table, locale, first):
    table = new_table(locale=locale).mount()
    table.show("3H KH")
    index = table.page.locator(".hand text").first
    expect(index).to_have_text(first)
    table.page.locator(".tools .tool").click()
    table.page.get_by_role("checkbox").first.click()
    expect(index).not_to_have_text(first)
    table.mount().show("3H KH")
    expect(index).to_have_text("K" if first == "3" else "3")


def test_passing_is_automatic_against_bots_but_among_people_only_if_asked_for(new_table):
    table = new_table()
    table.page.clock.install(time=0)
    table.mount()
    table.page.clock.pause_at(3600)

    def passes_by_itself(hand, against_bot):
        table.show(hand, legal=[PASS], against_bot=against_bot, lastPlay={"seat": "b", "cards": cards("AS")})
        expect(table.verdict).to_have_text("Your turn: nothing you hold beats it")
        table.page.clock.run_for(5000)
        return table.read("sent.splice(0)") == [PASS]

    assert (passes_by_itself("3H", against_bot=True), passes_by_itself("4H", against_bot=False)) == (
        True,
        False,
    )
    table.button("Your preferences").click()
    table.page.get_by_label("Pass for me").check()
    assert passes_by_itself("5H", against_bot=False)


@pytest.mark.parametrize(("motion", "blasts"), [("no-preference", 1), ("reduce", 0)])
def test_plays_are_spoken_on_request_and_a_bomb_shakes_only_those_who_allow_motion(new_table, motion, blasts):
    table = new_table(reduced_motion=motion).mount(script=WILD_GAME)
    table.show("3H", events=[PASS | {"seat": "b"}])
    assert table.read("spoken") == []
    table.button("Your preferences").click()
    table.page.get_by_label("Speak the plays").check()
    table.page.evaluate("() => { window.setTimeout = () => 0; }")  # so that the blast stays to be counted
    bomb = play("9H 9D 9C 9S", seat="b", isBomb=True)
    table.show("3H", events=[bomb], lastPlay=bomb)
    assert table.read("spoken")[-1] == "Cards"
    expect(table.page.locator(".explosive")).to_have_count(1)
    expect(table.page.locator(".blast")).to_have_count(blasts)
