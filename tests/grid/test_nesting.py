import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hexmarch.grid import FINEST, Grid, Hex, Layout

layouts = st.sampled_from(Layout)
numbers = st.integers(-999, 999)


@st.composite
def parents(draw):
    """A hex of any tier but the finest, anywhere on a map of any layout."""
    layout = draw(layouts)
    hex = layout.hex(draw(numbers), draw(numbers))
    for _ in range(draw(st.integers(0, FINEST - 1))):
        hex = draw(st.sampled_from(hex.children()))
    return layout, hex


@given(parents())
def test_every_parent_has_sixteen_children_and_each_names_it(drawn):
    _, parent = drawn
    assert len(set(parent.children())) == 16
    assert {child.parent() for child in parent.children()} == {parent}


@given(numbers, numbers, st.integers(1, FINEST))
def test_every_child_has_exactly_one_parent(q, r, depth):
    child = Hex(q, r, depth)
    around = Hex(q // 4, r // 4, depth - 1).within(3)
    assert [parent for parent in around if child in parent.children()] == [child.parent()]


@given(parents())
def test_a_parent_is_centred_on_the_child_at_four_times_its_coordinates(drawn):
    layout, parent = drawn
    centre = Hex(4 * parent.q, 4 * parent.r, parent.depth + 1)
    assert parent.at(parent.depth + 1) == centre
    assert layout.centre(centre) == pytest.approx(layout.centre(parent))


@given(parents())
def test_thirteen_children_lie_nearest_the_parent_and_three_are_its_first_three_halves(drawn):
    layout, parent = drawn

    def as_near(child):
        own = math.dist(layout.centre(child), layout.centre(parent))
        others = [math.dist(layout.centre(child), layout.centre(x)) for x in parent.neighbours()]
        assert own <= min(others) + 1e-9
        return [way for way, other in enumerate(others) if other - own < 1e-9]

    assert sorted(map(as_near, parent.children())) == [[]] * 13 + [[0], [1], [2]]


@given(parents())
def test_a_sub_hex_is_found_again_by_its_number(drawn):
    layout, parent = drawn
    grid = Grid(layout, wide=True)
    assert [grid.find(grid.name(child)) for child in parent.children()] == parent.children()
