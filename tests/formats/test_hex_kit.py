import pytest

from hexmarch.errors import InputError
from hexmarch.grid import Layout
from tests.formats.making import labels, notes, places, said, stretches, terrain
from tests.formats.making_json import hex_kit, hex_kit_layer, read_json

TOWN, CAVE, FOG = "Kit:/Places/town2.png", "Kit:/Caves/007.png", "Fog of War:/1.png"


@pytest.mark.parametrize(
    ("source", "name", "kind"),
    [
        ("HK-Land:/HK - Meadow/Trees/HK_meadow_023.png", "Meadow", "plains"),
        ("HK-Land:/HK - Meadow/Empty/HK_meadow_001.png", "Meadow", "plains"),
        ("HK-Land:/HK - Coniferous Forest/HK_cone-forest_024.png", "Coniferous Forest", "forest"),
        ("Kit://Mountains and Hills\\hills-4.png", "Hills", "hills"),
        ("Kit:/Swamp/012.png", "Swamp", "swamp"),
        ("Kit:/Towns/forest_town_2.png", "forest", "forest"),
        ("Kit:/Lava/012.png", "Lava", None),
    ],
)
def test_a_tile_s_path_gives_its_terrain(source, name, kind):
    reading = read_json(hex_kit(layers=[hex_kit_layer("Base", {4: source, 0: "Blank://b.png"})]))
    assert (reading.format, terrain(reading.world)) == ("Hex Kit", {"0101": kind})
    assert reading.world.source(reading.world.find("0101")).name == name


def test_upper_layers_cover_the_base_but_trees_do_not_flatten_hills():
    first = hex_kit_layer("1", {0: "K:/tree8.png", 1: "K:/hills.png", 2: "K:/sparkle.png"})
    reading = read_json(hex_kit(first, hex_kit_layer("2", {1: "K:/tree1.png"})))
    ground = terrain(reading.world)
    assert [ground[hex] for hex in ("0000", "0100", "0200")] == ["forest", "hills", "plains"]
    assert "Sparkle" in notes(reading.world)["0200"]
    assert "“Sparkle”" in said(reading)


@pytest.mark.parametrize(
    ("flags", "layout"),
    [({}, "pointy-odd"), ({"flatTop": True}, "flat-odd"), ({"topStaggered": True}, "pointy-even")],
)
def test_the_flags_suggest_a_layout_and_the_gm_may_change_it(flags, layout):
    reading = read_json(hex_kit(**flags))
    assert (reading.world.grid.layout, reading.records_layout) == (layout, False)
    assert read_json(hex_kit(**flags), layout=Layout.FLAT_EVEN).world.grid.layout == "flat-even"


def test_a_label_names_its_hex_s_place_and_data_is_a_note():
    info = {0: ("Ashford", True, "The reeve lies."), 1: ("The Wold", True, "")}
    world = read_json(hex_kit(hex_kit_layer("Features", {0: TOWN}), info=info)).world
    assert places(world) == {"0000": [("Ashford", "entering")]}
    assert (labels(world), notes(world)) == (
        {"0100": ("The Wold", False)},
        {"0000": "The reeve lies."},
    )


def test_fog_hidden_layers_and_unshown_labels_keep_their_secrets():
    layers = (
        hex_kit_layer("Features", {0: TOWN, 2: TOWN, 3: CAVE}),
        hex_kit_layer("Later", {4: TOWN, 5: "K:/swamp.png"}, visible=False),
        hex_kit_layer("FOW", {0: FOG, 1: FOG}),
    )
    info = {1: ("Far Wold", True, ""), 2: ("Cult town", False, ""), 5: ("Quagmire", True, "")}
    reading = read_json(hex_kit(*layers, info=info))
    assert places(reading.world) == {
        "0000": [("Town", "exploring")],
        "0200": [("Town", "entering")],
        "0001": [("Caves", "exploring")],
        "0101": [("Town", "exploring")],
    }
    assert labels(reading.world) == {"0100": ("Far Wold", True), "0201": ("Quagmire", True)}
    assert set(terrain(reading.world).values()) == {"plains"}
    for told in ("Fog lies on 2 hexes", "alone: “Later”", "“Cult town”"):
        assert told in said(reading)


def test_tiles_of_road_and_river_are_joined_up():
    tiles = {0: "K:/Roads/01.png", 1: "K:/Roads/02.png", 4: "K:/river-8.png", 5: "K:/river-2.png"}
    world = read_json(hex_kit(hex_kit_layer("Lines", tiles))).world
    assert (stretches(world), stretches(world, "rivers")) == ({"0000-0100"}, {"0101-0201"})


def test_a_vast_size_is_refused_before_any_tile_is_read():
    with pytest.raises(InputError, match="2,000 a side"):
        read_json(hex_kit() | {"width": 10**9})
