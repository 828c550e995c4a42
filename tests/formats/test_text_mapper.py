import pytest

from hexmarch.errors import InputError
from hexmarch.grid import Layout
from tests.formats.making import labels, notes, places, read, said, stretches, terrain

PLAIN = "".join(f"{column:02}{row:02} grass\n" for column in range(1, 6) for row in range(1, 4))


def text_map(text, **options):
    return read(text, "map.txt", **options)


def test_words_are_layers_in_any_order_and_repeated_lines_add_to_them():
    world = text_map("0101 thorp firs light-green\n0102 green\n0102 hill keep “The Keep”").world
    assert terrain(world) == {"0101": "forest", "0102": "hills"}
    assert world.source(world.find("0101")).name == "thorp firs light-green"
    assert places(world) == {"0101": [("Thorp", "entering")], "0102": [("The Keep", "entering")]}


def test_numbers_may_be_negative_or_wide():
    world = text_map("-01-01 sea\n-0100 sea\n00-01 sea\n-01-01--0100 river").world
    assert set(terrain(world)) == {"-01-01", "-0100", "00-01"}
    assert stretches(world, "rivers") == {"-01-01--0100"}
    world = text_map("103.007 sea\n103.008 sea\n103.007-103.008 road").world
    assert stretches(world) == {"103.007-103.008"}


def test_a_path_takes_text_mappers_own_way_between_far_points():
    reading = text_map(PLAIN + '0001-0602 trail "Salt Way"\n0101-0103 border')
    assert stretches(reading.world) == {"0102-0202", "0202-0302", "0302-0402", "0402-0502"}
    assert labels(reading.world) == {"0302": ("Salt Way", False)}
    assert "“border”" in said(reading)


def test_styled_labels_are_lettering_and_tagged_ones_are_notes():
    world = text_map('0101 firs "Deep Forest" 30\n0102 hill name="Tor" owner="Baba"').world
    assert labels(world) == {"0101": ("Deep Forest", False)}
    assert places(world) == {"0102": [("Tor", "entering")]}
    assert notes(world) == {"0102": "Owner: Baba"}


def test_styling_is_ignored_and_includes_are_never_followed(tmp_path):
    (other := tmp_path / "more.txt").write_text("0909 sea")
    reading = text_map(
        f'0101 sea\nsea attributes fill="blue"\n<g/>\n# note\ninclude {other}\nwhat?\n010101 sea'
    )
    assert terrain(reading.world) == {"0101": "water"}
    assert reading.remarks[1:] == [
        "Did not follow includes: “more.txt”.",
        "Did not understand: line 6.",
        "Read only the top level, not: “010101”.",
    ]


@pytest.mark.parametrize(
    ("options", "layout"),
    [
        ("", Layout.FLAT_EVEN),
        ("option swap-even-odd", Layout.FLAT_ODD),
        ("option horizontal", Layout.POINTY_EVEN),
        ("option horizontal\noption swap-even-odd", Layout.POINTY_ODD),
    ],
)
def test_an_obsidian_note_gives_only_its_fenced_map(options, layout):
    note = f'1066 was a year\n```text-mapper\n0101 hill "Towns/Tor|Tor"\n{options}\n```\n2024 too'
    world = read(note, "Campaign.md").world
    assert (world.grid.layout, terrain(world)) == (layout, {"0101": "hills"})
    assert places(world) == {"0101": [("Tor", "entering")]}


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("0101 empty\ninclude gridmapper.txt", "square grid"),
        ("0101 empty", "blank"),
        ("0101 sea\n" + "-9999.00-9999.00 road\n" * 50, "more roads"),
    ],
)
def test_what_cannot_be_played_on_is_refused_with_the_reason(text, reason):
    with pytest.raises(InputError, match=reason):
        text_map(text)
