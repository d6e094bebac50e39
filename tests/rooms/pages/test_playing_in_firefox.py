"""The lobby and a whole game in a second browser, with its animations."""

from tests.harness.machine import wait_until

FREE_SEATS = "document.querySelectorAll('.seat.free').length"
IS_MY_TURN = "document.querySelector('.my-turn') !== null && !document.querySelector('.choices button')"


def test_a_visitor_opens_the_lobby_and_plays_the_bots_to_the_end(server, firefox):
    firefox.goto(server.url)
    firefox.find("h3", "Oh Hell")
    firefox.goto(f"{server.url}/new/ohhell")
    for name, value in {"name": "Ann", "maxPlayers": "3", "maxCards": "1", "deals": "1"}.items():
        firefox.fill(name, value)
    firefox.click("button", "Open the table")
    for free in (1, 0):
        firefox.click("button", "Add a bot")
        wait_until(lambda free=free: firefox.evaluate(FREE_SEATS) == free, "the bot to sit down")
    firefox.click("button", "I am ready")
    firefox.click(".choices button")
    wait_until(lambda: firefox.evaluate(IS_MY_TURN), "my turn to play")
    firefox.click(".hand button")
    firefox.click(".move-buttons button", "Play")
    firefox.find(".standing", "Ann")
    assert firefox.errors == []
