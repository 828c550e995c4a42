import pytest

from tests.formats.making import labels, places, said, stretches, terrain
from tests.formats.making_json import perilous_shores, read_json

TOWN = {"town": {"name": "Redby", "type": "city", "info": "Scarce food."}}
DANGER = {"danger": {"name": "Tomb Of Ash", "link": "https://example.org/tomb"}}
# East to the sea, between rows 1 and 2.
CHANNEL = ["q3_r1:q3_r2", "q3_r1:q2_r2", "q2_r1:q2_r2", "q2_r1:q1_r2", "q1_r1:q1_r2"]


@pytest.mark.parametrize(
    ("given", "layout"),
    [
        ("even-r", "pointy-even"),
        ("odd-r", "pointy-odd"),
        ("even-q", "flat-even"),
        ("odd-q", "flat-odd"),
    ],
)
def test_hexes_are_by_column_and_row_in_every_layout(given, layout):
    hexes = {"q1_r2": {"terrain": "rocks"}, "q2_r1": {"terrain": "forest-dark"}}
    reading = read_json(perilous_shores(hexes=hexes, layout=given))
    assert (reading.format, reading.world.grid.layout) == ("Perilous Shores", layout)
    ground = terrain(reading.world)
    kinds = [ground[hex] for hex in ("0000", "0102", "0201", "0400")]
    assert kinds == ["plains", "hills", "forest", "water"]


def test_towns_are_open_but_dangers_and_descriptions_are_the_gm_s():
    features = [
        {"name": "Redby", "hexes": ["q0_r0"]},
        {"name": "Tomb Of Ash", "hexes": ["q2_r2"]},
        {"name": "Old Tomb", "hexes": ["q2_r2"]},
        {"name": "Coldwood", "hexes": ["q0_r4", "q1_r4", "q2_r4"]},
    ]
    reading = read_json(perilous_shores(hexes={"q0_r0": TOWN, "q2_r2": DANGER}, features=features))
    world = reading.world
    assert places(world) == {
        "0000": [("Redby", "entering")],
        "0202": [("Tomb Of Ash", "exploring")],
    }
    (town,) = world.places_in(world.find("0000"))
    assert (town.symbol, town.text, town.notes) == ("city", "", "Scarce food.")
    assert labels(world) == {"0104": ("Coldwood", False), "0202": ("Old Tomb", True)}
    assert "dangers to be secret" in said(reading)


def test_roads_are_laid_and_what_is_not_is_reported():
    roads = {"a": ["q0_r0", "q1_r0", "q3_r3"], "b": ["nowhere"], "c": ["q0_r0", "q-1_r0"]}
    reading = read_json(perilous_shores(roads=roads, searoutes={"d": ["q4_r0"]}, ley=[]))
    assert stretches(reading.world) == {"0000-0100"}
    for told in ("0100 to 0303", "roads: “b”", "part of a road", "1 sea route", "“ley”"):
        assert told in said(reading)


def test_a_river_on_edges_runs_unbroken_from_the_sea_along_its_banks():
    reading = read_json(
        perilous_shores(rivers={"a": {"channel": CHANNEL}, "b": {"channel": ["x"]}})
    )
    assert stretches(reading.world, "rivers") == {"0301-0401", "0201-0301", "0102-0201"}
    assert "damaged rivers: “b”" in said(reading)


def test_a_tributary_reaches_its_river_from_the_other_bank():
    side = {"parent": "a", "channel": ["q3_r2:q2_r2", "q3_r3:q2_r2", "q3_r3:q2_r3", "q2_r4:q2_r3"]}
    world = read_json(perilous_shores(rivers={"b": side, "a": {"channel": CHANNEL}})).world
    joined = {"0401"}
    for _ in range(9):
        pairs = [set(stretch.split("-")) for stretch in stretches(world, "rivers")]
        joined = joined.union(*(pair for pair in pairs if pair & joined))
    assert "0203" in joined
