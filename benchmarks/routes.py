"""Routes, beside tcod, rustworkx, networkx and hexutil.

Every side gets the same maps, new on each run, and must agree on the cost. "Mixed" is terrain
scattered at random; "generated" is a generated region with its coasts, but without roads, which
tcod and hexutil cannot price. A search is timed with the graph built and no answer kept: it starts
from a different hex each time, and ends with the path in hand. tcod is timed in both its forms,
and the quicker counts. Hexmarch builds its graph fully only after a few searches, which go untimed.

"Whole answer" is `campaign.plan.route`, which also prefers the safest of
equally fast routes, works out the odds, and walks the route to find the camps.
"""

import random
import statistics
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import pairwise
from pathlib import Path

import hexutil
import networkx
import numpy as np
import rustworkx
import tcod.path

from benchmarks.harness import Figure, generated, median_ms, scratch
from hexmarch import Campaign
from hexmarch.campaign.planning import Planning
from hexmarch.errors import HexmarchError
from hexmarch.grid import Grid, Hex
from hexmarch.plan.journey import Journey
from hexmarch.plan.lands import Land
from hexmarch.plan.search import Graph, straightest
from hexmarch.plan.searcher import Searcher
from hexmarch.play.party import Manner
from hexmarch.play.travel.journey import By
from hexmarch.world import Source, World
from hexmarch.world.generator import generate

Trip = tuple[Hex, Hex]
Search = Callable[[Hex, Hex], int]
MIX = {"plains": 35, "forest": 25, "hills": 15, "swamp": 8, "desert": 7, "mountains": 10}
SHORT = 10
SLOW_PEERS_UP_TO = 200
HEXAGONAL = [[0, 1, 1], [1, 0, 1], [1, 1, 0]]


def measure() -> Iterator[Figure]:
    with scratch() as folder:
        for side in (50, 200, 1000):
            for name, world in (("mixed", _mixed(side)), ("generated", _roadless(side))):
                with Campaign.create(folder / f"{name}-{side}.hexmarch", world) as campaign:
                    yield from _beside_peers(campaign, f"{side} × {side} {name}", side)
        yield from _in_play(folder)


def _mixed(side: int) -> World:
    world, shares = World.blank(Grid()), np.array(list(MIX.values())) / 100
    cells = np.random.default_rng().choice(len(MIX), (side, side), p=shares)
    world.paint_array(1, 1, cells, [Source(name, name) for name in MIX])
    return world


def _roadless(side: int) -> World:
    world = generate(side, side, seed=random.randrange(2**32))
    world.junctions.clear()
    return world


def _beside_peers(campaign: Campaign, name: str, side: int) -> Iterator[Figure]:
    with campaign.reading() as game:
        start = game.party.here
        graph = Searcher(Land(game, "true")).costs(start, side, Manner()).fastest
    costs = _entry_costs(graph, start)
    ends = sorted(costs, key=lambda hex: sum(graph.window.layout.offset(hex)))
    trips = [(ends[n], ends[-1 - n]) for n in range(15 if side < SLOW_PEERS_UP_TO else 3)]

    def ours(start: Hex, goal: Hex) -> int:
        flood = graph.flood(start)
        cost = flood.cost(goal)
        assert cost
        straightest(flood, start, goal)
        return cost

    for trip in (trips * 2)[:6]:
        ours(*trip)  # A graph that is searched often is built a second, quicker way.
    mine, expected = _timed(ours, trips)
    yield Figure(f"Corner to corner, {name}: search", mine)
    for peer, searches in _peers(costs, side):
        results = [_timed(search, trips) for search in searches]
        assert all(found == expected for _, found in results), peer
        ratio = min(ms for ms, _ in results) / mine
        yield Figure(f"  {peer} takes", ratio, "× as long", at_least=2 if peer == "tcod" else None)


def _entry_costs(graph: Graph, start: Hex) -> dict[Hex, int]:
    """What it costs to enter each hex that `start` is joined to."""
    window, costs = graph.window, np.full(graph.window.size, graph.far)
    for direction, stride in enumerate(window.strides):
        costs = np.minimum(costs, np.roll(graph.table[graph.kinds[:, direction]], stride))
    joined, (q, r, _) = window.gather(graph.flood(start).within()), window.hexes()
    hexes = map(Hex, q[joined].tolist(), r[joined].tolist())
    return dict(zip(hexes, window.gather(costs)[joined].tolist(), strict=True))


def _timed(search: Search, trips: Sequence[Trip]) -> tuple[float, list[int]]:
    times, costs = [], []
    for trip in trips:
        began = time.perf_counter()
        costs.append(search(*trip))
        times.append(time.perf_counter() - began)
    return statistics.median(times) * 1000, costs


def _peers(costs: dict[Hex, int], side: int) -> Iterator[tuple[str, list[Search]]]:
    yield "tcod", _tcod(costs)
    yield "rustworkx", [_rustworkx(costs)]
    if side <= SLOW_PEERS_UP_TO:
        yield "networkx", [_networkx(costs)]
        yield "hexutil", [_hexutil(costs)]


