"""What an impatient player meets on a slow or broken line."""

from playwright.sync_api import expect

from tests.harness.card_page import CardPage, Opponent
from tests.harness.network import Network
from tests.harness.play import guest


def in_a_game(page, server):
    ann = CardPage(page, server).host("Ann", "3456", "789T")
    Opponent(server, ann.room_id, "Bo")
    ann.ready()
    ann.wait_for_turn()
    return ann


def test_the_board_takes_a_move_while_the_buttons_round_it_wait_for_their_scripts(server, open_page):
    ann, held = in_a_game(page := open_page(phone=True), server), []
    page.route("**/table/panel.js", lambda route, _: held.append(route))
    page.reload(wait_until="commit")
    ann.play("3 of hearts")
    for name in ("Chat", "Leave"):
        expect(ann.button(name)).to_have_css("pointer-events", "none")
    for route in held:
        route.continue_()
    ann.open_chat()
    expect(page.get_by_label("Message")).to_be_visible()


def test_leaving_a_game_asks_first_even_before_the_table_is_shown(server, open_page):
    network = Network(page := open_page(phone=True))
    ann = in_a_game(page, server)
    network.is_down = True
    page.reload()
    ann.button("Leave").click()
    expect(page.get_by_role("dialog")).to_contain_text("Leaving now counts as a loss")


def test_a_host_is_asked_before_closing_a_room_that_is_not_shown_yet(server, open_page):
    network = Network(page := open_page())
    ann = CardPage(page, server).host("Ann", gameId="arena")
    guest(server, "Bo").enter(ann.room_id)
    network.is_down = True
    page.reload()
    ann.button("Leave").click()
    expect(page.get_by_role("dialog")).to_contain_text("the room closes for everybody")


def test_the_chat_takes_no_line_until_it_can_send_it(server, open_page):
    network = Network(page := open_page(), is_down=True)
    ann = CardPage(page, server).host("Ann")
    for control in (page.get_by_label("Message"), ann.button("Send"), ann.button("Well played!")):
        expect(control).to_be_disabled()
    network.come_back()
    ann.say("hello")
    expect(page.get_by_role("log")).to_have_text("Ann hello")


def test_a_table_that_lost_its_own_script_loads_again(server, open_page):
    ann = in_a_game(page := open_page(), server)
    page.route("**/dom.js", lambda route: route.abort())
    page.reload()
    page.unroute("**/dom.js")
    expect(ann.cards).to_have_count(4)


def test_a_style_sheet_that_failed_is_fetched_again(server, open_page):
    page = open_page()
    page.route("**/hobulho/board*.css*", lambda route: route.abort(), times=1)
    with page.expect_response("**/hobulho/board*.css*"):
        CardPage(page, server).host("Ann", gameId="HOBULHO")
