"""A newcomer on a phone learns a game by playing it, and puts a lost game right."""

from playwright.sync_api import expect

from tests.harness.card_page import CardPage, Opponent


def test_the_guide_follows_the_learner_and_gives_way_to_a_real_game(server, open_page):
    ana = CardPage(page := open_page(phone=True), server)
    page.goto(server.url)
    ana.button("Learn Dou Dizhu").click()
    guide = page.get_by_role("region", name="Guide")
    expect(guide).to_contain_text("Your hand is strong: bid 3")
    ana.button("Bid 3").click()

    expect(guide).to_contain_text("2 of 8")
    page.reload()
    ana.wait_for_turn()
    ana.button("Show me").click()
    expect(ana.chosen).to_have_accessible_name("3 of clubs")
    ana.button("Play").click()
    expect(guide).to_contain_text("Beat the ace with your 2")
    ana.wait_for_turn()
    ana.button("Pass").click()
    expect(guide).to_contain_text("You went your own way")

    ana.button("Skip the lesson").click()
    expect(guide).to_have_count(0)
    expect(ana.cards).to_have_count(17)
    lobby = page.request.get(server.url).text()
    assert ("Learn Dou Dizhu" in lobby, "Learn Hearts" in lobby) == (False, True)


def test_a_tip_stays_while_the_bots_choose_their_gifts(server, open_page):
    ana = CardPage(page := open_page(phone=True), server)
    page.goto(f"{server.url}/new/hearts")
    ana.button("Learn Hearts").click()
    expect(page.locator(".place .to-move")).to_have_count(1)
    expect(page.get_by_role("region", name="Guide")).to_contain_text("start by passing three on")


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
    page.get_by_label("All hands").check()
    expect(page.locator(".open-hand .card")).to_have_count(4)

    ana.button("Try again from here").click()
    # Ben is still at the first table, so her seat there is not given up unasked.
    page.get_by_role("dialog").get_by_role("button", name="Try again from here").click()
    expect(page.get_by_role("link", name="A position from an earlier match")).to_be_visible()
    ana.wait_for_turn()
    ana.button("Hint").click()
    expect(page.locator(".reason")).to_contain_text("too few to answer in kind")
    ana.button("Play").click()
    expect(ana.cards).to_have_count(1)
    ana.play("3 of hearts")
    expect(page.get_by_role("heading", name="You win!")).to_be_visible()
