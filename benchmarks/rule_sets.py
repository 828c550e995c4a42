"""A step, a first route and a forecast under each rule set, beside the same under `combined`.

The manual's two examples are among them. All play on one new region, and take turns so that they
meet the same noise. Times are the processor's.
"""

import random
import re
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from pathlib import Path
from statistics import median

from benchmarks.harness import Figure, open_direction, scratch
from benchmarks.routes import reachable
from hexmarch import Campaign
from hexmarch.rules import RuleSet
from hexmarch.rules.loading import DEFAULT, preset, preset_names, read_rules
from hexmarch.world.generator import generate

_MANUAL = Path(__file__).parents[1] / "docs" / "rule-sets.md"
_TRIALS = 150
"""Few enough to be played in this process."""


def _rule_sets() -> list[RuleSet]:
    written = re.findall(
        r"^```toml\n(name = .*?)^```", _MANUAL.read_text("utf-8"), re.MULTILINE | re.DOTALL
    )
    return [*map(preset, preset_names()), *(read_rules(x.encode(), _MANUAL.name) for x in written)]


def _ms(job: Callable[[], object]) -> float:
    start = time.process_time()
    job()
    return (time.process_time() - start) * 1000


def _step(campaign: Campaign) -> float:
    way = open_direction(campaign)
    taken = _ms(lambda: campaign.travel(way))
    campaign.undo()
    return taken


def _compared(
    title: str,
    campaigns: dict[str, Campaign],
    job: Callable[[Campaign], float],
    rounds: int,
    at_most: float | None = 1.2,
) -> Iterator[Figure]:
    runs = [{name: job(campaign) for name, campaign in campaigns.items()} for _ in range(rounds)]
    yield Figure(f"{title}, under {DEFAULT}", median(run[DEFAULT] for run in runs))
    for name in (name for name in campaigns if name != DEFAULT):
        times = median(run[name] / run[DEFAULT] for run in runs)
        yield Figure(f"  under {name}", times, "× as long", at_most=at_most)


def measure() -> Iterator[Figure]:
    seed = random.randrange(2**32)
    with scratch() as folder, ExitStack() as opened:
        campaigns = {
            rules.name: opened.enter_context(
                Campaign.create(folder / rules.name, generate(60, 60, seed=seed), rules=rules)
            )
            for rules in _rule_sets()
        }
        goal = reachable(campaigns[DEFAULT], 20)[0]

        def first_route(campaign: Campaign) -> float:
            with Campaign.open(campaign.path) as afresh:
                afresh.status()
                return _ms(lambda: afresh.plan.route(goal))

        def forecast(campaign: Campaign) -> float:
            return _ms(lambda: campaign.plan.forecast(goal, trials=_TRIALS))

        yield from _compared("A step", campaigns, _step, 100)
        yield from _compared("The first route, 20 hexes off", campaigns, first_route, 9, None)
        yield from _compared(f"{_TRIALS} trials of a trip 20 hexes off", campaigns, forecast, 5)
