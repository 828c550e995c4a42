import pytest

from tests.formats.making import read, stretches, tile_layer, tmx

MIRRORED, UPSIDE_DOWN, TURNED = 1 << 31, 1 << 30, 1 << 29
ZIGZAG = {"0000-0100", "0001-0100", "0001-0101"}


def world_of(names, *layers):
    """Tile 1 is grass, and `names` follow. Columns are 00 to 02, and the middle one is lower."""
    tiles = "".join(f'<tile id="{at}" type="{name}"/>' for at, name in enumerate(["grass", *names]))
    layers = (tile_layer(",".join(map(str, ids))) for ids in ([1] * 6, *layers))
    return read(tmx(*layers, tileset=f'<tileset firstgid="1">{tiles}</tileset>'), "a.tmx").world


@pytest.mark.parametrize(
    "names",
    [
        ("river_2_3", "river_5_6"),
        ("river_1_2", "river_4_5", "river_0_3"),
        ("river_6_1", "river_3_4"),
        ("river-NE-SE", "river-SW-NW"),
        ("River NorthEast SouthEast", "river_south_west_north_west"),
        ("hexRiver011000-00.png", "hexRiver000011-01.png"),
    ],
)
def test_a_winding_river_follows_its_tiles_edges_however_they_are_named(names):
    assert stretches(world_of(names, [2, 3, 0, 2, 3, 0]), "rivers") == ZIGZAG


@pytest.mark.parametrize("flips", [MIRRORED, MIRRORED | UPSIDE_DOWN, TURNED | TURNED >> 1])
def test_a_flipped_or_turned_tile_takes_its_edges_with_it(flips):
    world = world_of(["river_2_3"], [2, 2 | flips, 0, 2, 2 | flips, 0])
    assert stretches(world, "rivers") == ZIGZAG


@pytest.mark.parametrize("road", ["road_1_4", "road", "road_03"])
def test_a_road_runs_across_layers(road):
    assert stretches(world_of([road], [2, 0, 0, 0, 0, 0], [0, 0, 0, 2, 0, 0])) == {"0000-0001"}


@pytest.mark.parametrize("road", ["road_3_6", "road"])
def test_a_road_runs_on_into_a_city(road):
    assert stretches(world_of([road, "city"], [2, 2, 0, 0, 0, 3])) == {"0000-0100", "0100-0201"}


def test_no_road_is_made_up_to_a_hidden_place():
    assert stretches(world_of(["road", "secret_city"], [2, 2, 0, 0, 0, 3])) == {"0000-0100"}
