"""The arena in real browsers: lobby, controls, results, watching and replays."""

import re

import pytest
from playwright.sync_api import expect

from tests.harness.appearance import scrolls_sideways, serious_violations
from tests.harness.arena import Client, gather, player

NO_PAUSES = """({ form }) => ["prepSeconds", "intermissionSeconds"].forEach((name) =>
  form.append(Object.assign(document.createElement("input"), { type: "hidden", name, value: 0 })))"""
# Four pages that paint in software at full rate would starve the server.
FEW_FRAMES = "window.requestAnimationFrame = (draw) => setTimeout(() => draw(performance.now()), 60)"
DELAY_BOTH_WAYS = """
window.heard = [];
const { send } = WebSocket.prototype;
const { set } = Object.getOwnPropertyDescriptor(WebSocket.prototype, "onmessage");
WebSocket.prototype.send = function (text) { setTimeout(() => send.call(this, text), 150); };
Object.defineProperty(WebSocket.prototype, "onmessage", {
  set(hear) {
    const note = (event) => { heard.push(JSON.parse(event.data)); hear(event); };
    set.call(this, hear && ((event) => setTimeout(note, 150, event)));
  },
});
"""


def press(page, name):
    page.get_by_role("button", name=name).first.click()


def open_table(page, server, name, ground="open"):
    page.goto(f"{server.url}/new/arena")
    page.fill("[name=name]", name)
    page.select_option("[name=map]", ground)
    page.fill("[name=roundsToWin]", "1")
    page.fill("[name=roundSeconds]", "600")
    page.locator("[name=map]").evaluate(NO_PAUSES)
    press(page, "Open the table")
    expect(page.locator("#arena-status")).to_have_text("3 more players are needed.")
    return page.url.rpartition("/")[2]


def take_seat(page, server, match, name):
    page.goto(f"{server.url}/join/{match}")
    page.fill("[name=name]", name)
    press(page, "Take a seat")
    expect(page.locator(".player-card", has_text=name)).to_be_visible()


def watcher(server, match):
    socket = server.socket("/ws/game", watch=1)
    socket.send({"type": "match.watch", "matchUid": match})
    socket.wait_for("match.stateChanged")
    return socket


def reaches(page, state):
    expect(page.locator("#arena")).to_have_attribute("data-state", state, timeout=90_000)


def point_at(page, x, z):
    place = page.locator(".arena-field g").evaluate(
        "(floor, place) => DOMPoint.fromPoint(place).matrixTransform(floor.getScreenCTM()).toJSON()",
        {"x": x, "y": z},
    )
    page.mouse.move(place["x"], place["y"])


def push_stick(touch, x, dx, dy):
    for kind, point in (("touchStart", (x, 600)), ("touchMove", (x + dx, 600 + dy))):
        touch.send(
            "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": point[0], "y": point[1]}]}
        )


def health(page, name):
    return page.get_by_role("meter", name=f"Health of {name}")


@pytest.mark.timeout(480)
def test_four_browsers_form_teams_fight_and_meet_again(server, open_page):
    small = {"viewport": {"width": 800, "height": 600}}
    alice, bob, chloe, david = pages = [
        *(open_page(**small) for _ in range(3)),
        open_page(phone=True, expected_errors=["status of 404"]),
    ]
    for page in pages:
        page.add_init_script(FEW_FRAMES)
    match = open_table(alice, server, "Alice")
    for page, name in ((bob, "<b>Bob</b>"), (chloe, "Chloé"), (david, "David")):
        take_seat(page, server, match, name)
    seen = watcher(server, match)

    expect(alice.get_by_role("button", name="Start the match")).to_be_disabled()
    press(alice, "Put Alice here")
    expect(bob.locator("#arena-status")).to_have_text("Not on a team yet: <b>Bob</b>, Chloé, David")
    expect(alice.locator(".team .player-card")).to_have_count(1)
    alice.locator(".player-card", has_text="Chloé").drag_to(alice.locator(".team[data-team='2'] li").first)
    expect(alice.locator(".team[data-team='2']")).to_contain_text("Chloé")
    expect(alice.locator(".player-card[aria-pressed=true]")).to_have_count(0)
    assert serious_violations(alice) == []
    press(alice, "Fill the teams")
    expect(david.locator("#arena-status")).to_have_text("Waiting for Alice to start the match.")
    press(alice, "Start the match")
    for page in pages:
        reaches(page, "ROUND_ONGOING")

    touch = david.context.new_cdp_session(david)
    push_stick(touch, 300, 0, -40)
    expect(health(alice, "<b>Bob</b>")).not_to_have_attribute("aria-valuenow", "100")
    expect(bob.get_by_text("You are out until the next round.")).to_be_visible()
    expect(chloe.locator(".arena-feed")).to_have_text("David<b>Bob</b>")
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    push_stick(touch, 60, 0, 40)
    seen.wait_for("world.updated", lambda message: message["data"]["players"][3]["position"]["x"] == 31.5)

    chloe.reload()
    expect(health(chloe, "<b>Bob</b>")).to_have_attribute("aria-valuenow", "0")
    point_at(alice, 31.5, 2)
    alice.mouse.down()
    expect(health(chloe, "David")).to_have_attribute("aria-valuenow", "0")
    alice.mouse.up()
    chloe.keyboard.down("Space")

    for page in pages:
        expect(page.get_by_role("heading", name="Red wins the match")).to_be_visible()
        expect(page.get_by_role("row", name="Alice").locator("td")).to_have_text(
            ["100", "1", "1", re.compile(":")]
        )
    assert serious_violations(david) == []
    assert not scrolls_sideways(david)
    for page in (bob, alice):
        press(page, "Play again")
        reaches(page, "MATCH_STARTING")
    expect(bob.locator("#arena-status")).to_have_text("2 more players are needed.")
    assert alice.url == bob.url != chloe.url
    david.reload()
    david.get_by_role("link", name="See how your match ended").click()
    david.wait_for_url(f"**/matches/{match}")


