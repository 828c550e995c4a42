from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hexmarch import InputError
from hexmarch.grid import Grid, Hex, Layout, line

layouts = st.sampled_from(Layout)
numbers = st.integers(-300, 300)


@given(layouts, numbers, numbers)
def test_neighbours_are_mutual_and_one_step_away(layout, column, row):
    hex = layout.hex(column, row)
    assert layout.offset(hex) == (column, row)
    for other in hex.neighbours():
        assert hex in other.neighbours()
        assert hex.distance(other) == 1
        assert (
            max(abs(a - b) for a, b in zip(layout.offset(other), (column, row), strict=True)) == 1
        )


@pytest.mark.parametrize(
    ("layout", "expected"),
    [
        ("flat-even", "N=0201 NE=0302 SE=0303 S=0203 SW=0103 NW=0102"),
        ("flat-odd", "N=0201 NE=0301 SE=0302 S=0203 SW=0102 NW=0101"),
        ("pointy-even", "NE=0301 E=0302 SE=0303 SW=0203 W=0102 NW=0201"),
        ("pointy-odd", "NE=0201 E=0302 SE=0203 SW=0103 W=0102 NW=0101"),
    ],
)
def test_directions_run_clockwise_in_the_order_of_the_straying_die(layout, expected):
    grid = Grid(Layout(layout))
    around = zip(grid.layout.compass, grid.find("0202").neighbours(), strict=True)
    assert " ".join(f"{way}={grid.name(hex)}" for way, hex in around) == expected


@pytest.mark.parametrize("typed", ["0203", "203", "02.03", "2.3", "2,3", " 2, 3 ", "002003"])
def test_a_hex_number_can_be_typed_in_many_ways(typed):
    assert Grid().name(Grid().find(typed)) == "0203"


@given(layouts, st.booleans(), st.booleans(), numbers, numbers, st.integers(0, 4))
def test_every_hex_is_found_by_its_own_name(layout, wide, row_first, q, r, depth):
    grid, hex = Grid(layout, wide, row_first), Hex(q, r, depth)
    assert grid.find(grid.name(hex)) == hex


@pytest.mark.parametrize("typed", ["", "12", "north", "0203/z", "0203/aaaaa", "1.2.3"])
def test_what_is_no_hex_number_is_refused(typed):
    with pytest.raises(InputError, match="not a hex number"):
        Grid().find(typed)


def test_a_direction_that_the_layout_lacks_is_refused_with_those_it_has():
    assert Grid().direction("north-east") == 1
    with pytest.raises(InputError, match="N, NE, SE, S, SW, NW"):
        Grid().direction("east")


@given(layouts, numbers, numbers, st.integers(0, 2))
def test_the_point_at_a_hexs_centre_is_in_that_hex(layout, q, r, depth):
    assert layout.hex_at(*layout.centre(Hex(q, r, depth)), depth) == Hex(q, r, depth)


@given(st.integers(-30, 30), st.integers(-30, 30))
def test_a_line_is_a_shortest_run_of_neighbours(q, r):
    run = line(Hex(0, 0), Hex(q, r))
    assert (run[0], run[-1], len(run)) == (Hex(0, 0), Hex(q, r), Hex(0, 0).distance(Hex(q, r)) + 1)
    assert all(a.distance(b) == 1 for a, b in pairwise(run))
