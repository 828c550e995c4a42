"""However a file is mangled, reading it gives a whole map or one plain refusal."""

import json
import re
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hexmarch.books import Books, MemoryShelf
from hexmarch.errors import InputError
from hexmarch.formats import read_party_upload, write_hex_key, write_text_mapper
from hexmarch.grid import Layout
from hexmarch.world import World
from tests.formats import making
from tests.formats.making import everything, read

KEY = (
    "hex,terrain,name,road,river,landmark,hidden,notes,label\n"
    '0101,plains,Ashford,0102 SE,0102,yes,,"Ferry, at dawn",Vale\n'
    "0102,forest,,,,,Barrow,,\n0201,fin,,yes,,,,,\n0201/a,bog,Hut,,,,,,\n"
)
LOCATION = '<location viewLevel="WORLD" x="375.0" y="300.0"/>'
DRAWING = (
    f'<features><feature type="Town" uuid="a">{LOCATION}<label>{LOCATION}Ford</label></feature>'
    f"</features><labels><label>{LOCATION}Vale</label></labels>"
    '<shapes><shape tags="road"><p type="m" x="1" y="2"/><p x="600" y="450"/>'
    '<p type="c" x="150" y="750" cx1="3" cy1="4" cx2="5" cy2="6"/></shape></shapes>'
    '<notes><note key="WORLD,150,150" title="T"><notetext>&lt;p>Hi</notetext></note></notes>'
)
OBJECTS = (
    '<objectgroup offsetx="2"><object name="Well" gid="5" x="40" y="40" width="8" rotation="9"/>'
    '<object type="road" x="16" y="16"><polyline points="0,0 48,32"/></object></objectgroup>'
)
TILED_JSON = {
    "orientation": "hexagonal",
    "tilewidth": 32,
    "tileheight": 32,
    "tilesets": [
        {"firstgid": 1, "tiles": [{"id": 0, "type": "bog"}]},
        {"firstgid": 7, "source": "a"},
    ],
    "layers": [
        {"chunks": [{"x": -1, "y": 0, "width": 2, "height": 1, "data": [1, 7]}]},
        {"objects": [{"x": 9, "y": 9, "properties": [{"name": "name", "value": "Well"}]}]},
    ],
}
WORKBOOK = making.xlsx(Key=[["hex", "terrain", "landmark"], [101, "sea", True]])
OPEN_DOCUMENT = making.ods(
    making.ods_row("hex", "terrain"),
    making.ods_row("0101", 'a<text:s text:c="2"/>sea', attributes='table:number-rows-repeated="2"'),
)
MARKDOWN = (
    "# Vale\n## Hex 0101-0102 - Oak (forest)\n- **Name:** [[A|Ford]]\n- Road: 0201 S\n"
    "### Hidden\nCave (DC 15)\n## 2,1\n| Terrain | bog |\n|-|-|\n> [!secret]\n> Landmark: yes"
)
NOTES = {
    "0101.md": "---\nhex-terrain: bog\ntags: [a, b]\nhex-icon: town\n---\n# Hex 0101\nWet.",
    "Hill.md": "---\nhex-q: 2\nhex-r: 1\nhidden: 15\n---\n## Landmark\nNeedle",
    "Way.md": "---\npath-type: road\npath-hexes:\n  - [1, 1]\n  - [2, 1]\n---",
    "Map.md": "```hexcrawl\norientation: flat\n```\n" + MARKDOWN,
}
TEXTS = {
    "key.csv": KEY,
    "own.csv": write_hex_key(read(KEY, layout=Layout.POINTY_ODD).world).decode(),
    "headless.csv": "1,1,0101,sea,Wreck\n1,2,0102,bog,\n",
    "headings.md": MARKDOWN,
    "table.md": "|Hex|Terrain|Name|Hidden|\n|-|-|-|-|\n|1-Jan|bog|**Hut** %%x%%|DC 15|\n|1_2|sea|",
    "list.md": "- **0101 Forest.** Tall.\n- 0102 Bog. Wet.\n\n**Hex 01.03** Sea",
    "map.txt": '0101 green town "Ford" 20\n0102 sea\n0101-0203 road "Way"\noption horizontal',
    "own.txt": write_text_mapper(read(KEY).world).decode(),
    "map.wxx": making.worldographer_xml(DRAWING, numbering='numberFirstCol="1"'),
    "map.hxm": making.hxm("Line\troad\t150.0,150.0\t600.0,450.0").decode("utf-16"),
    "map.tmx": making.tmx(making.tile_layer(), making.tile_layer("4,4,0,5,0,0"), OBJECTS),
    "map.tmj": json.dumps(TILED_JSON),
}
ODDITIES = ["", "0", "-1", "7", "9" * 30, "9999", "1e308", "nan", "1.5", "²", "٣", "\0", "x" * 300]
EDITS = st.lists(
    st.tuples(
        st.integers(0, 10_000),
        st.sampled_from([*ODDITIES, *'"\t\n,<>/{}[]-.', "null", "true"]) | st.text(max_size=3),
    ),
    min_size=1,
    max_size=3,
)


