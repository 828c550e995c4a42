"""The GM's screen in Chromium, against a real `hexmarch serve`.

Click to repaint is timed inside the page: from the mouse button's release to the end of the first
frame drawn after the order's update has arrived. Opening is timed from starting the server's
process to the first complete frame of the map, in a browser that is idle but has cached nothing.
That follows the link when `serve` hands it over, as a GM's own does.
Memory is the server's resident set after that play, having also planned a route by hovering.
"""

import os
import statistics
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import psutil
from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.harness import HEXMARCH, Figure, generated, scratch, veteran
from hexmarch.subjects import PARTS
from tests.browser.screen import LAPTOP, click_hex, hover_hex, launch, until

_CLICKS = 15
_BROWSER_STARTS_MS = 500
"""A new context goes on starting for a while, on the same cores as the server."""
_TIME_CLICKS = """() => {
    const { view } = hexmarch;
    const paint = view.paint.bind(view);
    let click = null;
    window.repaints = [];
    addEventListener("pointerup", (up) => (click = [up.timeStamp, hexmarch.revision]), true);
    view.paint = () => {
        paint();
        if (!click || hexmarch.revision === click[1]) return;
        repaints.push(performance.now() - click[0]);
        click = null;
    };
}"""
_NOTE_OPENING = """requestAnimationFrame(function look() {
    if (window.hexmarch?.view.settled) window.opened = performance.now();
    else requestAnimationFrame(look);
})"""
NEXT_HEX = """async () => {
    const query = hexmarch.land.grid.compass.map((point) => `to=${point}`).join("&");
    const previews = await (await fetch(`/api/previews?${query}`)).json();
    return previews.find(({ seconds }) => seconds).hex;
}"""
_FAR_HEX = "hexmarch.name([hexmarch.believed[0] + 3, hexmarch.believed[1], 0])"


@contextmanager
def gm_screen(browser: Browser, path: Path) -> Iterator[tuple[Page, float, psutil.Process]]:
    """The page, the milliseconds that it took to open, and its server."""
    command = [HEXMARCH, "serve", str(path), "--port", "0"]
    env = {**os.environ, "HEXMARCH_HOME": str(path.parent), "BROWSER": "echo open %s"}
    with browser.new_context(viewport=LAPTOP) as context:
        page = context.new_page()
        page.add_init_script(_NOTE_OPENING)
        page.wait_for_timeout(_BROWSER_STARTS_MS)
        start = time.time() * 1000
        with subprocess.Popen(command, stdout=subprocess.PIPE, env=env, text=True) as server:
            try:
                assert server.stdout
                link = next(line for line in server.stdout if line.startswith("open ")).split()[1]
                page.goto(link, wait_until="commit")
                until(page, "window.opened")
                opened = page.evaluate("performance.timeOrigin + opened")
                yield page, opened - start, psutil.Process(server.pid)
            finally:
                server.terminate()


def _click_to_repaint(page: Page) -> float:
    page.evaluate(_TIME_CLICKS)
    number = page.evaluate(NEXT_HEX)
    for clicks in range(1, _CLICKS + 1):
        hover_hex(page, number).wait_for()
        page.wait_for_timeout(400)  # Any sooner would be a double click.
        click_hex(page, number)
        until(page, f"repaints.length === {clicks}")
        page.keyboard.press("u")
        until(page, "hexmarch.part('history')[1]")
    return float(statistics.median(page.evaluate("repaints")))


def _figures(browser: Browser, path: Path, name: str, megabytes: int) -> Iterator[Figure]:
    openings = []
    for _ in range(2):
        with gm_screen(browser, path) as (_, opening, _):
            openings.append(opening)
    with gm_screen(browser, path) as (page, opening, server):
        opening = statistics.median([*openings, opening])
        yield Figure(f"From `serve` to a usable map, {name}", opening, at_most=600)
        yield Figure(f"Click to repaint, {name}", _click_to_repaint(page), at_most=50)
        hover_hex(page, page.evaluate(_FAR_HEX))
        page.wait_for_timeout(3000)
        memory = server.memory_info().rss / 1e6
        yield Figure(f"The server's memory, {name}", memory, "MB", at_most=megabytes)


def measure() -> Iterator[Figure]:
    with scratch() as folder, sync_playwright() as playwright:
        browser = launch(playwright)
        with generated(folder, 100, parts=PARTS) as usual:
            yield from _figures(browser, usual.path, "100 × 100", 120)
        with veteran(folder) as huge:
            yield from _figures(browser, huge.path, "1000 × 1000 with 100,000 events", 300)
