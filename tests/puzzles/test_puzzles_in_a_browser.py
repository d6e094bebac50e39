"""A lone visitor solves puzzles and sets up positions."""

import re

import pytest
from playwright.sync_api import expect

from tests.harness.api import data_of


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def play(page, typed):
    """By keyboard: a rank's key takes one card of it."""
    expect(page.locator(".moves.my-turn")).to_be_visible()
    page.locator(".hand button").first.focus()
    page.keyboard.type(typed)
    page.keyboard.press("Enter")


def test_a_visitor_errs_takes_it_back_and_solves_the_first_puzzle(server, open_page):
    page = open_page(viewport={"width": 360, "height": 640})
    page.goto(server.url)
    page.get_by_role("link", name="Puzzles").click()
    page.get_by_role("link", name="Easy").click()
    coach = page.locator("#coach")

    play(page, "77")  # 6 7 7 and the big joker, against 7 K K
    expect(coach).to_contain_text("That let the win slip")
    press(page, "Undo")
    expect(page.locator(".hand button")).to_have_count(4)

    play(page, "6")
    expect(coach).to_contain_text("still winning")
    play(page, "r")
    play(page, "77")
    expect(coach).to_have_text("Solved!")
    expect(coach).to_be_in_viewport(ratio=0.9)

    expect(page.get_by_role("link", name="Easy")).to_have_attribute("href", re.compile("/easy/2/$"))
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", level=1)).to_contain_text("Puzzle 2")


def test_show_me_goes_back_to_the_mistake_and_leads_to_the_win(server, open_page):
    page = open_page(phone=True)
    page.goto(f"{server.url}/puzzles/easy/1/")
    coach = page.locator("#coach")
    play(page, "77")
    expect(coach).to_contain_text("slip")

    for shown in ("Single 6", "Big joker", "Pair of 7s"):
        expect(page.locator(".moves.my-turn")).to_be_visible()
        press(page, "Show me")
        expect(coach).to_have_text(f"This wins: {shown}")
        press(page, "Play")

    expect(coach).to_have_text("Solved, with a little help.")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_a_move_that_the_server_did_not_answer_is_handed_back(server, open_page):
    page = open_page()
    page.goto(f"{server.url}/puzzles/easy/1/")
    page.route("**/best-move", lambda route: route.abort(), times=1)

    play(page, "6")
    expect(page.locator("#coach")).to_contain_text("cannot be reached")
    play(page, "6")
    expect(page.locator("#coach")).to_contain_text("still winning")


def test_everyone_gets_the_same_daily_puzzle(server, start_server):
    def daily(at):
        return re.search('id="position".*?>(.*?)<', at.http.get("/puzzles/").text)[1]

    other = start_server()

    # One side is asked twice, in case midnight falls in between.
    assert daily(server) == (theirs := daily(other)) or daily(server) == theirs


@pytest.mark.parametrize("path", ["/puzzles/fiendish/1/", "/puzzles/easy/0/", f"/puzzles/easy/{10**30}/"])
def test_there_is_no_such_puzzle(server, path):
    assert server.http.get(path).status_code == 404


def test_a_position_is_typed_tapped_solved_and_played(server, open_page):
    page = open_page()
    page.goto(f"{server.url}/puzzles/editor/")
    solution = page.locator("#solution")

    page.get_by_label("You, to move").fill("３ 大王 x")
    page.get_by_label("Opponent").focus()
    for key in ("Add K", "Add 4", "Remove 4"):
        press(page, key)
    expect(page.get_by_label("Opponent")).to_have_value("K")
    expect(page.get_by_role("button", name="Add Big joker")).to_be_disabled()
    press(page, "Solve")
    expect(solution).to_contain_text("'X' is not a card")

    page.get_by_label("You, to move").fill("３ 大王")
    page.keyboard.press("Enter")
    expect(solution).to_contain_text("You win. Start with: Big joker")

    page.reload()
    press(page, "Play the computer")
    play(page, "3")
    expect(page.locator("#coach")).to_contain_text("The defence went out first")


def test_a_position_becomes_a_table_for_a_friend(server, open_page):
    page = open_page(phone=True)
    page.goto(f"{server.url}/puzzles/editor/?mover=3455KK&opponent=345522&toBeat=6&trios=true")
    page.get_by_label("Your name").fill("Ann")
    press(page, "Play with a friend")
    expect(page.locator("#solution")).to_contain_text("remove the cards to beat")

    page.wait_for_load_state()  # the server wrote that, so the editor's script may not have run yet
    page.get_by_label("Cards to beat").fill("")
    press(page, "Play with a friend")
    page.wait_for_url("**/rooms/*")

    room = page.url.rstrip("/").rpartition("/")[2]
    bob = server.socket(
        "/api/ws", roomId=room, playerId=server.api.join_room(room, playerName="Bob")["playerId"]
    )
    bob.send({"type": "ready", "data": {"ready": True}})
    press(page, "I am ready")
    state = bob.wait_for("state", where=lambda message: message["data"]["state"] == 1)["data"]
    assert [card["value"] for card in state["players"][1]["cards"]] == [3, 4, 5, 5, 15, 15]
    assert state["options"]["trios"]
    assert data_of(server.api.get(f"rooms/{room}"))["maxPlayers"] == 2
    expect(page.locator(".hand button")).to_have_count(6)
