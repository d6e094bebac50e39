"""Dou Dizhu at the card table, in a real browser."""

import re

from playwright.sync_api import expect

from tests.harness.appearance import off_screen, scrolls_sideways
from tests.harness.card_page import CardPage, Opponent

MARKUP = "<b>Bo</b><img src=x>"


def test_two_browsers_play_to_the_end_and_again(server, open_page):
    ann = CardPage(open_page(), server).host("Ann", "33456789", "44K")
    link = ann.page.get_by_label("Invitation link", exact=True).input_value()
    bo = CardPage(open_page(phone=True), server).join(MARKUP, link)
    ann.ready()
    expect(ann.page.get_by_text(f"Waiting for {MARKUP}")).to_be_visible()
    bo.ready()

    ann.play("3 of hearts", "3 of diamonds")
    expect(bo.pile).to_contain_text("Pair of 3s")
    bo.tap("King of hearts")
    expect(bo.verdict).to_have_text("Single King does not beat the table")
    expect(bo.button("Play")).to_be_disabled()
    bo.tap("King of hearts")
    bo.play("4 of diamonds", "4 of clubs")
    expect(ann.verdict).to_have_text("Your turn: nothing you hold beats it")
    ann.wait_for_turn()
    ann.button("Pass").click()
    expect(bo.page.get_by_text("Everyone else passed.")).to_be_visible()
    bo.play("King of hearts")

    expect(bo.page.get_by_role("heading", name="You win!")).to_be_visible()
    bo.button("Play again").click()
    expect(ann.seat(MARKUP)).to_contain_text("Ready")
    expect(ann.page.get_by_role("heading", name=f"{MARKUP} wins")).to_be_visible()
    bo.say("<i>again?</i>")
    expect(ann.page.get_by_role("log")).to_have_text(f"{MARKUP} <i>again?</i>")
    expect(ann.page.locator("main b, main img, #chat-log b, #chat-log i")).to_have_count(0)
    ann.button("Play again").click()
    expect(ann.cards).to_have_count(8)
    assert bo.page.evaluate("() => JSON.parse(document.getElementById('room-data').text).playerId") not in (
        ann.page.content()
    )


def test_a_game_by_keyboard_alone_is_told_to_a_screen_reader(server, open_page):
    ann = CardPage(open_page(), server).host("Ann", "3456789TKK", "55AA2")
    bo, keys, said = (
        Opponent(server, ann.room_id, "Bo"),
        ann.page.keyboard,
        ann.page.locator("#announcements"),
    )
    ready = ann.button("I am ready")
    ready.wait_for()
    for _ in range(20):
        if ready.evaluate("(button) => button === document.activeElement"):
            break
        keys.press("Tab")
    keys.press("Enter")

    expect(ann.button("3 of hearts")).to_be_focused()
    keys.type("456789t")
    expect(ann.verdict).to_have_text("Straight, 4 to 10")
    keys.press("Enter")
    bo.play("")
    expect(said).to_contain_text("Bo passes.")
    ann.wait_for_turn()
    keys.press("Space")
    keys.press("Enter")
    bo.play("2")
    expect(said).to_contain_text("Bo plays: Single 2")
    ann.wait_for_turn()
    keys.press("p")
    bo.play("55")
    expect(ann.pile).to_contain_text("Pair of 5s")
    for key in ("Home", "Space", "ArrowRight", "Space"):
        keys.press(key)
    expect(ann.verdict).to_have_text("Pair of Kings beats the table")
    ann.wait_for_turn()
    keys.press("Enter")
    expect(said).to_contain_text("You win!")
    keys.press("Tab")
    expect(ann.page.locator("#lineup :focus")).to_be_visible()


def test_ten_players_and_twenty_cards_fit_a_small_phone_and_a_thumb_sweeps_a_straight(server, open_page):
    page = open_page(phone=True, viewport={"width": 360, "height": 640}, reduced_motion="reduce")
    others = ["333", "444", "555", "666", "777", "888", "999", "TTT", "JJJ"]
    ann = CardPage(page, server).host("Ann", "3456789TJQQKKAA22BRS", *others)
    opponents = [Opponent(server, ann.room_id, f"Wolfeschlegelsteinhausen {number}") for number in range(9)]
    ann.ready()
    expect(ann.cards).to_have_count(20)

    # Sixteen values, the most that there can be, still lie in one row: equal values stand behind each other.
    boxes = [card.bounding_box() for card in ann.cards.all()]
    corners = [(box["x"] + 10, box["y"] + 20) for box in boxes if box["y"] == boxes[0]["y"]]
    assert len(corners) == 16
    assert corners[1][0] - corners[0][0] >= 18
    finger = page.context.new_cdp_session(page)
    # It goes too far, and comes back quickly enough to be taken for a fling.
    for kind, place in [("touchStart", 0), *(("touchMove", place) for place in (2, 9, 8, 7, 6))]:
        point = dict(zip("xy", corners[place], strict=True))
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(ann.verdict).to_have_text("Straight, 3 to 9")
    ann.button("Play").tap()
    opponents[0].play("")

    expect(ann.seat("hausen 0")).to_contain_text("Passed")
    expect(ann.seat("hausen 1").get_by_role("timer")).to_have_text(re.compile(r"^(5\d\d|600)$"))
    assert off_screen(page, ".seat, .seat-count, .card, .move-buttons button, .room-bar > *") == []
    assert not scrolls_sideways(page)


