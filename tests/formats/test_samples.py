"""Other people's maps, against the counts and spot checks in their `SOURCES.tsv`."""

import csv
import re
from collections import Counter

import pytest

from hexmarch.errors import InputError
from hexmarch.formats import read_map, write_hex_key, write_text_mapper
from tests.formats.making import everything, places, read, said, stretches, terrain

BLANK = ("Blank", "Empty")


@pytest.fixture(scope="module")
def maps(samples):
    """Each map's row, with its listed counts, and how many of its cells are not blank."""
    with (samples / "SOURCES.tsv").open(encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(file, delimiter="\t") if row["size"] != "-"]
    for row in rows:
        pairs = (pair.split("=") for pair in row["commonest_source_terrain"].split("; "))
        row["counts"] = {name: int(size) for name, size in pairs}
        blank = sum(row["counts"].pop(name, 0) for name in BLANK)
        row["hexes"] = int(row["cells_including_blank"]) - blank
    return rows


def test_every_sample_reads_with_its_counts_and_spot_checks(samples, maps):
    for row in (row for row in maps if row["hexes"]):
        world = read_map(samples / row["file"]).world
        census = Counter(world.source(hex).name for hex in world.hexes())
        assert census.total() == row["hexes"], row["file"]
        assert {name: census[name] for name in row["counts"]} == row["counts"], row["file"]
        assert world.grid.layout.flat is (row["orientation"] != "pointy-top"), row["file"]
        for number, name in re.findall(r"\(?([-\d.,]+)\)? -> ([^;]+)", row["spot_checks"]):
            source = world.source(world.grid.find(number))
            assert (source and source.name) == (None if name in BLANK else name), row["file"]


def test_blank_and_square_samples_are_refused_with_the_reason(samples, maps):
    for row in (row for row in maps if not row["hexes"]):
        reason = "square grid" if "square" in row["orientation"] else "hexes are blank"
        with pytest.raises(InputError, match=reason):
            read_map(samples / row["file"])


def test_every_sample_survives_both_exports(samples, maps):
    for row in (row for row in maps if row["hexes"]):
        world = read_map(samples / row["file"]).world
        for write, name in ((write_hex_key, "map.csv"), (write_text_mapper, "map.txt")):
            assert everything(read(write(world), name).world) == everything(world), row["file"]


def test_a_real_hexfriend_map_is_as_its_screenshot(samples):
    world = read_map(samples / "hexfriend" / "alder-vale.hexfriend").world
    ground = terrain(world)
    assert (len(ground), world.grid.layout, "0705" in ground) == (47, "flat-even", False)
    assert [ground[hex] for hex in ("0000", "0700", "0104")] == ["water", "mountains", "swamp"]
    assert places(world) == {"0201": [("Alderby", "entering")], "0604": [("Crow Keep", "entering")]}
    assert stretches(world) == {"0201-0302", "0302-0402", "0402-0503", "0503-0603", "0603-0604"}
    assert len(stretches(world, "rivers")) == 6


def test_a_real_perilous_shores_map_has_its_towns_and_roads(samples):
    world = read_map(samples / "perilous-shores" / "realm-safe.json").world
    ground = terrain(world)
    assert (len(ground), ground["0411"], ground["1002"]) == (265, "swamp", "mountains")
    assert (len(places(world)), places(world)["0411"]) == (5, [("Ficengwind", "entering")])
    assert {"0805-0905", "0706-0805", "0706-0707", "0608-0707"} <= stretches(world)


def test_a_real_hex_kit_map_has_its_terrain(samples):
    world = read_map(samples / "hexkit" / "islands6x6.map").world
    assert Counter(terrain(world).values()) == {"water": 35, "desert": 1}


def test_a_real_azgaar_world_has_all_its_burgs_on_land(samples):
    reading = read_map(samples / "azgaar" / "triseland.json")
    world, under = reading.world, reading.overlay.hex_at
    names = [world.source(under(*spot)).name for spot in ((874, 504), (640, 100), (1200, 270))]
    assert names == ["Temperate deciduous forest", "Savanna", "Wetland"]
    assert world.places_in(under(874, 504))[0].name == "Filumynat"
    burgs = [hex for hex, held in world.places.items() for x in held if x.found == "entering"]
    assert len(burgs) == 716
    assert "water" not in map(world.terrain, burgs)
    assert "Made 11 states into factions" in said(reading)


def test_the_roads_of_a_real_drawing_meet_at_its_capital(samples):
    world = read_map(samples / "worldographer" / "silberbach-valley.wxx").world
    assert places(world)["3123"][0] == ("Silberbach", "entering")
    assert sum("3123" in stretch for stretch in stretches(world)) >= 3
    assert "mid-sized river valley town" in world.notes.get(world.find("31.23"))
