"""Keys in plain text, set in two columns, or kept in a vault among other notes."""

import pytest

from hexmarch.formats import read_map_upload
from hexmarch.formats.reading import read_second_sheet
from tests.formats.making import notes, places, read, said


def terrains(world):
    return [world.terrain(world.find(number)) for number in ("0101", "0102")]


@pytest.mark.parametrize(
    "text",
    [
        "0101 Forest. A camp lies here.\n0102 Hills. A cairn covers the tomb.",
        "0101: Forest. A camp lies here.\n\n0102: Hills. A cairn covers the tomb.",
        "Hex 0101\nTerrain: Forest\nA camp lies here.\n\nHex 0102 Hills\nA cairn covers the tomb.",
        "**01.01** *Forest.* A camp lies here.\n\n**01.02** *Hills.* A cairn covers the tomb.",
    ],
)
def test_the_sentences_of_a_plain_key_are_notes_and_show_players_nothing(text):
    world = read_map_upload("key.txt", text.encode()).world
    assert terrains(world) == ["forest", "hills"]
    assert notes(world) == {"0101": "A camp lies here.", "0102": "A cairn covers the tomb."}
    assert places(world) == {}


def test_a_sentence_may_wrap_at_a_hex_number():
    text = "0101 Forest. A path leads to\n0102 and beyond.\n0102 Hills. Bare."
    world = read_map_upload("key.txt", text.encode()).world
    assert notes(world) == {"0101": "A path leads to\n0102 and beyond.", "0102": "Bare."}


def test_a_key_set_in_two_columns_keeps_each_place_in_its_own_hex():
    world = read("Hex,Terrain,Name,,Hex,Terrain,Name\n0101,forest,Mill,,0102,hills,Cairn").world
    assert terrains(world) == ["forest", "hills"]
    assert places(world) == {"0101": [("Mill", "entering")], "0102": [("Cairn", "entering")]}


def test_the_type_of_a_note_is_not_its_terrain_unless_it_names_one():
    vault = {
        "Dungeons/Crypt.md": b"---\nhex: 0101\ntype: dungeon\n---\nDeep.",
        "Hexes/0101.md": b"---\ntype: hex\nterrain: forest\n---\n",
        "Hexes/0102.md": b"---\ntype: hills\n---\n",
    }
    assert terrains(read_map_upload("vault", vault).world) == ["forest", "hills"]


@pytest.mark.parametrize("line", ["#hex #gm-only #undead", "Status: undiscovered"])
def test_a_tag_or_a_status_in_a_note_hides_its_place(line):
    world = read_map_upload("vault", {"0101.md": f"Site: Crypt\n\n{line}".encode()}).world
    assert places(world) == {"0101": [("Crypt", "exploring")]}


def test_a_subheading_marked_hidden_names_the_place():
    text = b"## 0101 Bog\n### The Manse (Hidden)\nA spectral house."
    assert places(read_map_upload("a.md", text).world) == {"0101": [("The Manse", "exploring")]}


def test_a_row_off_the_map_is_not_said_to_differ_in_terrain():
    land = read("hex,terrain\n0101,forest").world
    reading = read_second_sheet("a.csv", b"hex,terrain,notes\n0909,hills,Far", land, ["hills"])
    assert "not on the map: 0909" in said(reading)
    assert "differs" not in said(reading)
