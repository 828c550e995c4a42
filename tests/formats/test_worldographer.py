"""Worldographer, and Hexographer before it."""

import gzip

import pytest

from hexmarch.errors import InputError
from hexmarch.grid import Layout
from tests.formats.making import (
    everything,
    hxm,
    labels,
    notes,
    places,
    read,
    said,
    stretches,
    terrain,
    worldographer_xml,
    wxx,
)


def at(x, y, level="WORLD"):
    return f'<location viewLevel="{level}" x="{x}" y="{y}"/>'


def feature(name, where, attributes="", label="", kind="Classic/Settlement Village"):
    lettering = f"<label {label}>{at(0, 0)}{name}</label>"
    return f'<features><feature type="{kind}" {attributes}>{where}{lettering}</feature></features>'


def shape(*points, attributes='tags="Stone road"'):
    steps = "".join(f'<p x="{x}" y="{y}"/>' for x, y in points)
    return f"<shapes><shape {attributes}>{steps}</shape></shapes>"


def test_each_tilerow_is_a_column_in_both_orientations():
    for orientation, layout in (("COLUMNS", Layout.FLAT_ODD), ("ROWS", Layout.POINTY_ODD)):
        world = read(wxx(orientation=orientation)).world
        assert (world.grid.layout, len(terrain(world))) == (layout, 12)
        assert (terrain(world)["0002"], terrain(world)["0302"]) == ("hills", "plains")


def test_a_plain_file_reads_as_a_compressed_one_does():
    plain = worldographer_xml()
    for data in (plain.encode("utf-16"), plain.encode()):
        assert everything(read(data, "map.wxx").world) == everything(read(wxx()).world)


def test_printed_numbers_are_kept_and_the_shape_does_not_change():
    body = feature("Ford", at(375, 300)) + shape((150, 450), (375, 300))
    world = read(wxx(body, numbering='numberFirstCol="1" numberFirstRow="5"')).world
    assert (world.grid.layout, terrain(world)["0107"]) == (Layout.FLAT_EVEN, "hills")
    assert (set(places(world)), stretches(world)) == ({"0205"}, {"0106-0205"})


def test_numbers_may_be_printed_row_first():
    assert terrain(read(wxx(numbering='numberOrder="ROW_COL"')).world)["0200"] == "hills"


def test_the_files_own_layout_is_kept():
    reading = read(wxx(), layout=Layout.POINTY_EVEN)
    assert (reading.world.grid.layout, reading.records_layout) == (Layout.FLAT_ODD, True)
    assert "was kept instead" in said(reading)


def test_things_on_a_pointy_map_go_to_the_nearest_hex():
    world = read(wxx(feature("", at(610, 400)), orientation="ROWS")).world
    assert places(world) == {"0101": [("Village", "entering")]}


def test_what_is_gm_only_is_not_learnt_by_sight_or_by_entering():
    world = read(
        wxx(
            '<maplayer name="Plots" isVisible="false"/>'
            + feature("Lair", at(150, 150), 'isGMOnly="true"')
            + feature("Cult", at(150, 450), label='isGMOnly="true"')
            + feature("Trap", at(150, 750), 'mapLayer="Plots"')
            + f'<labels><label isGMOnly="true">{at(600, 150)}Here lies gold</label>'
            + f"<label>{at(600, 150)}The Weald</label></labels>"
            + shape((600, 450), (600, 750), attributes='tags="trail" isGMOnly="true"')
        )
    ).world
    assert places(world) == {
        "0000": [("Lair", "exploring")],
        "0001": [("Village", "entering")],
        "0002": [("Trap", "exploring")],
    }
    assert labels(world) == {"0200": ("The Weald", False)}
    assert stretches(world) == set()
    assert notes(world)["0200"] == "Here lies gold"
    assert "GM-only road" in notes(world)["0201"]


@pytest.mark.parametrize(
    ("line", "flagged"),
    [
        ("1\t0\t0\t1\t0\tZ", True),
        ("1\t0\t1\t0\t0\tZ", False),
        ("1\t0\t0.75\t0\t1\t0\tZ", True),
        ("1\t0\t0.75\t1\t0\t0\tZ", False),
    ],
)
def test_icy_terrain_is_not_taken_for_gm_only_in_either_version(line, flagged):
    reading = read(wxx(tiles=f"<tiles><tilerow>\n1\t0\n{line}\n</tilerow></tiles>"))
    assert ("GM-only" in said(reading)) is flagged
    assert list(notes(reading.world)) == ["0001"] * flagged