def mangled(text, edits):
    """Edit whole words and numbers, which gets further into a parser than bytes do."""
    pieces = re.findall(r"\w+|\W", text)
    numbers = [at for at, piece in enumerate(pieces) if piece.isdigit()]
    for at, piece in edits:
        pieces[numbers[at // 2 % len(numbers)] if at % 2 and numbers else at % len(pieces)] = piece
    return "".join(pieces)


def check(data, name):
    try:
        world = read(data, name).world
    except InputError:
        return
    rows = [(change.book, change.key, change.after) for change in world.books.changes()]
    assert everything(World(Books(MemoryShelf(rows)))) == everything(world)


@pytest.mark.parametrize("name", TEXTS)
@settings(max_examples=120)
@given(EDITS)
def test_a_mangled_map_is_refused_or_can_be_saved_and_opened(name, edits):
    check(mangled(TEXTS[name], edits), name)


@settings(max_examples=120)
@given(st.sampled_from(list(NOTES)), EDITS, EDITS)
def test_a_mangled_folder_is_refused_or_can_be_saved_and_opened(note, to_text, to_name):
    notes = {name: text for name, text in NOTES.items() if name != note}
    notes[mangled(note[:-3], to_name[1:]) + ".md"] = mangled(NOTES[note], to_text)
    check({name: text.encode() for name, text in notes.items()}, "Vault")


@pytest.mark.parametrize(
    ("workbook", "part"),
    [
        (WORKBOOK, "xl/worksheets/sheet1.xml"),
        (WORKBOOK, "xl/styles.xml"),
        (WORKBOOK, "xl/workbook.xml"),
        (WORKBOOK, "xl/_rels/workbook.xml.rels"),
        (OPEN_DOCUMENT, "content.xml"),
    ],
    ids=["sheet", "styles", "workbook", "links", "ods"],
)
@given(EDITS)
def test_a_mangled_workbook_is_refused_or_can_be_saved_and_opened(workbook, part, edits):
    parts = making.unzipped(workbook)
    check(making.zipped(parts | {part: mangled(parts[part], edits)}), "map.xlsx")


@pytest.mark.parametrize(
    "data", [WORKBOOK, OPEN_DOCUMENT, making.wxx()], ids=["xlsx", "ods", "wxx"]
)
@given(st.dictionaries(st.integers(0, 10_000), st.integers(0, 255), min_size=1, max_size=3))
def test_damaged_bytes_are_refused_or_can_be_saved_and_opened(data, damage):
    damaged = bytearray(data)
    for at, byte in damage.items():
        damaged[-at % len(data)] = byte
    check(bytes(damaged), "map")


@settings(max_examples=120)
@given(EDITS)
def test_a_mangled_party_is_refused_or_has_members(edits):
    sheet = mangled("name,slots,filled,survival,traits\nMira,10,6,-1,guide\nTam,8,2,3,", edits)
    with suppress(InputError):
        assert read_party_upload("party.csv", sheet.encode()).members
