import base64
import gzip
import json
import struct
import zlib

import pytest
import zstandard

from hexmarch.errors import InputError
from hexmarch.formats import read_map
from hexmarch.grid import Layout
from tests.formats.making import (
    TILESET,
    labels,
    notes,
    places,
    read,
    said,
    stretches,
    terrain,
    tile_layer,
    tmx,
)

LAND = dict.fromkeys(["0000", "0001", "0101", "0201"], "plains") | {
    "0100": "forest",
    "0200": "water",
}
IDS = [1, 2 | 0xA0000000, 3, 1, 1, 1]
PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstandard.compress}


def packed(data, compression):
    text = base64.b64encode(PACKERS[compression](data)).decode()
    return tile_layer(text, data=f'encoding="base64" compression="{compression}"')


def pointing_at(source):
    return tmx(tileset=f'<tileset firstgid="1" source="{source}"/>')


@pytest.mark.parametrize(
    "layer",
    [
        tile_layer(",\n".join(map(str, IDS))),
        tile_layer("".join(f'<tile gid="{gid}"/>' for gid in IDS), data=""),
        *(packed(struct.pack("<6I", *IDS), compression) for compression in PACKERS),
    ],
)
def test_every_encoding_gives_the_same_tiles_without_their_flip_bits(layer):
    assert terrain(read(tmx(layer), "map.tmx").world) == LAND


def test_json_maps_may_hold_chunks_at_negative_places_inside_groups():
    chunk = {"x": -2, "y": -1, "width": 2, "height": 1, "data": [1, 2]}
    tiles = [{"id": 0, "class": "bog"}, {"id": 1, "image": "art/ocean.png"}]
    document = {
        "orientation": "hexagonal",
        "width": 99,
        "tilesets": [{"firstgid": 1, "tiles": tiles}],
        "layers": [{"type": "group", "layers": [{"type": "tilelayer", "chunks": [chunk]}]}],
    }
    world = read(json.dumps(document), "map.tmj").world
    assert terrain(world) == {"-02-01": "swamp", "-01-01": "water"}


def test_a_tile_with_no_name_is_unassigned_whatever_its_tileset_is_called():
    world = read(tmx(tileset='<tileset firstgid="1" name="forest" tilecount="9"/>'), "a.tmx").world
    assert set(terrain(world).values()) == {None}
    assert world.source(world.find("0100")).name == "unnamed forest#1"


def test_the_terrain_layer_need_not_be_first_or_visible():
    fog = tile_layer("9,9,9,9,9,9", 'name="Fog"')
    over = tile_layer("4,0,5,4,4,0", 'name="Over"')
    reading = read(tmx(fog, tile_layer(attributes='name="Map" visible="0"'), over), "map.tmx")
    assert terrain(reading.world) == LAND
    assert stretches(reading.world) == {"0000-0001", "0001-0101"}
    assert places(reading.world) == {"0200": [("Tower", "entering")]}
    assert "Took the layer “Map”" in said(reading)


@pytest.mark.parametrize(
    ("axis", "index", "layout", "x", "y"),
    [
        ("x", "odd", Layout.FLAT_ODD, 40, 76),
        ("x", "even", Layout.FLAT_EVEN, 40, 36),
        ("y", "odd", Layout.POINTY_ODD, 76, 40),
        ("y", "even", Layout.POINTY_EVEN, 36, 40),
    ],
)
def test_an_object_lands_in_the_hex_under_it_in_every_layout(axis, index, layout, x, y):
    objects = f'<objectgroup><object name="Well" x="{x}" y="{y}"/></objectgroup>'
    world = read(tmx(tile_layer(), objects, axis=axis, index=index), "map.tmx").world
    assert (world.grid.layout, places(world)) == (layout, {"0101": [("Well", "entering")]})


