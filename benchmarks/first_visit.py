"""How long a table takes to open on a slow phone line, and again later: python -m benchmarks.first_visit"""

import argparse
import time
from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks.load.stage import Stage
from tests.harness.browsers import CHROMIUM
from tests.harness.machine import program

LATENCY_MS, BITS_A_SECOND = 150, 1_600_000
SETTLING_MS = 2000
"""A new window keeps two cores busy with Chromium's own toolbar, which is no part of a visit."""
SHOWN = "document.querySelector('.board *') && performance.now()"


def seated_visitor(browser, server, slug):
    """The cookies and the address of a guest whose game against bots has begun."""
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{server.url}/new/{slug}")
        csrf = page.locator("[name=csrfmiddlewaretoken]").first.input_value()
        form = {"name": "Ana", "csrfmiddlewaretoken": csrf}
        table = context.request.post(f"{server.url}/new/{slug}/bots", form=form).url
        page.goto(table)
        page.wait_for_function(f"() => {SHOWN}")
        return context.cookies(), table


def visit(context, address):
    """Seconds until the board is drawn, kilobytes with headers, and the static files that were asked for."""
    page = context.new_page()
    page.wait_for_timeout(SETTLING_MS)
    line = context.new_cdp_session(page)
    line.send("Network.enable")
    speeds = dict.fromkeys(["downloadThroughput", "uploadThroughput"], BITS_A_SECOND / 8)
    line.send("Network.emulateNetworkConditions", {"offline": False, "latency": LATENCY_MS, **speeds})
    urls, sizes = {}, {}
    line.on(
        "Network.requestWillBeSent", lambda sent: urls.update({sent["requestId"]: sent["request"]["url"]})
    )
    line.on("Network.loadingFinished", lambda end: sizes.update({end["requestId"]: end["encodedDataLength"]}))
    page.goto(address, wait_until="commit")
    shown_ms = page.wait_for_function(f"() => {SHOWN}").json_value()
    page.wait_for_load_state("networkidle")
    page.close()
    files = [urls[key] for key, size in sizes.items() if size and "/static/" in urls[key]]
    return shown_ms / 1000, sum(sizes.values()) / 1000, len(files)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", default="landlord", help="its slug (default: %(default)s)")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--pause", type=float, default=0, help="seconds between the two visits")
    parser.add_argument("--checkout", help="measure that checkout's server instead of this one's")
    options = parser.parse_args()
    with Stage() as stage, sync_playwright() as playwright:
        server = stage.gamehall("daphne", checkout=options.checkout).start()
        browser = playwright.chromium.launch(executable_path=program(*CHROMIUM))
        cookies, table = seated_visitor(browser, server, options.game)
        visits = {"first visit": [], "next visit": []}
        for _ in range(options.rounds):
            with browser.new_context(viewport={"width": 360, "height": 740}) as context:
                context.add_cookies(cookies)
                visits["first visit"].append(visit(context, table))
                time.sleep(options.pause)
                visits["next visit"].append(visit(context, table))
    for name, figures in visits.items():
        seconds, kilobytes, files = map(median, zip(*figures, strict=True))
        slowest = max(figures)[0]
        print(
            f"{name}: {seconds:.2f} s (at most {slowest:.2f}), {kilobytes:.0f} kB, {files:.0f} static files"
        )


if __name__ == "__main__":
    main()
