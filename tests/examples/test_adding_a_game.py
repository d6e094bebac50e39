"""Nim, which has a board of its own, gets the whole platform from one line of settings."""

import sys

from playwright.sync_api import expect

from tests.harness.api import data_of
from tests.harness.machine import ROOT


def test_nim_is_played_in_a_browser_through_a_crash_and_is_replayed(start_server, open_page):
    command = [
        sys.executable,
        "-m",
        "django",
        "serve",
        "--port",
        "{port}",
        "--settings",
        "examples.nim.settings",
    ]
    server = start_server(command=command, cwd=ROOT, PYTHONPATH=ROOT)
    page = open_page()
    page.goto(server.url)
    page.locator("[data-game=nim]").get_by_role("button", name="Play against bots").click()
    page.get_by_role("button", name="Take 1").click()
    expect(page.locator(".stick")).to_have_count(11)

    server.kill()
    server.start()
    page.reload()
    for sticks in (11, 7, 3):
        expect(page.locator(".stick")).to_have_count(sticks)
        page.get_by_role("button", name="Take 3").click()
    expect(page.get_by_text("You win").first).to_be_visible()

    (match,) = data_of(server.api.get("matches", gameId="nim"))["matches"]
    page.goto(f"{server.url}/matches/{match['id']}/replay")
    expect(page.locator(".stick")).to_have_count(13)
