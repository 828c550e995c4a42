"""Changing tier, and playing rounds with 50 tokens that all move.

In Chromium, a change of tier is timed inside the page: from the key going down to the end of the
first frame that shows the new tier whole and sharp, with the camera's flight turned off. A round is
timed from the key to the end of the first frame drawn after its update has arrived, so it includes
the request, the save and the panel. The ratios compare a 1000 × 1000 map, which could hold 65,536
million sub-hexes, with a 30 × 30 one.
"""

import statistics
from collections.abc import Iterator
from functools import partial

from playwright.sync_api import Page, sync_playwright

from benchmarks.harness import Figure, generated, median_ms, scratch
from hexmarch import Campaign
from hexmarch.play.encounter.state import Foes
from hexmarch.play.orders.encounter import StartEncounter
from hexmarch.play.orders.rounds import Declare, PlaceTokens, PlayRounds
from tests.browser.screen import LAPTOP, launch, settle, until
from tests.web.serving import serving

_TOKENS = 50
_TIME_KEYS = """() => {
    const { view } = hexmarch;
    const paint = view.paint.bind(view);
    const state = () => `${view.depth} ${hexmarch.revision}`;
    let key = null;
    window.repaints = [];
    addEventListener("keydown", (down) => (key = [down.timeStamp, state(), down.key]), true);
    view.paint = () => {
        paint();
        if (!key || state() === key[1] || (key[2] !== "n" && !view.settled)) return;
        repaints.push(performance.now() - key[0]);
        key = null;
    };
}"""


def _begin_chase(campaign: Campaign) -> None:
    wolves = _TOKENS - len(campaign.status().party)
    campaign.order(StartEncounter((Foes("Wolf", wolves, 9),), apart=True))
    for number in range(1, wolves + 1):
        campaign.order(PlaceTokens((f"Wolf {number}",), at=(200 + 3 * number, 7 * number - 160)))
    campaign.order(Declare(("party",), "walk", away="foes"))
    campaign.order(Declare(("foes",), "walk", toward="party"))


def _repaints(page: Page, keys: str) -> list[float]:
    page.evaluate("repaints.length = 0")
    for presses, key in enumerate(keys, 1):
        settle(page)
        page.wait_for_timeout(150)
        page.keyboard.press(key)
        until(page, f"repaints.length === {presses}")
    return list(page.evaluate("repaints"))


def _in_the_browser(campaign: Campaign, name: str) -> Iterator[Figure]:
    with serving(campaign) as served, sync_playwright() as playwright:
        page = launch(playwright).new_page(viewport=LAPTOP, reduced_motion="reduce")
        page.goto(served.gm_url)
        settle(page)
        page.evaluate(_TIME_KEYS)
        changes = statistics.median(_repaints(page, "]]]][[[[" * 2))
        yield Figure(f"A change of tier, key to repaint, {name}", changes, at_most=100)
        _begin_chase(campaign)
        until(page, f"hexmarch.revision === {campaign.revision}")
        rounds = statistics.median(_repaints(page, "n" * 15))
        yield Figure(f"A round with 50 tokens, key to repaint, {name}", rounds, at_most=50)


def _zoom_ms(campaign: Campaign) -> float:
    campaign.weather("fog")  # So that as much is in sight on one map as on the other.
    return median_ms(lambda: campaign.zoom("combat"), runs=45, between=campaign.undo)


def measure() -> Iterator[Figure]:
    with scratch() as folder, generated(folder, 30) as small, generated(folder, 1000) as huge:
        zooms = _zoom_ms(small), _zoom_ms(huge)
        yield Figure("Travelling down all five tiers, as an order", zooms[0])
        yield Figure("The same on 1000 × 1000, against 30 × 30", zooms[1] / zooms[0], "×", 1.5)
        yield from _in_the_browser(small, "30 × 30")
        yield from _in_the_browser(huge, "1000 × 1000")
        for rounds in (1, 63):
            order = PlayRounds(rounds, "never")
            took = median_ms(partial(small.order, order), between=small.undo)
            name = "A round" if rounds == 1 else f"{rounds} rounds"
            yield Figure(f"{name} with 50 tokens, as an order", took, at_most=50)