def test_a_visitor_is_playing_bots_after_one_click_and_is_asked_before_leaving(server, open_page):
    me = CardPage(open_page(), server)
    me.page.goto(server.url)
    me.page.get_by_role("article", name="endgame").get_by_role("button", name="Play against bots").click()
    expect(me.cards).to_have_count(10)

    me.button("Leave").click()
    me.button("Cancel").click()
    expect(me.cards).to_have_count(10)
    me.button("Leave").click()
    me.button("Leave the game").click()
    expect(me.page.get_by_role("heading", name="Open tables")).to_be_visible()
    expect(me.page.get_by_text("Back to your game")).to_have_count(0)


def test_the_host_adds_a_bot_removes_a_player_and_plays_a_hint(server, open_page):
    ann = CardPage(open_page(), server).host("Ann", "34567", "89")
    bo = CardPage(open_page(), server).join("Bo", f"{server.url}/join/{ann.room_id}")
    expect(bo.seat("Ann")).to_be_visible()
    bo.button("Ann").click()
    expect(bo.button("Report")).to_be_visible()
    expect(bo.button("Remove from the table")).to_have_count(0)
    ann.button("Bo").click()
    ann.button("Remove from the table").click()
    ann.button("Remove").click()
    expect(bo.banner).to_contain_text("You were removed from this room.")

    ann.button("Add a bot").click()
    ann.ready()
    ann.button("Hint").click()
    expect(ann.chosen).to_have_count(5)
    ann.button("Play").click()
    expect(ann.page.get_by_role("heading", name="You win!")).to_be_visible()

    # Only a bot is left there, so the next table needs no leaving first.
    ann.page.goto(f"{server.url}/new/doudizhu")
    ann.button("Open the table").click()
    expect(ann.page.get_by_text("Waiting for 1 more player")).to_be_visible()


def test_a_hint_to_pass_shows_by_the_hand_and_ends_with_the_turn(server, open_page):
    ann = CardPage(open_page(phone=True), server).host("Ann", "34K", "56A")
    bo = Opponent(server, ann.room_id, "Bo")
    ann.ready()
    ann.play("3 of hearts")
    bo.play("A")
    ann.wait_for_turn()
    ann.button("Hint").click()
    expect(ann.verdict).to_have_text("The hint is to pass.")
    ann.button("Pass").click()
    bo.play("5")
    expect(ann.verdict).to_have_text("Your turn: beat it, or pass")


def test_a_watcher_gives_the_password_sees_no_hand_and_takes_the_next_free_seat(server, open_page):
    ann = CardPage(open_page(), server).host("Ann", "3K", "45", password="sesame")
    bo = Opponent(server, ann.room_id, "Bo", password="sesame")
    ann.ready()
    ann.play("3 of hearts")
    cy = CardPage(open_page(phone=True), server)
    cy.page.goto(f"{server.url}/rooms/{ann.room_id}/watch")

    def unlock(password):
        cy.page.get_by_role("textbox", name="Room password").fill(password)
        cy.button("Watch").click()

    unlock("barley")
    expect(cy.page.get_by_role("alert")).to_have_text("wrong room password")
    unlock("sesame")
    expect(cy.pile).to_contain_text("Single 3")
    expect(cy.page.locator("main .card")).to_have_count(1)

    cy.page.get_by_label("Your name").fill("Cy")
    cy.button("Take the next free seat").click()
    unlock("sesame")
    expect(cy.page.get_by_text("You will be seated as soon as a seat is free.")).to_be_visible()
    bo.play("4")
    ann.play("King of hearts")
    bo.socket.send({"type": "leave"})
    expect(cy.button("Play again")).to_be_visible()
    expect(ann.seat("Cy")).to_be_visible()


def test_enter_that_ends_a_composition_sends_nothing(server, open_page):
    ann = CardPage(open_page(), server).host("Ann")
    message = ann.page.get_by_label("Message")
    expect(ann.seat("Ann")).to_be_visible()
    message.focus()
    input_method = ann.page.context.new_cdp_session(ann.page)
    input_method.send("Input.imeSetComposition", {"text": "ni", "selectionStart": 2, "selectionEnd": 2})
    ann.page.keyboard.press("Enter")
    input_method.send("Input.insertText", {"text": "你好"})
    ann.page.keyboard.press("Enter")
    expect(ann.page.get_by_role("log")).to_have_text("Ann 你好")