def test_objects_give_places_lettering_ways_notes_and_secrets():
    objects = (
        '<objectgroup><object gid="5" x="0" y="32" width="32" height="32"><properties>'
        '<property name="Name" value="Spire"/><property name="notes">Empty</property>'
        '<property name="landmark" value="true"/></properties></object>'
        '<object x="30" y="22" width="20" height="20"><text>The Weald</text></object>'
        '<object type="river" x="64" y="16"><polyline points="0,0 0,32"/></object>'
        '<object name="Pit" visible="0" x="16" y="48"/></objectgroup>'
        '<group name="GM only" offsetx="48"><objectgroup><object name="Lair" x="16" y="48"/>'
        "</objectgroup></group>"
    )
    world = read(tmx(tile_layer(), objects), "map.tmx").world
    assert places(world) == {
        "0000": [("Spire", "landmark")],
        "0001": [("Pit", "exploring")],
        "0201": [("Lair", "exploring")],
    }
    assert (labels(world), notes(world)) == ({"0100": ("The Weald", False)}, {"0000": "Empty"})
    assert stretches(world, "rivers") == {"0200-0201"}


@pytest.mark.parametrize(
    ("source", "is_read"),
    [
        ("land.tsx", True),
        ("deep/er/land.tsx", True),
        ("../../tiles/land.tsx", True),
        ("../public/assets/land.tsx", True),
        ("../land.tsx", False),
        ("../../private/land.tsx", False),
        ("../../../tiles/land.tsx", False),
        ("land.key", False),
    ],
)
def test_a_tileset_is_read_only_from_the_maps_own_folder_tree(tmp_path, source, is_read):
    folder = tmp_path / "game" / "maps" / "north"
    folder.mkdir(parents=True)
    (tileset := (folder / source).resolve()).parent.mkdir(parents=True, exist_ok=True)
    tileset.write_text(TILESET)
    (folder / "map.tmx").write_text(pointing_at(source))
    assert (terrain(read_map(folder / "map.tmx").world) == LAND) is is_read


def test_neither_a_link_nor_a_full_path_leads_out_of_the_tree(tmp_path):
    (outside := tmp_path / "land.tsx").write_text(TILESET)
    (folder := tmp_path / "maps").mkdir()
    (folder / "link.tsx").symlink_to(outside)
    for source in ("link.tsx", outside, outside.as_uri()):
        (folder / "map.tmx").write_text(pointing_at(source))
        assert set(terrain(read_map(folder / "map.tmx").world).values()) == {None}


def test_an_upload_reads_nothing_from_disk_but_takes_tilesets_sent_with_it(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "land.tsx").write_text(TILESET)
    alone = read(pointing_at("land.tsx"), str(tmp_path / "map.tmx"))
    assert set(terrain(alone.world).values()) == {None}
    assert "“land.tsx”" in said(alone)
    together = read(pointing_at("../land.tsx"), "map.tmx", beside={"land.tsx": TILESET.encode()})
    assert terrain(together.world) == LAND


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda: tmx(orientation="orthogonal"), "square grid"),
        (lambda: tmx(orientation="isometric"), "not a hex map"),
        (lambda: tmx(tile_layer("0,0,0,0,0,0")), "blank"),
        (lambda: tmx(tile_layer("1,2")), "6 tiles that it should"),
        (lambda: tmx(packed(bytes(30_000_000), "zlib")), "6 tiles that it should"),
        (lambda: tmx(packed(bytes(30_000_000), "zstd")), "6 tiles that it should"),
        (lambda: tmx(tile_layer().replace('width="3"', 'width="99999999"')), "2,000 a side"),
        (lambda: tmx("<group>" * 5_000 + "</group>" * 5_000), "nested too deeply"),
        (lambda: TILESET, "a Tiled tileset"),
        (lambda: '{"name": "not a map"}', "not a map"),
        (lambda: '{"a":' + "[" * 100_000, "damaged"),
    ],
)
def test_what_cannot_be_played_on_is_refused_with_the_reason(make, reason):
    with pytest.raises(InputError, match=reason):
        read(make(), "map.tmx")
