"""The first route that a GM asks for, after opening and after the weather changes, beside tcod.

The maps are generated regions with their roads and rivers, new on each run. A whole answer is
`campaign.plan.route`: it reads the map, searches, prefers the safest of equally fast routes, works
out the odds, and walks the route to find the camps. Python and its modules are already loaded.

tcod does only the search, so it is set beside ours. Each side is handed the map's terrain and roads
as arrays, is timed building its graph and finding a path, and must agree on the cost.
"""

import random
import statistics
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from pathlib import Path

import numpy as np
import tcod.path

from benchmarks.harness import Figure, generated, median_ms, scratch
from hexmarch import Campaign, HexmarchError
from hexmarch.exact import Exact
from hexmarch.grid import Hex
from hexmarch.grid.hexes import STEPS
from hexmarch.plan.journey import Journey
from hexmarch.plan.lands import Land
from hexmarch.plan.layers import Layers
from hexmarch.plan.search import Price, by_time, straightest, time_unit
from hexmarch.plan.step_costs import StepCosts
from hexmarch.plan.step_kinds import StepKinds
from hexmarch.play.overview.rehearsal import Rehearsal
from hexmarch.play.party import Manner
from hexmarch.play.party.pace import Going
from hexmarch.play.travel import march

MAPS = {200: 6, 1000: 3}
"""How many of each size."""
GOALS = 4
SHORT = 10
WEATHERS = "rain", "fog", "storm"

OPENED = "whole answer, just opened"
WEATHER = "  after a change of weather"
SAFEST = "  the safest, just opened"
HOVER = "  hovering over another far hex"
NEAR = f"  a {SHORT}-hex trip, just opened"
WAIT = "  the longest that an order waits meanwhile"
SEARCH = "  its graph and search alone"
TCOD = "  tcod takes"
TCOD_WEATHER = "  and after a change of weather"
AT_MOST = {200: {OPENED: 8, HOVER: 16}, 1000: {OPENED: 100, SAFEST: 250, HOVER: 16}}

Sample = tuple[str, float]


def measure() -> Iterator[Figure]:
    for side, maps in MAPS.items():
        samples = defaultdict(list)
        for _ in range(maps):
            for job, value in _on_a_new_map(side):
                samples[job].append(value)
        for job, values in samples.items():
            name = f"Half across {side} × {side}: {job}" if job == OPENED else job
            if job in (TCOD, TCOD_WEATHER):
                yield Figure(name, statistics.median(values), "× as long", at_least=2)
            else:
                yield Figure(name, statistics.median(values), at_most=AT_MOST[side].get(job))


