"""What every page must satisfy: axe-core finds nothing serious, and nothing sticks out sideways."""

from tests.harness.machine import node_package


def serious_violations(page):
    if not page.evaluate("() => 'axe' in window"):
        page.evaluate((node_package("axe-core") / "axe.min.js").read_text())
    # Preloading would fetch the style sheets' imports again, relative to the page instead of the sheet.
    found = page.evaluate("() => axe.run({ preload: false, resultTypes: ['violations'] })")["violations"]
    return [
        f"{rule['id']}: {node['html'][:200]} {node['failureSummary']}"
        for rule in found
        if rule["impact"] in ("serious", "critical")
        for node in rule["nodes"]
    ]


def off_screen(page, selector):
    """The markup of each match that is not wholly within the window."""
    return page.eval_on_selector_all(
        selector,
        """(elements) => elements.filter((element) => {
            const { left, top, right, bottom } = element.getBoundingClientRect();
            return left < 0 || top < 0 || right > screen.width || bottom > screen.height;
        }).map((element) => element.outerHTML.slice(0, 120))""",
    )


def scrolls_sideways(page):
    return page.evaluate("() => document.documentElement.scrollWidth") > page.viewport_size["width"]
