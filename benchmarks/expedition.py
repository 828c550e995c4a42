"""What the calendar, weather, encounters and supplies cost, with all four on against all off.

Both campaigns of each pair have the same map, new on each run, and the same party, with packs big
enough for a month's food. Forecasts are timed in turns, and the best of three is taken.
A party that sets out with only the usual five days' food is timed too: it starves, so each of its
trials plays many more days.
"""

import random
import time
from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from benchmarks.harness import Figure, median_ms, open_direction, run, scratch
from hexmarch import Campaign
from hexmarch.errors import HexmarchError
from hexmarch.grid import Hex
from hexmarch.play.orders.supplies import SetSupplies
from hexmarch.play.party import SAMPLE_PARTY
from hexmarch.subjects import PARTS
from hexmarch.world.generator import generate

HEXES = 30
TRIALS = 2_000
PORTERS = [replace(one, slots=4 * one.slots, filled=3 * one.filled) for one in SAMPLE_PARTY]
A_MONTHS_SUPPLIES = SetSupplies({"food": 120, "water": 24})


def _campaigns(folder: Path) -> dict[str, Campaign]:
    seed = random.randrange(2**32)
    world = generate(100, 100, seed=seed)
    made = {
        name: Campaign.create(folder / name, world, seed=seed, party=PORTERS, parts=parts)
        for name, parts in (("off", ()), ("on", PARTS), ("starving", PARTS))
    }
    made["on"].order(A_MONTHS_SUPPLIES)
    return made


def _far_hex(campaign: Campaign) -> Hex:
    with campaign.reading() as game:
        start = game.party.here
    ring = [hex for hex in start.within(HEXES - 4) if start.distance(hex) == HEXES - 4]
    lengths = {}
    for hex in random.sample(ring, 60):
        try:
            lengths[hex] = len(campaign.plan.route(hex).path) - 1
        except HexmarchError:
            continue
    return min(lengths, key=lambda hex: abs(lengths[hex] - HEXES))


def _forecasts(campaigns: dict[str, Campaign]) -> Iterator[Figure]:
    to = _far_hex(campaigns["off"])
    best = dict.fromkeys(campaigns, float("inf"))
    for _ in range(3):
        for name, campaign in campaigns.items():
            began = time.perf_counter()
            campaign.plan.forecast(to, trials=TRIALS)
            best[name] = min(best[name], time.perf_counter() - began)
    yield Figure("Forecast, all on ÷ all off", best["on"] / best["off"], "×", at_most=2)
    yield Figure("Forecast, all on and starving ÷ all off", best["starving"] / best["off"], "×")


def _steps(campaign: Campaign, state: str) -> Iterator[Figure]:
    way = open_direction(campaign)
    step = median_ms(lambda: campaign.travel(way), runs=50, between=campaign.undo)
    yield Figure(f"A step in the library, all {state}", step, at_most=5)
    whole = median_ms(lambda: run("travel", campaign.path, way), runs=7, between=campaign.undo)
    yield Figure(f"`hexmarch travel`, all {state}", whole, at_most=250)


def measure() -> Iterator[Figure]:
    with scratch() as folder:
        campaigns = _campaigns(folder)
        yield from _steps(campaigns["off"], "off")
        yield from _steps(campaigns["on"], "on")
        yield from _forecasts(campaigns)
        for campaign in campaigns.values():
            campaign.close()
