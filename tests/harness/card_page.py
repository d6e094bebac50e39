"""People at the card table: one in a browser, and one on a bare Dou Dizhu socket to play against."""

import json

from msgspec import to_builtins
from playwright.sync_api import expect

from tests.harness.appearance import off_screen, scrolls_sideways
from tests.harness.doudizhu import deal, values

PARTS = ".place .seat, .card, .tool, .choices button, .move-buttons button"


class CardPage:
    def __init__(self, page, server):
        self.page, self.server = page, server
        self.cards = page.get_by_role("toolbar", name="Your cards").get_by_role("button")
        self.chosen = page.locator(".hand [aria-pressed=true]")
        self.verdict = page.locator(".verdict")
        self.pile = page.locator(".centre")
        self.banner = page.locator("#connection")

    @property
    def room_id(self):
        return self.page.url.split("/")[4]

    def host(self, name, *hands, **options):
        """Open a room, with these hands if any are given, which the form does not offer."""
        if hands:
            options |= {"deal": deal(*hands), "maxPlayers": len(hands)}
        self.page.request.get(self.server.url)
        self._post("/", form={"name": name})
        room_id = self._post("/api/rooms", data={"turnSeconds": 600, **options}).json()["data"]["roomId"]
        self.page.goto(f"{self.server.url}/rooms/{room_id}")
        return self

    def join(self, name, link):
        self.page.goto(link)
        self.page.get_by_label("Your name").fill(name)
        self.button("Take a seat").click()
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def seat(self, name):
        """On the board, or between games in front of it."""
        return (
            self.page.locator(".place, .seat:not(.place *), .standing")
            .filter(has_text=name, visible=True)
            .last
        )

    def choose(self, item):
        self.page.locator("summary", has_text="Menu").click()
        self.page.locator(".menu-items").get_by_role("button", name=item).click()

    def open_chat(self):
        """Not by name, which ends with the count of unread lines."""
        self.page.locator("#chat-toggle").click()

    def say(self, message):
        if not (field := self.page.get_by_label("Message")).is_visible():
            self.open_chat()
        field.fill(message)
        field.press("Enter")

    def ready(self):
        self.button("I am ready").click()

    def wait_for_turn(self):
        expect(self.page.locator(".board:not([aria-busy]) .my-turn")).to_be_visible()

    def tap(self, name):
        """Cards overlap, so the corner is what a finger can reach."""
        self.button(name).click(position={"x": 12, "y": 20})

    def play(self, *names):
        self.wait_for_turn()
        left = self.cards.count() - len(names)
        for name in names:
            self.tap(name)
        self.button("Play").click()
        expect(self.cards).to_have_count(left)

    def _post(self, path, **body):
        token = next(each["value"] for each in self.page.context.cookies() if each["name"] == "csrftoken")
        headers = {"X-CSRFToken": token, "Origin": self.server.url}
        return self.page.request.post(self.server.url + path, headers=headers, **body)


class Opponent:
    """Joins, connects and is ready."""

    def __init__(self, server, room_id, name, **body):
        self.player_id = server.api.join_room(room_id, playerName=name, **body)["playerId"]
        self.socket = server.socket("/api/ws", roomId=room_id, playerId=self.player_id)
        self.socket.send({"type": "ready", "data": {"ready": True}})

    def play(self, text):
        """Wait for the turn, then play cards such as "33", or pass on ""."""
        state = self.socket.wait_for("state", self._is_my_turn)["data"]
        held = list(state["players"][state["currentTurn"]]["cards"])
        cards = [held.pop([card["value"] for card in held].index(value)) for value in values(text)]
        self.socket.send({"type": "play", "data": {"cards": cards}} if cards else {"type": "pass"})
        self.socket.wait_for("state", lambda message: not self._is_my_turn(message))

    def _is_my_turn(self, message):
        state = message["data"]
        return state["state"] == 1 and state["players"][state["currentTurn"]]["id"] == self.player_id


def misfits(page, parts=PARTS):
    """What sticks out, with the phone upright and then sideways."""
    found = []
    for width, height in ((360, 640), (740, 340)):
        page.set_viewport_size({"width": width, "height": height})
        expect(page.locator(".upright" if width < height else ".sideways")).to_be_visible()
        page.evaluate("() => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 100)))")
        found += off_screen(page, parts) + ["the page"] * scrolls_sideways(page)
    return found


def rules_in_browser(page, server, game):
    """A function that applies a JavaScript expression, which may use `rules` and `cards`, to arguments."""
    page.goto(f"{server.url}/accounts/login/")

    def run(expression, *arguments):
        program = f"""async (text) => {{
            const rules = await import("/static/{game}/combinations.js");
            const cards = (values) => values.map((value) => ({{ value }}));
            return JSON.stringify(({expression})(...JSON.parse(text)));
        }}"""
        return json.loads(page.evaluate(program, json.dumps(to_builtins(arguments))))

    return run
