"""The arena in real browsers: lobby, controls, results, watching and replays."""

import re
from itertools import pairwise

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
    const note = (event) => { heard.push([JSON.parse(event.data).data.kind, event.timeStamp]); hear(event); };
    set.call(this, hear && ((event) => setTimeout(note, 150, event)));
  },
});
"""


def press(page, name):
    page.get_by_role("button", name=name).first.click()


def open_table(page, server, name):
    page.goto(f"{server.url}/new/arena")
    page.fill("[name=name]", name)
    page.select_option("[name=map]", "open")
    page.fill("[name=roundsToWin]", "1")
    page.fill("[name=roundSeconds]", "600")
    page.locator("[name=map]").evaluate(NO_PAUSES)
    press(page, "Open the table")
    expect(page.get_by_text("Waiting for 3 more players")).to_be_visible()
    return page.url.rpartition("/")[2]


def take_seat(page, server, match, name):
    page.goto(f"{server.url}/join/{match}")
    page.fill("[name=name]", name)
    press(page, "Take a seat")
    expect(page.locator("#lineup .seat", has_text=name)).to_be_visible()


def watcher(server, match):
    socket = server.socket("/ws/game", watch=1)
    socket.send({"type": "match.watch", "matchUid": match})
    socket.wait_for("match.stateChanged")
    return socket


def reaches(page, state):
    expect(page.locator(".board")).to_have_attribute("data-state", state, timeout=90_000)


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
        open_page(phone=True),
    ]
    for page in pages:
        page.add_init_script(FEW_FRAMES)
    match = open_table(alice, server, "Alice")
    for page, name in ((bob, "<b>Bob</b>"), (chloe, "Chloé"), (david, "David")):
        take_seat(page, server, match, name)
    seen = watcher(server, match)

    for name, team in (("Alice", "Blue"), ("Chloé", "Red")):
        press(alice, name)
        press(alice, f"Move to {team}")
        expect(bob.get_by_role("list", name=team)).to_contain_text(name)
    assert serious_violations(alice) == []
    press(alice, "Pick the teams")
    expect(david.get_by_role("list", name="No team yet")).to_have_count(0)
    for page in pages:
        press(page, "I am ready")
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

    for page, headline in zip(pages, ["Red wins", "Red wins", "You win!", "You win!"], strict=True):
        expect(page.get_by_role("heading", name=headline)).to_be_visible()
        expect(page.locator(".standing", has_text="Alice")).to_contain_text(re.compile(r"Damage\s100"))
    assert serious_violations(david) == []
    assert not scrolls_sideways(david)
    david.set_viewport_size({"width": 640, "height": 360})
    david.reload()
    expect(david.get_by_role("button", name="Play again")).to_be_in_viewport(ratio=1)
    press(bob, "Play again")
    expect(david.locator(".standing", has_text="Bob")).to_contain_text("Ready")
    for page in (alice, chloe, david):
        press(page, "Play again")
    reaches(bob, "ROUND_ONGOING")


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
    open_table(page, server, "Solo")
    for count in (2, 3, 4):
        press(page, "Add a bot")
        expect(page.locator("#lineup .seat:not(.free)")).to_have_count(count)
    press(page, "I am ready")
    reaches(page, "ROUND_ONGOING")
    page.keyboard.down("Space")
    reaches(page, "MATCH_ENDED")
    page.get_by_role("link", name="Review the game").click()
    page.get_by_role("link", name="Watch the replay").click()
    expect(page.get_by_role("meter").first).to_have_attribute("aria-valuenow", "100")
    page.keyboard.press("End")
    expect(page.locator("#caption")).to_contain_text("wins")
    expect(page.locator(".arena-feed li").first).to_be_attached()


def run_along_walls(server, page):
    """The kinds of signal that the page hears on its way, and its longest wait for a step, in ms."""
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
    heard = page.evaluate("heard")
    steps = [at for kind, at in heard if kind == "moved"]
    return [kind for kind, _ in heard], max(later - earlier for earlier, later in pairwise(steps))


def test_running_along_walls_with_a_slow_connection_is_never_corrected(server, open_page):
    for _ in range(3):
        with open_page(viewport={"width": 800, "height": 600}) as page:
            heard, longest_wait = run_along_walls(server, page)
        if "corrected" not in heard or longest_wait < 1000:  # after a longer stall, correcting is right
            break
    assert "moved" in heard
    assert "corrected" not in heard


def test_a_watcher_sees_the_fight_and_a_visitor_can_wait_for_a_place(server, open_page):
    alice, bob, *_ = gather(server)
    visitor, onlooker = open_page(), open_page(phone=True)
    for page in (visitor, onlooker):
        page.goto(f"{server.url}/rooms/{alice.match}/watch")
    visitor.get_by_label("Your name").fill("Eve")
    press(visitor, "Take the next free seat")
    expect(visitor.get_by_text("You will be seated as soon as a seat is free.")).to_be_visible()
    bob.command("match.leave")
    visitor.wait_for_url(f"**/rooms/{alice.match}")
    expect(visitor.locator("#lineup .seat", has_text="Eve")).to_be_visible()
    press(visitor, "Leave")
    expect(onlooker.get_by_text("Waiting for 1 more player")).to_be_visible()

    frank = Client(server, "Frank")
    assert player(frank.join(alice.match), frank)["connected"]
    alice.command("team.assign", {"username": frank.username, "teamId": 1})
    alice.command("match.start")
    alice.wait_for("round.started")
    alice.shoot(90)
    expect(health(onlooker, "chloe")).to_have_attribute("aria-valuenow", "80")
    expect(onlooker.locator(".stick")).to_have_count(0)
    assert serious_violations(onlooker) == []