def test_a_lone_visitor_is_in_a_match_in_one_click(server, open_page):
    page = open_page(phone=True)
    page.goto(server.url)
    page.locator("[formaction$='arena/bots']").click()
    expect(page.get_by_role("meter")).to_have_count(4)
    press(page, "Leave")
    press(page, "Leave the game")
    page.wait_for_url(f"{server.url}/")


def test_a_lone_player_finishes_a_match_against_bots_and_watches_the_replay(server, open_page):
    page = open_page(viewport={"width": 800, "height": 600})
    open_table(page, server, "Solo", ground="yard")
    for count in (2, 3, 4):
        press(page, "Add a bot")
        expect(page.locator(".player-card")).to_have_count(count)
    press(page, "Fill the teams")
    press(page, "Start the match")
    reaches(page, "ROUND_ONGOING")
    page.keyboard.down("Space")
    reaches(page, "MATCH_ENDED")
    result = page.locator(".arena-results table").inner_text()
    assert "wins the match" in page.locator("#arena-verdict").inner_text()

    page.get_by_role("link", name="Watch the replay").click()
    expect(page.get_by_role("meter").first).to_have_attribute("aria-valuenow", "100")
    page.keyboard.press("End")
    expect(page.locator(".arena-results table")).to_have_text(result, use_inner_text=True)
    expect(page.locator(".arena-feed li").first).to_be_attached()


def test_running_along_walls_with_a_slow_connection_is_never_corrected(server, open_page):
    page = open_page(viewport={"width": 800, "height": 600})
    page.add_init_script(DELAY_BOTH_WAYS)
    host, *others = gather(server, map="yard")
    others[0].command("match.leave")
    host.wait_for("match.playerLeft")
    take_seat(page, server, host.match, "Slow")
    slow = host.wait_for("match.playerJoined")["data"]["username"]
    host.command("team.assign", {"username": slow, "teamId": 1})
    host.command("match.start")
    reaches(page, "ROUND_ONGOING")

    def runs_until(arrived):
        host.wait_for("world.updated", lambda message: arrived(message["data"]["players"][-1]["position"]))

    page.keyboard.down("KeyD")
    runs_until(lambda at: at["x"] == pytest.approx(3.5))
    page.keyboard.down("ArrowUp")
    runs_until(lambda at: at["z"] == pytest.approx(-8.5))
    page.keyboard.up("ArrowUp")
    runs_until(lambda at: at["x"] > 15)
    heard = page.evaluate("heard.map((message) => message.type)")
    assert "world.updated" in heard
    assert "player.corrected" not in heard


def test_a_watcher_sees_the_fight_and_a_visitor_can_wait_for_a_place(server, open_page):
    alice, bob, *_ = gather(server)
    visitor, onlooker = open_page(), open_page(phone=True)
    for page in (visitor, onlooker):
        page.goto(f"{server.url}/rooms/{alice.match}/watch")
    visitor.get_by_label("Your name").fill("Eve")
    press(visitor, "Take the next free seat")
    expect(visitor.get_by_text("You will be seated as soon as a seat is free.")).to_be_visible()
    bob.command("match.leave")
    expect(visitor.locator(".player-card", has_text="Eve")).to_contain_text("You")
    visitor.wait_for_url(f"**/rooms/{alice.match}")
    expect(visitor.locator(".player-card", has_text="Eve")).to_contain_text("You")
    press(visitor, "Leave")
    expect(onlooker.locator("#arena-status")).to_have_text("1 more player is needed.")

    frank = Client(server, "Frank")
    assert player(frank.join(alice.match), frank)["connected"]
    alice.command("team.assign", {"username": frank.username, "teamId": 1})
    alice.command("match.start")
    alice.wait_for("round.started")
    alice.shoot(90)
    expect(health(onlooker, "chloe")).to_have_attribute("aria-valuenow", "80")
    expect(onlooker.locator(".stick")).to_have_count(0)
    assert serious_violations(onlooker) == []
