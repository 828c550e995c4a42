import json

import pytest

from hexmarch.formats import read_map
from hexmarch.formats.tilesets import is_tileset
from tests.formats.making import labels, notes, places, read, said, stretches, tile_layer, tmx

HIDDEN = '<property name="hidden" type="bool" value="true"/>'
SECRET_CAVE = f'<properties>{HIDDEN}<property name="notes" value="A dragon"/></properties>'
LAIR = f'<template><object name="Lair" type="lair">{SECRET_CAVE}<point/></object></template>'
LAIR_AS_JSON = json.dumps(
    {
        "type": "template",
        "object": {
            "name": "Lair",
            "properties": [
                {"name": "hidden", "value": True},
                {"name": "notes", "value": "A dragon"},
            ],
        },
    }
)


def tileset(attributes=""):
    return (
        f'<tileset firstgid="1" name="land" tilewidth="32" tileheight="32" {attributes}>'
        f'<tile id="0" type="grass"/><tile id="1" type="cave">{SECRET_CAVE}</tile>'
        '<tile id="2" type="castle"/></tileset>'
    )


def map_with(objects, **options):
    options.setdefault("tileset", tileset())
    return tmx(tile_layer("1,1,1,1,1,1"), f"<objectgroup>{objects}</objectgroup>", **options)


def reading(objects, beside=(), **options):
    files = {name: text.encode() for name, text in dict(beside).items()}
    return read(map_with(objects, **options), "map.tmx", beside=files)


@pytest.mark.parametrize(("file", "template"), [("a.tx", LAIR), ("a.tj", LAIR_AS_JSON)])
def test_objects_take_names_secrecy_and_notes_from_their_template(file, template):
    world = reading(
        f'<object template="{file}" x="16" y="16"/>'
        f'<object template="{file}" name="Den" x="16" y="48"/>'
        f'<object template="{file}" x="64" y="16"><properties>'
        '<property name="hidden" value="false"/></properties></object>',
        {file: template},
    ).world
    assert places(world) == {
        "0000": [("Lair", "exploring")],
        "0001": [("Den", "exploring")],
        "0200": [("Lair", "entering")],
    }
    assert set(notes(world).values()) == {"A dragon"}
    assert is_tileset(file, template.encode())


def test_a_template_lends_its_visibility_lettering_and_outline():
    world = reading(
        '<object template="a.tx" x="16" y="16"/><object template="b.tx" x="64" y="16"/>'
        '<object template="a.tx" visible="1" x="16" y="48"/>',
        {
            "a.tx": '<template><object visible="0"><text>Here</text></object></template>',
            "b.tx": '<template><object type="road"><polyline points="0,0 0,32"/></object>'
            "</template>",
        },
    ).world
    assert labels(world) == {"0000": ("Here", True), "0001": ("Here", False)}
    assert stretches(world) == {"0200-0201"}


@pytest.mark.parametrize("beside", [{}, {"lair.tx": "<template>"}, {"lair.tx": '{"objects": 3}'}])
def test_objects_whose_template_cannot_be_had_are_hidden_and_reported(beside):
    objects = '<object template="lair.tx" name="Den" x="16" y="16"/>'
    result = reading(objects + '<object template="lair.tx" x="16" y="48"/>', beside)
    assert places(result.world) == {"0000": [("Den", "exploring")], "0001": [("Lair", "exploring")]}
    assert "“lair.tx”" in said(result)


def test_a_tiles_properties_reach_its_objects_and_its_cells():
    world = reading('<object gid="2" name="Maw" x="0" y="32" width="32" height="32"/>').world
    assert (places(world), notes(world)) == ({"0000": [("Maw", "exploring")]}, {"0000": "A dragon"})
    layers = tile_layer("1,1,1,1,1,1"), tile_layer("2,0,0,0,0,0")
    world = read(tmx(*layers, tileset=tileset()), "map.tmx").world
    assert (places(world), notes(world)) == (
        {"0000": [("Cave", "exploring")]},
        {"0000": "A dragon"},
    )


def test_an_object_whose_tileset_is_missing_is_hidden_and_reported():
    tilesets = tileset() + '<tileset firstgid="9" source="icons.tsx"/>'
    result = reading('<object gid="9" name="Maw" x="16" y="16"/>', tileset=tilesets)
    assert places(result.world) == {"0000": [("Maw", "exploring")]}
    assert "Hid the objects whose tilesets are missing" in said(result)


def test_a_templates_tile_is_from_its_own_tileset_and_a_class_from_the_project(tmp_path):
    member = {"name": "secret", "type": "bool", "value": True}
    files = {
        "game.tiled-project": json.dumps(
            {"propertyTypes": [{"name": "Trap", "members": [member]}]}
        ),
        "templates/icons/set.tsx": tileset(),
        "templates/maw.tx": '<template><tileset firstgid="2" source="icons/set.tsx"/>'
        '<object gid="3" width="32" height="32"/></template>',
        "maps/map.tmx": map_with(
            '<object template="../templates/maw.tx" x="0" y="32"/>'
            '<object name="Pit" type="Trap" x="16" y="48"/>'
        ),
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    assert places(read_map(tmp_path / "maps/map.tmx").world) == {
        "0000": [("Cave", "exploring")],
        "0001": [("Pit", "exploring")],
    }


@pytest.mark.parametrize(
    "group", ['visible="0">', 'opacity="0">', f"><properties>{HIDDEN}</properties>"]
)
def test_a_group_hides_all_that_is_in_it(group):
    objects = '<objectgroup><object name="Pit" x="16" y="16"/></objectgroup>'
    world = read(
        tmx(tile_layer(), f"<group {group}<group>{objects}</group></group>"), "a.tmx"
    ).world
    assert places(world) == {"0000": [("Pit", "exploring")]}


@pytest.mark.parametrize(
    ("alignment", "x", "y"),
    [
        ("unspecified", 8, 64),
        ("center", 40, 32),
        ("topleft", 8, 0),
        ("top", 40, 0),
        ("right", 72, 32),
        ("bottomright", 72, 64),
    ],
)
def test_a_tile_object_hangs_as_its_tileset_says(alignment, x, y):
    keep = f'<object gid="3" name="Keep" x="{x}" y="{y}" width="64" height="64"/>'
    world = reading(keep, tileset=tileset(f'objectalignment="{alignment}"')).world
    assert places(world) == {"0100": [("Keep", "entering")]}
