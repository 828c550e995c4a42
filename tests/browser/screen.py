"""Using the GM's screen as a GM would: by what it shows, and by pointing at hexes."""

import os
import shutil
from contextlib import contextmanager

import msgspec

from hexmarch.grid import Grid

LAPTOP = {"width": 1366, "height": 768}
_BROWSERS = ("chromium", "chromium-browser", "google-chrome")
POINT_OF = """(hex) => {
    const box = hexmarch.mapElement.getBoundingClientRect();
    let [x, y] = hexmarch.view.toScreen(hex);
    if (document.elementFromPoint(box.x + x, box.y + y) !== hexmarch.view.canvas) {
        hexmarch.view.centreOn(hex);
        [x, y] = hexmarch.view.toScreen(hex);
    }
    return [box.x + x, box.y + y];
}"""


def launch(playwright):
    """The Chromium that `HEXMARCH_CHROMIUM` names, or one on the PATH, or else Playwright's own."""
    found = os.environ.get("HEXMARCH_CHROMIUM") or next(
        filter(None, map(shutil.which, _BROWSERS)), None
    )
    return playwright.chromium.launch(executable_path=found)


def until(page, condition):
    """Wait for a JavaScript expression to hold. The page's CSP bars Playwright's own way."""
    page.evaluate(f"""async () => {{
        const deadline = performance.now() + 20000;
        while (!({condition})) {{
            if (performance.now() > deadline) throw new Error("It never came about.");
            await new Promise((resolve) => setTimeout(resolve, 10));
        }}
    }}""")


def settle(page):
    """Wait until the map is drawn and has stopped moving."""
    page.locator(".screen").wait_for()
    until(page, "window.hexmarch?.view.settled")


def open_tab(page, label):
    """Open a tab, and give its panel."""
    tab = page.get_by_role("navigation").get_by_role("button", name=label, exact=True)
    if tab.get_attribute("aria-expanded") != "true":
        tab.click()
    return page.get_by_role("region", name=label, exact=True)


def unfold(panel):
    while (closed := panel.locator("details.section:not([open]):visible > summary")).count():
        closed.first.click()


def point_of(page, number):
    """Where a hex's centre is in the window. It is brought on screen if it is not."""
    settle(page)
    layout = page.evaluate("hexmarch.part('map').grid")
    hex = list(msgspec.convert(layout, Grid).find(number))
    return page.evaluate(POINT_OF, hex)


def click_hex(page, number, **options):
    page.mouse.click(*point_of(page, number), **options)


def hover_hex(page, number):
    """Point at a hex, and give the card that tells of it."""
    page.mouse.move(*point_of(page, number))
    return page.get_by_role("tooltip")


def drag_hexes(page, *numbers):
    first, *rest = [point_of(page, number) for number in numbers]
    page.mouse.move(*first)
    page.mouse.down()
    for point in rest:
        page.mouse.move(*point, steps=3)
    page.mouse.up()


def intercept(page, pattern, handler):
    """`page.route`, which an open page may take a moment to heed."""
    page.route(pattern, handler)
    page.route("**/heeded", lambda route: route.fulfill(status=204), times=1)
    while page.evaluate("fetch('/heeded').then((answer) => answer.status)") != 204:
        pass


@contextmanager
def delayed(page, pattern):
    """The next request that matches is answered only after the block, as over a slow line."""
    waiting = []
    intercept(page, pattern, lambda route: route.fallback() if waiting else waiting.append(route))
    yield
    while not waiting:
        page.wait_for_timeout(10)
    with page.expect_request_finished(lambda request: request == waiting[0].request):
        waiting[0].fallback()
    # Time enough for the page to act on it, were it going to.
    page.wait_for_timeout(300)