def test_a_note_goes_to_its_parent_as_plain_text():
    markup = "<html><head></head><p>Fish &amp; <b>eels</b></p><ul><li>One</li><li>Two</li></ul>"
    body = feature("Ford", at(375, 300), 'uuid="a"') + (
        '<notes><note key="WORLD,150,150" parent="a" title="Trade">'
        f"<notetext><![CDATA[{markup}]]></notetext></note>"
        '<note key="WORLD,150,450" title="Loose&#1;"/></notes>'
    )
    assert notes(read(wxx(body)).world) == {
        "0100": "Trade\nFish & eels\n\n- One\n- Two",
        "0001": "Loose",
    }


def test_only_the_level_last_open_is_read():
    levels = "".join(
        f'<tiles viewLevel="{level}"><tilerow>{number}\t0\t0\t0</tilerow></tiles>'
        for level, number in (("WORLD", 1), ("KINGDOM", 2))
    )
    body = feature("Far", at(150, 150)) + feature("Near", at(150, 150, "KINGDOM"))
    reading = read(wxx(body, tiles=levels, attributes='lastViewLevel="KINGDOM"'))
    assert terrain(reading.world) == {"0000": "hills"}
    assert places(reading.world) == {"0000": [("Near", "entering")]}
    assert "the world level" in said(reading)


def test_a_curve_is_followed_and_a_move_starts_a_new_piece():
    body = (
        '<shapes><shape tags="river"><p type="m" x="150" y="150"/>'
        '<p type="c" x="600" y="150" cx1="150" cy1="850" cx2="600" cy2="850"/>'
        '<p type="m" x="825" y="600"/><p x="825" y="900"/></shape></shapes>'
    )
    rivers = stretches(read(wxx(body)).world, "rivers")
    assert rivers == {"0000-0001", "0001-0101", "0101-0201", "0200-0201", "0301-0302"}


def test_a_line_along_hex_edges_keeps_to_one_side():
    bank = [(225, 0), (300, 150), (225, 300), (300, 450), (225, 600), (300, 750)]
    assert stretches(read(wxx(shape(*bank))).world) == {"0100-0101", "0101-0102"}


def test_pieces_that_all_but_touch_are_joined():
    body = shape((150, 150), (150, 290)) + shape((150, 310), (150, 750))
    assert stretches(read(wxx(body)).world) == {"0000-0001", "0001-0002"}


def test_lone_points_far_points_and_other_shapes_do_no_harm():
    border = shape((0, 0), (900, 900), attributes='tags="border"')
    reading = read(wxx(shape((600, 150)) + shape((150, -1e9), (150, 1e9)) + border))
    assert stretches(reading.world) == {"0000-0001", "0001-0002"}
    assert "1 tagged “border”" in said(reading)


def test_hexographer_lists_hexes_column_by_column_and_then_lines():
    lines = (
        "Line\tinfrastructure road \tstyle:0\t-1\t3.0\t150.0,150.0\t600.0,450.0\n"
        "Line\tpolitical maj_border \t150.0,150.0\t150.0,450.0\n"
    )
    reading = read(hxm(lines), "map.hxm")
    assert terrain(reading.world) == {
        "0000": "hills",
        "0001": "water",
        "0100": "forest",
        "0200": "swamp",
        "0201": None,
    }
    assert stretches(reading.world) == {"0000-0100", "0100-0201"}
    assert "political maj_border" in said(reading)


def test_hexographer_features_are_skipped_and_reported():
    text = hxm().decode("utf-16").replace("features:0\nOcean", "features:1\nCastle\t1\nOcean")
    reading = read(text, "map.hxm")
    assert terrain(reading.world)["0001"] == "water"
    assert "of hexes: 0000" in said(reading)


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda: wxx(orientation="SQUARE"), "square grid"),
        (lambda: wxx(tiles="<tiles><tilerow>0\t0</tilerow></tiles>"), "blank"),
        (lambda: wxx()[:-30], "cut short"),
        (lambda: wxx(shape((0, 0), ("NaN", 0))), "where a number should"),
        (lambda: wxx(shape(*[(0, 0), (900, 900)] * 10_000)), "more roads"),
        (lambda: gzip.compress(bytes(60_000_000)), "unpacks to far more"),
        (lambda: '<!DOCTYPE map [<!ENTITY a "aaaa">]><map>&a;</map>', "entities"),
        (lambda: b"\xac\xed\x00\x05", "older Java format"),
        (lambda: hxm(first="9,9,48x42,id:1,truecolumns"), "6 hexes of 81"),
    ],
)
def test_what_cannot_be_played_on_is_refused_with_the_reason(make, reason):
    with pytest.raises(InputError, match=reason):
        read(make(), "map.wxx")
