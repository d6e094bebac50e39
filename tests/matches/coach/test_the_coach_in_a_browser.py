"""A newcomer on a phone learns a game by playing it, and puts a lost game right."""

import os

from playwright.sync_api import expect

from tests.harness.card_page import CardPage, Opponent


def shot(page, name):
    if os.environ.get("SHOTS"):
        page.wait_for_timeout(400)
        page.screenshot(path=f"/tmp/coach_shots/{name}.png")


def test_the_guide_leads_to_a_finished_first_game(server, open_page):
    ana = CardPage(page := open_page(phone=True), server)
    page.goto(server.url)
    shot(page, "lobby")
    ana.button("Learn Guandan").click()
    guide = page.get_by_role("region", name="Guide")

    expect(guide).to_contain_text("tap the 3, then Play")
    shot(page, "g0")
    ana.play("3 of clubs")
    for number in range(2, 7):
        expect(guide).to_contain_text(f"{number} of 6")
        ana.wait_for_turn()
        if number == 4:
            page.reload()
            expect(guide).to_contain_text("Those kings are your partner's")
        ana.button("Show me").click()
        shot(page, f"g{number}")
        ana.button("Pass" if number == 4 else "Play").click()

    expect(page.get_by_role("heading", name="You win!")).to_be_visible()
    expect(guide).to_contain_text("In a real game")
    shot(page, "g7")
    ana.button("Play a real game").click()
    expect(ana.cards).to_have_count(27)
    lobby = page.request.get(server.url).text()
    assert ("Learn Guandan" in lobby, "Learn Hearts" in lobby) == (False, True)


def test_a_lost_game_is_reviewed_played_again_and_put_right(server, open_page):
    ana = CardPage(page := open_page(phone=True), server).host("Ana", "3KK", "4")
    ben = Opponent(server, ana.room_id, "Ben")
    ana.ready()
    ana.play("3 of hearts")
    ben.play("4")

    page.get_by_role("link", name="Review the game").click()
    expect(page.locator("#summary")).to_have_text("1 move is worth another look.")
    expect(page.locator("#grade")).to_have_text("Blunder Move 1: 3♥")
    expect(page.locator("#why")).to_contain_text("Ben has only 1 card left")
    expect(ana.chosen).to_have_count(2)
    shot(page, "r0")
    page.get_by_label("All hands").check()
    expect(page.locator(".open-hand .card")).to_have_count(4)

    ana.button("Try again from here").click()
    shot(page, "r1")
    # Ben is still at the first table, so her seat there is not given up unasked.
    page.get_by_role("dialog").get_by_role("button", name="Try again from here").click()
    expect(page.get_by_role("link", name="A position from an earlier match")).to_be_visible()
    ana.wait_for_turn()
    ana.button("Hint").click()
    expect(page.locator(".reason")).to_contain_text("too few to answer in kind")
    shot(page, "r2")
    ana.button("Play").click()
    expect(ana.cards).to_have_count(1)
    ana.play("3 of hearts")
    expect(page.get_by_role("heading", name="You win!")).to_be_visible()
