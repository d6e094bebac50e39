"""The machine's own Firefox, driven over WebDriver BiDi. Playwright needs a build of its own."""

import json
import os
import signal
import subprocess
from itertools import count

import pytest
from websockets.sync.client import connect

from tests.harness.machine import PATIENCE, free_port, program, wait_until

_CENTRE = """(() => {{
    const found = [...document.querySelectorAll({selector})].find(
        (each) => each.textContent.includes({text}) && each.getClientRects().length && !each.disabled);
    found?.scrollIntoView({{ block: "center", behavior: "instant" }});
    const box = found?.getBoundingClientRect();
    const point = box && [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
    return point && found.contains(document.elementFromPoint(...point)) && JSON.stringify(point);
}})()"""


@pytest.fixture
def firefox(tmp_path):
    """A tab in a new Firefox."""
    port, log = free_port(), tmp_path / "firefox.log"
    command = [program("firefox-esr", "firefox"), "--headless", "--profile", tmp_path]
    with log.open("w") as output:
        process = subprocess.Popen(
            [*command, f"--remote-debugging-port={port}"],
            stdout=output,
            stderr=output,
            start_new_session=True,
        )
    try:
        wait_until(lambda: "WebDriver BiDi listening" in log.read_text(), "Firefox to start")
        with connect(f"ws://127.0.0.1:{port}/session", open_timeout=PATIENCE, proxy=None) as socket:
            yield Tab(socket)
    finally:
        os.killpg(process.pid, signal.SIGKILL)
        process.wait()


class Tab:
    def __init__(self, socket):
        self.errors = []
        self._socket, self._ids = socket, count()
        self._ask("session.new", capabilities={})
        self._ask("session.subscribe", events=["log.entryAdded"])
        self._context = self._ask("browsingContext.getTree")["result"]["contexts"][0]["context"]

    def goto(self, url):
        answer = self._ask("browsingContext.navigate", context=self._context, url=url, wait="complete")
        assert answer["type"] == "success", answer

    def evaluate(self, expression):
        """Its value, if that is a plain one. None while the page is being replaced."""
        target = {"context": self._context}
        answer = self._ask("script.evaluate", expression=expression, target=target, awaitPromise=False)
        return answer.get("result", {}).get("result", {}).get("value")

    def find(self, selector, text=""):
        """Wait until such an element is in view, enabled, uncovered and at rest, and return its centre."""
        script, places = _CENTRE.format(selector=json.dumps(selector), text=json.dumps(text)), [None]

        def is_at_rest():
            places.append(self.evaluate(script))
            return places[-1] and places[-1] == places[-2]

        wait_until(is_at_rest, f"{selector} {text}")
        return json.loads(places[-1])

    def click(self, selector, text=""):
        x, y = self.find(selector, text)
        press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        mouse = {
            "type": "pointer",
            "id": "mouse",
            "actions": [{"type": "pointerMove", "x": x, "y": y}, *press],
        }
        self._ask("input.performActions", context=self._context, actions=[mouse])

    def fill(self, name, value):
        self.evaluate(f"document.querySelector('main [name={name}]').value = {json.dumps(value)}")

    def _ask(self, method, **params):
        self._socket.send(json.dumps({"id": (number := next(self._ids)), "method": method, "params": params}))
        while (message := json.loads(self._socket.recv(PATIENCE))).get("id") != number:
            if message.get("method") == "log.entryAdded" and message["params"]["level"] == "error":
                self.errors.append(message["params"]["text"])
        return message