def reachable(campaign: Campaign, distance: int, wanted: int = 15) -> list[Hex]:
    """Some hexes that far from the party, or failing that nearer, that it has a route to."""
    with campaign.reading() as game:
        start = game.party.here
        ring = [hex for hex in start.within(distance) if start.distance(hex) == distance]
        ring = [hex for hex in ring if game.world.terrain(hex) not in (None, "water")]
    found = []
    for hex in random.sample(ring, min(len(ring), 8 * wanted)):
        try:
            found += campaign.plan.preview(Journey(hex), brief=True).hexes[-1:]
        except HexmarchError:
            continue
        if len(found) == wanted:
            break
    return found or reachable(campaign, distance * 3 // 4)


def _with_far_goals(folder: Path, side: int) -> tuple[Campaign, list[Hex], list[Hex]]:
    """A closed campaign, with far and near goals. One that begins on an island will not do."""
    while True:
        with generated(folder, side) as campaign:
            goals = reachable(campaign, side // 2, GOALS)
            if campaign.status().here_hex.distance(goals[0]) == side // 2:
                return campaign, goals, reachable(campaign, SHORT, GOALS)


def _on_a_new_map(side: int) -> Iterator[Sample]:
    with scratch() as folder:
        campaign, goals, near = _with_far_goals(folder, side)
        for goal in goals:
            yield from _whole_answers(campaign.path, goal, random.choice(near))
            yield from _beside_tcod(campaign.path, goal)
        with Campaign.open(campaign.path) as campaign:
            campaign.plan.prepare(Journey(goals[0]), side)
            for goal in goals:
                yield HOVER, _once(campaign.plan.preview, Journey(goal), brief=True)


def _once(job: Callable[..., object], *arguments: object, **options: object) -> float:
    return median_ms(lambda: job(*arguments, **options), runs=1)


def _opened(path: Path) -> Campaign:
    campaign = Campaign.open(path)
    campaign.status()
    return campaign


def _whole_answers(path: Path, goal: Hex, near: Hex) -> Iterator[Sample]:
    with _opened(path) as campaign:
        yield OPENED, _once(campaign.plan.route, goal)
        campaign.weather(random.choice(WEATHERS))
        yield WEATHER, _once(campaign.plan.route, goal)
        campaign.undo()
    with _opened(path) as campaign:
        yield SAFEST, _once(campaign.plan.route, goal, by="safety")
    with _opened(path) as campaign:
        yield NEAR, _once(campaign.plan.route, near)
    with _opened(path) as campaign:
        yield WAIT, _longest_wait(campaign, goal)


def _longest_wait(campaign: Campaign, goal: Hex) -> float:
    """For its turn at the campaign, which is all that a route can keep from an order."""

    def take_a_turn() -> None:
        time.sleep(0.001)
        with campaign.reading():
            pass

    with ThreadPoolExecutor() as thread:
        route, waits = thread.submit(campaign.plan.route, goal), [_once(take_a_turn)]
        while not route.done():
            waits.append(_once(take_a_turn))
        route.result()
    return max(waits)


def _beside_tcod(path: Path, goal: Hex) -> Iterator[Sample]:
    with _opened(path) as campaign:
        with campaign.reading() as game:
            layers = Layers(Land(game, "true"), game.world.bounds, 0)
        sides = _Ours(layers), _Tcod(layers)
        ours, theirs = _race(campaign, sides, goal)
        yield SEARCH, ours
        yield TCOD, theirs / ours
        campaign.weather(random.choice(WEATHERS))
        ours, theirs = _race(campaign, sides, goal)
        yield TCOD_WEATHER, theirs / ours
        campaign.undo()


def _race(campaign: Campaign, sides: tuple["_Ours", "_Tcod"], goal: Hex) -> list[float]:
    with campaign.reading() as game:
        rehearsal, seconds = Rehearsal(game).by_daylight(), set()
        times = [_once(lambda x: seconds.add(x.search(rehearsal, goal)), side) for side in sides]
    assert len(seconds) == 1, f"They disagree on the cost: {seconds}"
    return times


class _Ours:
    """Steps are sorted once, and priced for each weather."""

    def __init__(self, layers: Layers) -> None:
        self._layers = layers
        self._kinds: StepKinds | None = None

    def search(self, game: Rehearsal, goal: Hex) -> Exact:
        self._kinds = self._kinds or StepKinds(self._layers, game.rules)
        costs = StepCosts(self._kinds, game, Manner())
        flood = costs.fastest.flood(game.party.here)
        cost = flood.cost(goal)
        assert cost
        straightest(flood, game.party.here, goal)
        return cost * costs.unit


class _Tcod:
    """Its A*, since its Dijkstra cannot price a road. It is given arrays by `[q, r]`, untimed."""

    def __init__(self, layers: Layers) -> None:
        q, r, _ = layers.window.hexes()
        self._top, self._terrains = int(r.min()), layers.terrains
        self._ground, self._roads = np.zeros((2, q.max() + 1, np.ptp(r) + 1), np.uint8)
        self._ground[q, r - self._top] = layers.window.gather(layers.ground)
        self._roads[q, r - self._top] = layers.window.gather(layers.roads)

    def search(self, game: Rehearsal, goal: Hex) -> Exact:
        (off_road, on_road), unit = self._weights(game)
        graph, least = tcod.path.CustomGraph(self._ground.shape), int(on_road[on_road > 0].min())
        rough, paved = off_road.take(self._ground), on_road.take(self._ground)
        for direction, step in enumerate(STEPS):
            graph.add_edge(step, cost=rough)
            graph.add_edge(step, cost=paved, condition=self._roads & 1 << direction)
        graph.set_heuristic(cardinal=least, diagonal=least)
        finder, start = tcod.path.Pathfinder(graph), game.party.here
        finder.add_root((start.q, start.r - self._top))
        finder.path_to(end := (goal.q, goal.r - self._top))
        return int(finder.distance[end]) * unit

    def _weights(self, game: Rehearsal) -> tuple[np.ndarray, Fraction]:
        """As `[road, terrain]`, with 0 for no way, and the seconds in one."""
        goings = (name and Going(name, road) for road in (False, True) for name in self._terrains)
        prices = [
            Price(march.quote(game, x, 0, Manner()).value)
            if x and not game.pace.obstacle(x)
            else None
            for x in goings
        ]
        weights = np.array([weight or 0 for weight in by_time(prices)], np.uint8)
        return weights.reshape(2, -1), time_unit(prices)
