"""T3, with C9's limits."""

import random
from functools import cache

import pytest

from hexmarch.grid import Hex, Layout, in_sight
from hexmarch.play.orders.places import AddPlace
from tests.players.perception import ELEVATION, SIGHT
from tests.support import LETTERS, all_of, world_of

SAMPLES = 499


def page_point(layout, column, row):
    """A centre in whole numbers, from how the page is printed. Distance² is x² + 3y²."""
    along, across = (column, row) if layout.flat else (row, column)
    pushed = along % 2 == (0 if layout.endswith("even") else 1)
    return 3 * along, 2 * across + pushed


def apart(one, other, scale=1):
    return (one[0] - other[0] * scale) ** 2 + 3 * (one[1] - other[1] * scale) ** 2


@cache
def passed_through(x, y):
    """For many points on the line from the origin, the hex or two that each lies in."""
    found = set()
    for step in range(1, SAMPLES):
        point, (column, row) = (x * step, y * step), (x * step // SAMPLES // 3, y * step // SAMPLES)
        near = [(3 * c, r) for c in range(column - 1, column + 3) for r in range(row - 2, row + 4)]
        centres = {c: apart(point, c, SAMPLES) for c in near if (c[0] // 3 + c[1]) % 2 == 0}
        found.add(frozenset(c for c, far in centres.items() if far == min(centres.values())))
    return [hexes for hexes in found if not hexes & {(0, 0), (x, y)}]


def steps(x, y):
    return max(abs(x) // 3, (abs(x) // 3 + abs(y)) // 2)


def brute_force(layout, grounds, eye, reach):
    x, y = page_point(layout, *eye)
    from_eye = {
        at: (page_point(layout, *at)[0] - x, page_point(layout, *at)[1] - y) for at in grounds
    }
    height = ELEVATION.get(grounds[eye], 0)
    higher = {from_eye[at] for at, kind in grounds.items() if ELEVATION.get(kind, 0) > height}
    return {
        at
        for at, point in from_eye.items()
        if steps(*point) <= reach and not any(hexes <= higher for hexes in passed_through(*point))
    }


@pytest.mark.parametrize("layout", Layout)
def test_long_lines_of_sight_agree_with_brute_force(layout):
    luck = random.Random(layout.value)
    for eye in [(8, 8), (9, 8), (8, 9), (9, 9)] * 8:
        cells = [(column, row) for column in range(1, 17) for row in range(1, 17)]
        grounds = {at: "hills" if luck.random() < 0.25 else "plains" for at in cells}
        grounds[eye] = "plains"
        high = {layout.hex(*at) for at, kind in grounds.items() if kind == "hills"}
        seen = in_sight(layout.hex(*eye), 6, high.__contains__)
        assert set(map(layout.offset, seen)) == brute_force(layout, grounds, eye, 6)


@pytest.mark.parametrize("layout", Layout)
@pytest.mark.parametrize("underfoot", "pfhm")
def test_what_the_party_sees_agrees_with_brute_force(begin, layout, underfoot):
    luck = random.Random(f"{layout}{underfoot}")
    eye = luck.choice([2, 3, 4]), luck.choice([2, 3, 4])
    rows = [luck.choices("pfhmm", k=7) for _ in range(7)]
    rows[eye[1] - 1][eye[0] - 1] = underfoot
    grounds = {(c, r): LETTERS[x] for r, row in enumerate(rows, 1) for c, x in enumerate(row, 1)}
    world = world_of(" ".join(map("".join, rows)), layout=layout)
    campaign = begin(world, start="{:02}{:02}".format(*eye))
    expected = brute_force(layout, grounds, eye, SIGHT[grounds[eye]])
    assert campaign.look() == sorted(f"{column:02}{row:02}" for column, row in expected)


@pytest.mark.parametrize(("blocking", "seen"), [([0], True), ([1], True), ([0, 1], False)])
def test_a_line_along_an_edge_is_blocked_only_if_both_sides_block(blocking, seen):
    eye = Hex(0, 0)
    beyond = eye.neighbour(0).neighbour(1)
    blocks = {eye.neighbour(direction) for direction in blocking}
    assert (beyond in in_sight(eye, 2, blocks.__contains__)) == seen


def test_from_a_hill_a_mountain_is_seen_and_hides_what_is_behind_it(begin):
    assert begin("h m p").look() == ["0101", "0102"]
    assert begin("h h p").look() == ["0101", "0102", "0103"]


@pytest.mark.parametrize(
    ("weather", "hexes"), [("clear", 37), ("rain", 19), ("storm", 7), ("fog", 1), ("blizzard", 1)]
)
def test_weather_limits_sight(begin, weather, hexes):
    campaign = begin(all_of("m"), start="0505")
    campaign.weather(weather)
    assert len(campaign.look()) == hexes


def test_a_hex_reached_by_night_shows_its_neighbours_only_at_dawn(begin):
    campaign = begin("p p p p", rules="three-mile")
    campaign.wait("15h")
    campaign.travel("S", rolls=[20])
    assert (campaign.look(), campaign.hex("0103").seen) == (["0102"], False)
    campaign.camp()
    assert campaign.hex("0103").seen


def test_under_bleak_forest_adjacent_hexes_are_seen_whatever_the_ground(begin):
    assert len(begin(all_of("f"), start="0505", rules="bleak-forest").look()) == 7


def test_a_landmark_is_named_from_afar_and_tells_its_text_only_up_close(begin):
    campaign = begin("p p")
    campaign.order(AddPlace("0102", "Tower", "tower", "landmark", text="It hums."))
    campaign.order(AddPlace("0102", "Hut", found="entering"))
    assert "Tower" in str(campaign.view())
    assert not any(word in str(campaign.view()) for word in ("hums", "Hut"))
    campaign.travel("S", rolls=[20])
    assert all(word in str(campaign.view()) for word in ("hums", "Hut"))
