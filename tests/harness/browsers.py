"""Fixtures for pages in a real Chromium."""

import asyncio

import pytest

from tests.harness.machine import PATIENCE, program

CHROMIUM = ("chromium", "chromium-browser", "google-chrome", "Google Chrome")
# A test's pages are gone before an optimising compiler has paid for itself, and so are more processes.
FLAGS = [
    "--disable-gpu",
    "--in-process-gpu",
    "--num-raster-threads=1",
    "--js-flags=--no-opt --no-maglev",
]
MACOS_CHROME = "/Applications/Google Chrome.app/Contents/MacOS"
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
# With no graphics card, animations take much of a test's time. A test of them asks for "no-preference".
USUAL = {"locale": "en-US", "reduced_motion": "reduce"}
# What Chromium itself says about a refusal or a stopped server. Both are part of many a story.
NETWORK_NOISE = (
    "status of 400",
    "status of 401",
    "status of 403",
    "status of 429",
    "status of 503",
    "net::ERR_",
    "Failed to fetch dynamically imported module",  # a missing one is still reported, by its 404
)
ASKED_ON_ENTRY = ("/title", "/chat")
"""The answer is 404 if the room closes just as a page comes in."""


@pytest.fixture(scope="session")
def _chromium():
    """Playwright marks its loop as running in this thread, which trips the ORM and pytest-asyncio.

    So the mark is set only while a test holds the browser.
    """
    from playwright.sync_api import expect, sync_playwright  # noqa: PLC0415 (slow to import)

    # The headless shell comes first, since a whole browser draws its own toolbar for every page.
    executable = program("chromium-headless-shell", *CHROMIUM, also_in=[MACOS_CHROME])
    expect.set_options(timeout=PATIENCE * 500)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=executable, args=FLAGS)
        loop = asyncio.get_running_loop()
        asyncio._set_running_loop(None)
        yield browser, loop
        asyncio._set_running_loop(loop)
        browser.close()


@pytest.fixture
def browser(_chromium, monkeypatch):
    browser, loop = _chromium
    monkeypatch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "true")
    asyncio._set_running_loop(loop)
    yield browser
    asyncio._set_running_loop(None)


@pytest.fixture
def whole_browser(browser):
    """For `open_page(browser=...)`, in a test of what the headless shell lacks, such as notifications."""
    executable = program(*CHROMIUM, also_in=[MACOS_CHROME])
    whole = browser.browser_type.launch(executable_path=executable, args=FLAGS)
    yield whole
    whole.close()


@pytest.fixture
def open_page(browser):
    """``open_page(phone=False, **context)``: a page with its own cookies.

    An uncaught exception or a console error, which includes a CSP violation and a missing file, fails the
    test, unless it holds one of the ``expected_errors``.
    """
    contexts, errors = [], []

    def open_page(phone=False, expected_errors=(), browser=browser, **options):
        def note(text):
            if not any(part in text for part in (*NETWORK_NOISE, *expected_errors)):
                errors.append(text)

        def hear(message):
            text, url = message.text, message.location["url"]
            is_overtaken = "status of 404" in text and url.endswith(ASKED_ON_ENTRY)
            if message.type == "error" and not (is_overtaken or text.startswith("WebSocket connection to")):
                note(f"{text} ({url})")

        context = browser.new_context(**(PHONE if phone else DESKTOP) | USUAL | options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE * 1000)
        context.on("console", hear)
        context.on("weberror", lambda problem: note(problem.error.stack or problem.error.message))
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert not errors, "the browser reported errors:\n" + "\n".join(errors)
