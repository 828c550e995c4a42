"""Forecasts of a 30-hex trip across a generated region, new on each run.

Each figure is the median of three regions, since trials differ greatly in length: a lost party may
wander for weeks. The same trip is then made with all the house parts on, first by a party that has
a month's food, and then by one with the usual five days', which starves and so takes longer.
On screen, in Chromium, times run from the click to the first frame with a chart, and to the last.
"""

import random
import statistics
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from benchmarks.browser import gm_screen
from benchmarks.expedition import A_MONTHS_SUPPLIES, PORTERS
from benchmarks.harness import Figure, median_ms, run, scratch
from benchmarks.routes import reachable
from hexmarch import Campaign
from hexmarch.plan.forecast.job import Job
from hexmarch.play.orders.expedition import SetParts
from hexmarch.subjects import PARTS
from hexmarch.world import World
from hexmarch.world.generator import generate
from tests.browser.screen import click_hex, launch, open_tab, until

STEPS = 30
REGIONS = 3
_LOOKING_MS = 1500
"""At the route, before asking for its forecast."""
_TIME_ANSWERS = """() => {
    window.answers = {};
    let clicked = 0;
    addEventListener("pointerup", (up) => (clicked = up.timeStamp), true);
    const note = (answer) =>
        requestAnimationFrame(() => (answers[answer] ??= performance.now() - clicked));
    const results = () => document.querySelector(".plan-results:has([role=img])");
    new MutationObserver(() => {
        if (results()) note("first");
        if (results()?.textContent.includes("From 2,000 trials")) note("whole");
    }).observe(document.body, { childList: true, subtree: true });
}"""


def measure() -> Iterator[Figure]:
    with scratch() as folder, sync_playwright() as playwright:
        browser = launch(playwright)
        timings = [_region(folder, browser) for _ in range(REGIONS)]
    medians = map(statistics.median, zip(*timings, strict=True))
    library, command, fed, starving, rough, whole, order, idle = medians
    yield Figure(f"2,000 trials of a {STEPS}-hex trip", library, at_most=1000)
    yield Figure("  as a whole command", command, at_most=2000)
    yield Figure("  with everything on", fed, at_most=1000)
    yield Figure("  and a party that starves on the way", starving, at_most=1000)
    yield Figure("  and its first rough answer on screen", rough, at_most=200)
    yield Figure("  and its whole answer on screen", whole)
    yield Figure("An order, while a long forecast plays", order)
    yield Figure("  and with none playing", idle)


def _region(folder: Path, browser: Browser) -> tuple[float, ...]:
    seed = random.randrange(2**32)
    world = generate(100, 100, seed=seed)
    with Campaign.create(folder / f"{seed}.hexmarch", world) as campaign:
        goal = _thirty_hexes_off(campaign)
        library = median_ms(lambda: campaign.plan.forecast(goal), runs=1)
        command = median_ms(lambda: run("forecast", campaign.path, goal), runs=1)
        busy = _orders_during_a_forecast(campaign, goal)
        idle = median_ms(lambda: campaign.wait("1m"), between=campaign.undo)
        campaign.order(SetParts(on=tuple(PARTS)))
        fed = _with_food_enough(folder / f"{seed} fed.hexmarch", world, goal)
        starving = median_ms(lambda: campaign.plan.forecast(goal), runs=1)
    return library, command, fed, starving, *_on_screen(browser, campaign.path, goal), busy, idle


def _with_food_enough(path: Path, world: World, goal: str) -> float:
    with Campaign.create(path, world, party=PORTERS, parts=PARTS) as campaign:
        campaign.order(A_MONTHS_SUPPLIES)
        return median_ms(lambda: campaign.plan.forecast(goal), runs=1)


def _on_screen(browser: Browser, path: Path, goal: str) -> tuple[float, float]:
    with gm_screen(browser, path) as (page, _, _):
        click_hex(page, goal)
        plan = open_tab(page, "Plan")
        page.evaluate(_TIME_ANSWERS)
        page.wait_for_timeout(_LOOKING_MS)
        plan.get_by_role("button", name="Forecast").click()
        until(page, "answers.whole")
        first, whole = page.evaluate("[answers.first, answers.whole]")
        return first, whole


def _thirty_hexes_off(campaign: Campaign) -> str:
    goals = (hex for distance in (STEPS - 6, STEPS - 2) for hex in reachable(campaign, distance))
    paths = (campaign.plan.route(goal).path for goal in goals)
    return min(paths, key=lambda path: abs(len(path) - 1 - STEPS))[-1]


def _orders_during_a_forecast(campaign: Campaign, goal: str) -> float:
    job = Job(aside=True)
    with ThreadPoolExecutor(1) as thread:
        playing = thread.submit(campaign.plan.forecast, goal, trials=100_000, job=job)
        while not job.done and not wait([playing], timeout=0.05).done:
            pass
        try:
            return median_ms(lambda: campaign.wait("1m"), between=campaign.undo)
        finally:
            job.cancel()
