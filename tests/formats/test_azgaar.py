import gzip
import json

import numpy as np
import pytest

from hexmarch import Campaign
from hexmarch.cli import main
from hexmarch.errors import InputError
from hexmarch.formats.overlay import nearest
from hexmarch.grid import Layout
from tests.formats.making import everything, labels, read, said, stretches
from tests.formats.making_json import azgaar, read_json


def under(reading, x, y):
    return reading.overlay.hex_at(x, y)


def place_at(reading, x, y):
    (place,) = reading.world.places_in(under(reading, x, y))
    return place


@pytest.mark.parametrize("layout", Layout)
def test_each_hex_takes_the_biome_and_height_of_the_nearest_cell(layout):
    reading = read_json(azgaar(), layout=layout, hex_width=20)
    sources = [reading.world.source(under(reading, x, 150)) for x in (50, 150, 250, 350)]
    assert [(source.name, source.terrain) for source in sources] == [
        ("Ocean", "water"),
        ("Taiga", "forest"),
        ("Taiga hills", "hills"),
        ("Taiga mountains", "mountains"),
    ]
    edges = [(x, y) for x in range(0, 401, 5) for y in (0, 200)]
    edges += [(x, y) for y in range(0, 201, 5) for x in (0, 400)]
    assert all(under(reading, x + 1e-6, y + 1e-6) in reading.world for x, y in edges)


def test_the_search_for_nearest_cells_agrees_with_trying_them_all():
    random = np.random.default_rng(1)
    sites, points = (random.normal(size=(size, 2)) @ [1, 1j] for size in (700, 3000))
    assert (nearest(sites, points) == abs(points[:, None] - sites).argmin(axis=1)).all()


@pytest.mark.parametrize("width", [7, 30, 45, 120])
def test_no_burg_or_road_is_left_in_the_sea(width):
    reading = read_json(azgaar(), hex_width=width)
    world = reading.world
    assert world.terrain(under(reading, 101, 50)) == "forest"
    paved = [hex for hex, ways in world.junctions.items() if ways.roads]
    assert under(reading, 101, 50) in paved
    assert "water" not in map(world.terrain, paved)


def test_burgs_are_open_and_markers_are_hidden_with_their_notes():
    reading = read_json(azgaar())
    town, pit = place_at(reading, 101, 50), place_at(reading, 250, 150)
    assert (town.name, town.symbol, town.found) == ("Port Ash", "town", "entering")
    assert (pit.name, pit.symbol, pit.found) == ("The Pit", "cave", "exploring")
    assert (pit.text, pit.notes) == ("", "Deep & dark.")
    assert "markers and all notes to be secret" in said(reading)


def test_a_burg_just_past_the_edge_of_the_world_is_kept():
    reading = read_json(
        azgaar(pack={"burgs": [{"name": "Brink", "x": 150, "y": 209}]}), hex_width=2
    )
    assert place_at(reading, 150, 200).name == "Brink"


def test_a_river_is_named_and_stops_at_the_shore():
    world = read_json(azgaar(), hex_width=10).world
    wet = [hex for hex, x in world.junctions.items() if x.rivers and world.terrain(hex) == "water"]
    assert len(wet) == 1
    assert list(labels(world).values()) == [("Wend River", False)]


def test_a_river_that_leaves_the_map_runs_to_its_edge():
    reading = read_json(azgaar(pack={"rivers": [{"cells": [5, 6, -1]}]}), hex_width=10)
    assert reading.world.ways(under(reading, 250, 200)).rivers


def test_states_become_secret_factions_with_their_territory(tmp_path):
    reading = read_json(azgaar(), hex_width=20)
    with Campaign.create(tmp_path / "erd.hexmarch", reading.world) as campaign:
        (duchy,) = campaign.map.factions()
    assert (duchy.name, duchy.colour, duchy.revealed) == ("Duchy of Aldor", "#66c2a5", False)
    spots = [(150, 50), (350, 50), (50, 50), (150, 150)]
    held = [reading.world.grid.name(under(reading, *spot)) in duchy.hexes for spot in spots]
    assert held == [True, True, False, False]


def test_the_rules_own_width_is_used_unless_the_area_is_too_large_for_it():
    assert "4.97 mi wide over the whole world, as the rules" in said(read_json(azgaar()))
    assert read_json(azgaar(), rules_metres=6 * 1609.344).overlay.hex_width == pytest.approx(6)
    vast = azgaar(settings={"distanceUnit": "km", "distanceScale": 100})
    reading = read_json(vast)
    assert 5_000 < reading.world.census().total() <= 10_000
    assert "The rules play every hex as 8 km" in said(reading)
    assert read_json(vast, area=(100, 50, 104, 53)).overlay.hex_width == 8


