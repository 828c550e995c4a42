import pytest

from hexmarch.errors import InputError
from tests.formats.making import labels, notes, places, said, stretches, terrain
from tests.formats.making_json import (
    BORDER,
    PATH,
    RIVER,
    hexfriend,
    hexfriend_icon,
    hexfriend_pixel,
    hexfriend_text,
    read_json,
)


def path(style, *hexes, **page):
    return {"style": style, "points": [at for hex in hexes for at in hexfriend_pixel(*hex, **page)]}


@pytest.mark.parametrize(
    ("orientation", "raised", "layout", "hills"),
    [
        ("flatTop", "even", "flat-even", "0102"),
        ("flatTop", "odd", "flat-odd", "0101"),
        ("pointyTop", "even", "pointy-even", "0201"),
        ("pointyTop", "odd", "pointy-odd", "0101"),
    ],
)
@pytest.mark.parametrize("gap", [{}, {"gap": 20}, {"grid": {"gap": 20}}])
def test_a_flower_keeps_its_shape_its_numbers_and_its_icons(
    orientation, raised, layout, hills, gap
):
    icon = hexfriend_icon("Town", 1, 1, orientation=orientation, gap=20 * bool(gap))
    field = {"orientation": orientation, "raised": raised} | gap
    reading = read_json(hexfriend(field=field, icons=[icon]))
    world = reading.world
    assert (reading.format, world.grid.layout, world.info.value.title) == (
        "Hexfriend",
        layout,
        "Vale",
    )
    assert set(world.hexes()) == set(world.find("0000").within(2))
    assert [name for name, kind in terrain(world).items() if kind == "hills"] == [hills]
    assert places(world) == {hills: [("Town", "entering")]}


def test_offsets_renumber_the_hexes_and_leave_the_shape_alone():
    coords = {"system": 1, "offsets": {"row_col": {"row": 3, "col": 10}}}
    world = read_json(hexfriend(coords=coords, icons=[hexfriend_icon("Town", 1, 1)])).world
    assert set(world.hexes()) == set(world.find("0310").within(2))
    assert terrain(world)["0412"] == "hills"
    assert list(places(world)) == ["0412"]


def test_other_ways_of_numbering_are_reported():
    assert "not how the map does" in said(read_json(hexfriend(coords={"system": 0})))


def test_text_names_the_icon_beside_it_and_is_otherwise_a_label():
    icons = [hexfriend_icon("Town", 0, 0), hexfriend_icon("Castle", 0, -1)]
    texts = [hexfriend_text("Alder\nFord", 0, 0, dy=-5), hexfriend_text("The Wold", 2, -1, dy=-7)]
    world = read_json(hexfriend(icons=icons, texts=texts)).world
    assert places(world) == {
        "0000": [("Alder Ford", "entering")],
        "00-01": [("Castle", "entering")],
    }
    assert labels(world) == {"0200": ("The Wold", False)}


def test_a_region_s_name_is_not_given_to_the_town_under_it():
    styles = [{"display": "Region", "style": {"fontSize": 12}}]
    drawn = {"icons": [hexfriend_icon("Town", 0, 0)], "texts": [hexfriend_text("Wold", 0, 0, -7)]}
    world = read_json(hexfriend(text_styles=styles, **drawn)).world
    assert (places(world), labels(world)) == (
        {"0000": [("Town", "entering")]},
        {"0000": ("Wold", False)},
    )


def test_a_dungeon_and_all_that_is_written_by_it_are_secret_and_reported():
    texts = [
        hexfriend_text("Worm Hole", 0, 0, dy=-10),
        hexfriend_text("lich here", 0, 0, dy=6),
        hexfriend_text("Unseen", 2, -1, dy=-7, alpha=0),
    ]
    reading = read_json(hexfriend(icons=[hexfriend_icon("Dungeon", 0, 0)], texts=texts))
    assert places(reading.world) == {"0000": [("Worm Hole", "exploring")]}
    assert labels(reading.world) == {"0000": ("lich here", True), "0200": ("Unseen", True)}
    assert "may be secret: “Worm Hole”" in said(reading)


def test_paths_are_known_by_their_styles():
    paths = [
        path(PATH | {"width": 9, "dashed": True}, (0, 0), (0, 2)),
        path(RIVER, (0, 0), (1, 0)),
        path({"color": 0x2060D0}, (1, 0), (2, 0)),
        path(BORDER, (-1, 0), (-1, 1)),
        path({"color": 0}, (-1, 0), (-2, 1)),
    ]
    reading = read_json(hexfriend(paths=paths))
    assert stretches(reading.world) == {"0000-0001", "0001-0002"}
    assert stretches(reading.world, "rivers") == {"0000-0101", "0101-0201"}
    assert "1 path in the style “Border” and 1 path in no saved style" in said(reading)


def test_a_secret_trail_is_only_a_note():
    styles = [{"display": "Secret trail", "style": PATH}]
    world = read_json(hexfriend(path_styles=styles, paths=[path(PATH, (0, 0), (0, 1))])).world
    assert (stretches(world), set(notes(world))) == (set(), {"0000", "0001"})


def test_an_older_save_names_its_styles_and_icons_otherwise():
    old = hexfriend(
        icons=[{"id": 3, "texId": "set_x1", "x": 0, "y": 0}],
        iconsets=[{"icons": [{"display": "Village", "texId": "set_x1"}]}],
        paths=[path(PATH, (0, 0), (0, 1))],
    )
    old["pathStyles"] = old.pop("path_styles")
    world = read_json(old).world
    assert (places(world), stretches(world)) == ({"0000": [("Village", "entering")]}, {"0000-0001"})


def test_what_is_not_read_is_reported_and_costs_nothing_else():
    icons = [
        hexfriend_icon("Compass", 0, 0),
        {"display": "Town", "x": "far"},
        hexfriend_icon("Keep", 9, 9),
        hexfriend_icon("City", 0, 1),
    ]
    reading = read_json(hexfriend(icons=icons, texts=7, overlay={"base64": "data:"}))
    assert list(places(reading.world)) == ["0001"]
    for told in ("scenery: “Compass”", "icons: number 2", "map: “Keep”", "its texts", "picture"):
        assert told in said(reading)


def test_a_map_with_nothing_painted_is_refused():
    with pytest.raises(InputError, match="hexes are blank"):
        read_json(hexfriend(field={"hexes": {"0:0:0": {"q": 0, "r": 0, "tile": None}}}))