def _tcod(costs: dict[Hex, int]) -> list[Search]:
    q, r, _ = np.array(list(costs)).T
    top = int(r.min())
    grid = np.zeros((r.max() - top + 1, q.max() + 1), np.int32)
    grid[r - top, q] = list(costs.values())
    graph = tcod.path.CustomGraph(grid.shape)
    graph.add_edges(edge_map=HEXAGONAL, cost=grid)
    graph.set_heuristic(cardinal=min(costs.values()), diagonal=min(costs.values()))

    def flood(start: Hex, goal: Hex) -> int:
        distance = tcod.path.maxarray(grid.shape)
        distance[start.r - top, start.q] = 0
        tcod.path.dijkstra2d(distance, grid, edge_map=HEXAGONAL, out=distance)
        tcod.path.hillclimb2d(distance, (goal.r - top, goal.q), edge_map=HEXAGONAL)
        return int(distance[goal.r - top, goal.q])

    def a_star(start: Hex, goal: Hex) -> int:
        finder = tcod.path.Pathfinder(graph)
        finder.add_root((start.r - top, start.q))
        finder.path_to((goal.r - top, goal.q))
        return int(finder.distance[goal.r - top, goal.q])

    return [flood, a_star]


def _edges(costs: dict[Hex, int]) -> Iterator[tuple[Hex, Hex, int]]:
    return ((hex, to, costs[to]) for hex in costs for to in hex.neighbours() if to in costs)


def _rustworkx(costs: dict[Hex, int]) -> Search:
    graph, hexes = rustworkx.PyDiGraph(), list(costs)
    nodes = dict(zip(hexes, graph.add_nodes_from(hexes), strict=True))
    graph.add_edges_from([(nodes[a], nodes[b], cost) for a, b, cost in _edges(costs)])

    def search(start: Hex, goal: Hex) -> int:
        # Only the cost: asked for the path, it keeps one for every node that it passes.
        found = rustworkx.dijkstra_shortest_path_lengths(graph, nodes[start], float, nodes[goal])
        return int(found[nodes[goal]])

    return search


def _networkx(costs: dict[Hex, int]) -> Search:
    graph = networkx.DiGraph()
    graph.add_weighted_edges_from(_edges(costs))
    return lambda start, goal: networkx.bidirectional_dijkstra(graph, start, goal)[0]


def _hexutil(costs: dict[Hex, int]) -> Search:
    def theirs(hex: Hex) -> hexutil.Hex:
        return hexutil.Hex(2 * hex.q + hex.r, hex.r)

    prices = {theirs(hex): cost for hex, cost in costs.items()}

    def search(start: Hex, goal: Hex) -> int:
        path = theirs(start).find_path(theirs(goal), prices.__contains__, prices.__getitem__)
        return sum(prices[hex] for _, hex in pairwise(path))

    return search


def _in_play(folder: Path) -> Iterator[Figure]:
    """On generated regions with their roads and rivers, through the library."""
    short = {}
    for side in (50, 200, 1000):
        with generated(folder, side) as campaign:
            name, near = f"{side} × {side}", reachable(campaign, SHORT)
            short[side] = statistics.median(_from_cold(campaign.path, hex) for hex in near[:7])
            yield Figure(f"A {SHORT}-hex trip, {name}: whole answer, just opened", short[side])
            yield from _long_trips(campaign, name, side)
    yield Figure(
        f"The {SHORT}-hex trip on the largest map",
        short[1000] / short[50],
        "× the smallest",
        at_most=1.5,
    )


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


def _from_cold(path: Path, goal: Hex) -> float:
    with Campaign.open(path) as campaign:
        campaign.status()
        return median_ms(lambda: campaign.plan.route(goal), runs=1)


def _long_trips(campaign: Campaign, name: str, side: int) -> Iterator[Figure]:
    goals, plan = reachable(campaign, side // 2), campaign.plan
    yield Figure(
        f"Half across {name}: whole answer, just opened", _from_cold(campaign.path, goals[0])
    )
    times: dict[By, list[float]] = {"time": [], "safety": []}
    for by in times:
        plan.route(goals[0], by=by)
    for weather in ("rain", "fog", "storm"):
        campaign.weather(weather)
        for by, taken in times.items():
            taken.append(median_ms(partial(plan.route, goals[0], by=by), runs=1))
    for by, taken in times.items():
        yield Figure(f"  by {by}, first after a change of weather", statistics.median(taken))
    fresh, pointed = Planning(campaign.session), iter(goals)
    fresh.prepare(Journey(goals[0]), side)
    hover = median_ms(lambda: fresh.preview(Journey(next(pointed)), brief=True), runs=len(goals))
    yield Figure("  hovering over another far hex", hover, at_most=16)