def test_an_area_leaves_out_what_lies_beyond_it():
    reading = read_json(azgaar(), area=(200, 0, 900, 100), hex_width="16.09344 km")
    assert reading.overlay.hex_width == pytest.approx(10)
    assert reading.world.bounds == (0, 0, 24, 11)
    assert len(stretches(reading.world)) == 6
    assert "beyond the chosen area: 1 burg and 1 marker" in said(reading)


@pytest.mark.parametrize(
    ("choices", "reason"),
    [
        ({"hex_width": 0.1}, "smaller area, or hexes at least 0.8 mi wide"),
        ({"hex_width": "wide"}, "not a width"),
        ({"hex_width": -3}, "not a width"),
        ({"hex_width": "3 cubits"}, "measured in “mi”"),
        ({"area": (500, 0, 600, 100)}, "within 0,0,400,200"),
        ({"area": (0, 0, float("nan"), 100)}, "within 0,0,400,200"),
    ],
)
def test_a_choice_that_cannot_be_met_says_what_would_do(choices, reason):
    with pytest.raises(InputError, match=reason):
        read_json(azgaar(), **choices)


def test_older_and_newer_exports_read_the_same():
    older, oldest, newer = azgaar(), azgaar(), azgaar(notes=[])
    older["biomesData"] = {"name": [biome["name"] for biome in older["pack"].pop("biomes")]}
    older["settings"]["distanceScale"] = "1"
    oldest |= {"cells": older["pack"], "biomes": older["biomesData"]}
    del oldest["pack"]
    newer["pack"]["markers"][0] |= {"name": "The Pit", "note": "<p>Deep &amp; dark.</p>"}
    for export in (older, oldest, newer):
        assert everything(read_json(export).world) == everything(read_json(azgaar()).world)


def test_before_there_were_routes_cells_with_roads_are_joined():
    export = azgaar()
    del export["pack"]["routes"]
    for at, near in {1: [2, 6], 2: [1, 6], 6: [1, 2]}.items():
        export["pack"]["cells"][at] |= {"road": 5, "c": near}
    reading = read_json(export, hex_width=10)
    spots = [(150, 50), (250, 50), (250, 150), (200, 100)]
    paved = [bool(reading.world.ways(under(reading, *spot)).roads) for spot in spots]
    assert paved == [True, True, True, False]


def test_half_a_surrogate_pair_is_no_obstacle():
    note = {"id": "marker0", "name": "Pit \ud83d", "legend": "\U0001f30b \\ud83d \udc00"}
    pit = place_at(read_json(azgaar(notes=[note])), 250, 150)
    assert (pit.name, pit.notes) == ("Pit \ufffd", "\U0001f30b \\ud83d \ufffd")


def test_what_is_removed_is_left_out_and_what_is_not_read_is_reported():
    pack = {
        "burgs": [0, {"i": 1, "name": "Gone", "x": 150, "y": 50, "removed": True}, {"x": "?"}],
        "routes": [{"group": "searoutes", "points": [[50, 50], [50, 150]]}],
        "zones": [{"name": "Plague"}],
    }
    reading = read_json(azgaar(pack=pack, notes=[{"id": "regiment1-0", "name": "1st Foot"}]))
    assert (len(reading.world.places.items()), stretches(reading.world)) == (1, set())
    for told in ("damaged burgs: number 3", "1 route by sea", "zones", "“1st Foot”"):
        assert told in said(reading)


SAVE = b"1.99.0|File can be loaded in azgaar.github.io/Fantasy-Map-Generator|2024-1-1|9\r\nmi|3"
MINIMAL = json.dumps(azgaar() | {"pack": {"burgs": [0]}})


@pytest.mark.parametrize("data", [SAVE, gzip.compress(SAVE), MINIMAL])
def test_a_save_or_a_partial_export_says_to_export_the_full_json(data):
    with pytest.raises(InputError, match="choose Export, then Full"):
        read(data, "erd.map")


def test_the_commands_take_an_area_and_a_width(tmp_path, capsys):
    world = tmp_path / "erd.json"
    world.write_text(json.dumps(azgaar()))
    chosen = ["--area", "200,0,400,100", "--hex-width", "10mi", "--json"]
    for command in (["inspect", world], ["new", tmp_path / "erd.hexmarch", "--map", world]):
        assert main([*map(str, command), *chosen]) == 0
        assert json.loads(capsys.readouterr().out)["hexes"] == 25 * 12
