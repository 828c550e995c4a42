"""The parts of the search that ordinary maps seldom reach."""

from fractions import Fraction

import numpy as np
import pytest

from hexmarch.grid import Layout
from hexmarch.plan.search import Graph, Price, Window, by_safety, least_risky
from hexmarch.world import Bounds


def graph_of(costs, layout=Layout.FLAT_EVEN):
    """Entering a hex costs its number, and 0 is a wall."""
    window = Window(layout, Bounds(1, 1, costs.shape[1], costs.shape[0]))
    cells = window.spread(costs.astype(np.uint8))
    kinds = np.stack([np.roll(cells, -stride) * (cells > 0) for stride in window.strides])
    return Graph(window, kinds, [None, *range(1, 9)])


def winding(side):
    costs = np.ones((side, side), int)
    costs[:, 1::2] = 0
    costs[-1, 1::4] = costs[0, 3::4] = 1
    return costs


@pytest.mark.parametrize("layout", Layout)
@pytest.mark.parametrize("costs", [np.random.default_rng(1).integers(0, 9, (25, 30)), winding(25)])
def test_a_flood_that_stops_and_goes_on_gives_the_same_costs(layout, costs):
    costs[0, 0] = 1
    whole, by_stages = (graph_of(costs, layout).flood(layout.hex(1, 1)) for _ in range(2))
    assert whole.within().sum() > 100
    for n in range(25):
        goal = layout.hex(1 + n * 7 % 25, 1 + n)
        assert by_stages.cost(goal) == whole.cost(goal)
    assert np.array_equal(by_stages.within(), whole.within())
    assert np.array_equal(by_stages.costs, whole.costs)


def test_a_vast_plain_of_equally_good_paths_still_gives_one():
    start, goal = Layout.FLAT_EVEN.hex(1, 1), Layout.FLAT_EVEN.hex(150, 150)
    flood = graph_of(np.ones((150, 150))).flood(start)
    assert flood.cost(goal) == start.distance(goal)
    assert len(least_risky(flood, start, goal, [0, 0.1])) == start.distance(goal) + 1


def test_two_steps_at_three_quarters_are_exactly_as_safe_as_one_at_nine_sixteenths():
    one, two = by_safety([Price(2, Fraction(9, 16)), Price(1, Fraction(3, 4))])
    assert one == 2 * two


def test_a_sliver_of_safety_outweighs_any_time():
    prices = [Price(10**6, Fraction(399, 400)), Price(1, Fraction(398, 399))]
    slow, quick = by_safety(prices)
    assert 1000 * slow < 999 * slow + quick
