"""Keys in plain text, set in two columns, or kept in a vault among other notes."""

import io

import openpyxl
import pytest

from hexmarch.formats import read_map_upload
from hexmarch.formats.reading import read_second_sheet
from tests.formats.making import notes, ods, ods_row, places, read, said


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


@pytest.mark.parametrize("band", ["GM only", "Behind the screen (GM)"])
def test_the_columns_under_a_secret_heading_are_secret(band):
    sheet = f",,Players,,{band}\nHex,Terrain,Name,Notes,Landmark\n0101,bog,Mill,,Lich Tomb"
    assert places(read(sheet).world) == {"0101": [("Mill", "entering"), ("Lich Tomb", "exploring")]}


def workbook(change):
    book = openpyxl.Workbook()
    for row in (["Hex", "Terrain", "Name"], ["0101", "bog", "Mill"], ["0102", "bog", "Tomb"]):
        book.active.append(row)
    change(book.active)
    book.save(saved := io.BytesIO())
    return read(saved.getvalue())


def how_found(reading):
    return [found for ((_, found),) in places(reading.world).values()]


def test_a_place_in_a_hidden_row_or_column_is_hidden_and_reported():
    row = workbook(lambda sheet: sheet.row_dimensions.group(3, hidden=True))
    assert how_found(row) == ["entering", "exploring"]
    assert "“Tomb” in 0102" in said(row)
    column = workbook(lambda sheet: sheet.column_dimensions.group("C", hidden=True))
    assert how_found(column) == ["exploring", "exploring"]


def test_a_row_that_a_filter_hides_is_not_secret():
    def filtered(sheet):
        sheet.auto_filter.ref = "A1:C3"
        sheet.auto_filter.add_filter_column(2, ["Mill"])
        sheet.row_dimensions[3].hidden = True

    assert how_found(workbook(filtered)) == ["entering", "entering"]


def test_a_hidden_row_of_an_open_document_is_hidden():
    tomb = ods_row("0102", "bog", "Tomb", attributes='table:visibility="collapse"')
    sheet = ods(ods_row("Hex", "Terrain", "Name"), ods_row("0101", "bog", "Mill"), tomb)
    assert how_found(read(sheet)) == ["entering", "exploring"]
