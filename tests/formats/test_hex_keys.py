import pytest

from hexmarch import limits
from hexmarch.errors import InputError
from hexmarch.grid import Layout
from tests.formats.making import everything, notes, places, read, said, stretches, terrain

KEY = (
    "hex,terrain,name,road,landmark,hidden,notes\n"
    "0101,plains,Château Ashford,0102 0201,yes,,Ferry runs at dawn\n"
    "0102,forest,,,,Barrow of the Reed King,\n"
    "0201,Forested Hills,Mill,,,,\n"
)


def test_a_key_gives_terrain_places_roads_and_notes():
    reading = read(KEY)
    world = reading.world
    assert terrain(world) == {"0101": "plains", "0102": "forest", "0201": "hills"}
    assert world.source(world.find("0201")).name == "Forested Hills"
    assert places(world) == {
        "0101": [("Château Ashford", "landmark")],
        "0102": [("Barrow of the Reed King", "exploring")],
        "0201": [("Mill", "entering")],
    }
    assert world.places_in(world.find("0102"))[0].symbol == "barrow"
    assert stretches(world) == {"0101-0102", "0101-0201"}
    assert notes(world) == {"0101": "Ferry runs at dawn"}
    assert reading.remarks == ["Read 3 hexes, 3 places, 1 note and 2 stretches of road."]


@pytest.mark.parametrize(
    "saved",
    [
        KEY.replace(",", ";"),
        "sep=;\n" + KEY.replace(",", ";"),
        KEY.replace(",", "\t").encode("utf-16"),
        KEY.encode("cp1252"),
        KEY.encode("utf-8-sig"),
        KEY.replace("\n", "\r"),
        KEY.replace("\n", ",,,\r\n,,,,\r\n"),
        KEY.replace(",", " , "),
        KEY.replace(",", " | "),
        KEY.replace("010", "10").replace("020", "20"),
        KEY.replace("0102 0201", '"1,2; 2,1"'),
        KEY.replace("0102 0201", '"0102,0201"'),
        KEY.replace("0102 0201", "S south-east"),
        KEY.replace("yes", "TRUE"),
        KEY.replace("hex,terrain,name,road", "HEX #,Biome,Place,Roads"),
        "The Reed March\n\nFill in one row for each hex, please\n" + KEY,
        KEY + KEY,
    ],
)
@pytest.mark.parametrize("name", ["key.csv", "key.txt"])
def test_a_key_reads_the_same_however_it_was_saved(saved, name):
    assert everything(read(saved, name).world) == everything(read(KEY).world)


@pytest.mark.parametrize("name", ["É日本語", "Ã Ж", "🙂 ½"])
def test_any_text_in_utf8_is_kept(name):
    assert places(read(f"hex,terrain,name\n101,sea,{name}").world)["0101"][0][0] == name


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (["1", "12", "101"], {"0001", "0012", "0101"}),
        (["1.09", "1.1", "2"], {"0109", "0110", "0200"}),
        (["1.1", "1.10"], {"0101", "0110"}),
        (["101.0", "1010.0"], {"0101", "1010"}),
        (["901", '"1,001"'], {"0901", "1001"}),
        (["1007", "103007"], {"001.007", "103.007"}),
        (["01-02", "03-04"], {"0102", "0304"}),
        (["[[0102]]", "Hex 0304", '="0506"', "-01-01"], {"0102", "0304", "0506", "-01-01"}),
        (["1_2", "3x4"], {"0102", "0304"}),
        (["1-Jan", "2-Jan", "1-Feb", "13-13"], {"0101", "0102", "0201", "1313"}),
        (["01-Jan", "01-Feb", "01-Mar", "02-Jan"], {"0101", "0102", "0103", "0201"}),
        (["2026/01/02", "2026-03-04 00:00:00"], {"0102", "0304"}),
        (["1/2/2026", "03.04.2026"], {"0102", "0304"}),
    ],
)
def test_hex_numbers_survive_a_spreadsheet(typed, meant):
    sheet = "hex,terrain\n" + "".join(f"{number},sea\n" for number in typed)
    assert set(terrain(read(sheet).world)) == meant


def test_hex_numbers_that_may_be_a_spreadsheets_day_counts_are_queried():
    assert "look like dates" in said(read("hex,terrain\n46023,sea\n46024,bog"))


def test_a_pair_of_columns_locates_a_hex_but_a_hex_number_wins():
    world = read("x,y,hex,terrain\n1,1,0505,sea\n2,3,,hill").world
    assert terrain(world) == {"0505": "water", "0203": "hills"}


@pytest.mark.parametrize(
    ("layout", "neighbours"),
    [
        (Layout.FLAT_EVEN, {"0103", "0303"}),
        (Layout.FLAT_ODD, {"0101", "0301"}),
        (Layout.POINTY_EVEN, {"0301", "0303"}),
        (Layout.POINTY_ODD, {"0101", "0103"}),
    ],
)
def test_the_layout_decides_which_roads_join_neighbours(layout, neighbours):
    corners = ["0101", "0103", "0301", "0303"]
    sheet = f"hex,terrain,road\n0202,sea,{' '.join(corners)}\n" + ",sea\n".join([*corners, ""])
    reading = read(sheet, layout=layout)
    assert stretches(reading.world) == {"-".join(sorted(["0202", end])) for end in neighbours}
    assert "not neighbours in this layout" in said(reading)


def test_several_rows_for_a_hex_join_their_notes_and_keep_the_first_terrain():
    reading = read('hex,terrain,notes\n101,,One\n101,swamp,"Two\r\nlines"\n101,woods,Three')
    assert terrain(reading.world) == {"0101": "swamp"}
    assert notes(reading.world) == {"0101": "One\n\nTwo\nlines\n\nThree"}
    assert "0101 (“swamp”, not “woods”)" in said(reading)


def test_unknown_and_missing_terrain_is_unassigned_and_blank_is_no_hex():
    world = read("hex,terrain\n101,fin\n102,\n103,Blank").world
    assert terrain(world) == {"0101": None, "0102": None}


def test_columns_of_unknown_meaning_are_reported_and_not_read():
    reading = read("hex,terrain,Villain\n101,sea,The mayor\nXX,,Stray")
    assert (places(reading.world), notes(reading.world)) == ({}, {})
    assert "“Villain”" in said(reading)
    assert "row 3" in said(reading)


def test_of_several_columns_that_might_name_a_place_only_the_surest_does():
    world = read("hex,Type,terrain,Feature,Name\n101,dungeon,,A cult's door,Ashford").world
    assert world.source(world.find("0101")).name == "(no terrain)"
    assert places(world) == {"0101": [("Ashford", "entering")]}
    assert notes(world) == {"0101": "Feature: A cult's door"}


def test_a_settlement_is_drawn_as_a_village_unless_its_name_says_otherwise():
    world = read("hex,terrain,settlement\n101,bog,Mulk\n101,bog,Mulk Castle").world
    assert [place.symbol for place in world.places_in(world.find("0101"))] == ["village", "castle"]


def test_without_a_header_other_words_go_only_to_the_gm():
    reading = read("01,01,0101,Grassland,HALEWOOD,A cult meets here\n01,02,0102,Hills,,")
    assert terrain(reading.world) == {"0101": "plains", "0102": "hills"}
    assert places(reading.world) == {}
    assert notes(reading.world) == {"0101": "HALEWOOD\n\nA cult meets here"}


def test_landmark_and_hidden_hold_either_a_flag_or_a_place():
    world = read(
        "hex,terrain,name,landmark,hidden,secret\n"
        "101,sea,Wreck,yes,yes,\n102,sea,,Needle,,It is hollow\n103,sea,Cove,,,x"
    ).world
    assert places(world) == {
        "0101": [("Wreck", "exploring")],
        "0102": [("Needle", "landmark")],
        "0103": [("Cove", "exploring")],
    }
    assert notes(world) == {"0102": "secret: It is hollow"}


def test_a_column_that_only_says_yes_joins_neighbours_without_triangles():
    world = read("hex,terrain,river\n101,bog,yes\n102,bog,yes\n201,bog,yes\n103,bog,no").world
    assert len(stretches(world, "rivers")) == 2
    assert not any("0103" in stretch for stretch in stretches(world, "rivers"))


@pytest.mark.parametrize(
    "sheet", ["hex,notes\n0101,A ferry\n0102,", '"01","01","0101","A ferry"\n"01","02","0102",']
)
def test_a_key_with_no_terrain_gives_unassigned_hexes(sheet):
    world = read(sheet).world
    assert terrain(world) == {"0101": None, "0102": None}
    assert notes(world) == {"0101": "A ferry"}


def test_numbers_may_give_the_row_first():
    world = read(
        "hex,terrain,road\n0101,bog,0102\n0102,sea,\n0201,hill,", numbering="row-first"
    ).world
    assert world.grid.layout.offset(world.find("0102")) == (2, 1)
    assert terrain(world) == {"0101": "swamp", "0102": "water", "0201": "hills"}
    assert stretches(world) == {"0101-0102"}


@pytest.mark.parametrize(
    ("name", "guess"),
    [
        ("Sea of Grass", "plains"),
        ("Dry Lake", "desert"),
        ("Lake Shore", "plains"),
        ("Frozen Lake", "tundra"),
        ("White Cliffs", "hills"),
        ("Sea of Stars", "water"),
        ("Blackwood", "forest"),
        ("Crags", "hills"),
        ("Wolds", "hills"),
        ("River", "plains"),
    ],
)
def test_a_doubtful_terrain_plays_as_the_best_guess_and_is_listed(name, guess):
    reading = read(f"hex,terrain\n0101,{name}\n0102,Deep Sea\n0103,Haunted Woods")
    assert terrain(reading.world)["0101"] == guess
    assert reading.guesses == {name: guess}


def test_a_long_name_is_shortened_and_kept_whole_in_the_text():
    world = read(f"hex,terrain,hidden\n101,sea,{'wreck ' * 60}").world
    (place,) = world.places_in(world.find("0101"))
    assert (len(place.name), place.text) == (limits.NAME_LENGTH, ("wreck " * 60).strip())


@pytest.mark.parametrize(
    ("sheet", "reason"),
    [
        ("", "it is empty"),
        ("hex,terrain\n", "lists no hexes"),
        ("hex,terrain\nA1,sea", "“A1” is not a hex number"),
        ("Dear diary,\nit rained", "no columns of hex numbers"),
        ("hex,terrain\n101,Blank", "all of its hexes are blank"),
        ('hex,terrain,notes\n101,sea,"Oops\n102,sea,', "row 2 has a quotation mark"),
        ("hex,terrain\n1.1,sea\n9000.9000,sea", "2,000 a side"),
        pytest.param("hex,terrain,notes\n101,sea," + "x" * 60_000, "longer than", id="long"),
        (b"\x89PNG\r\n", "it is a picture"),
    ],
)
def test_a_bad_key_is_refused_with_the_reason(sheet, reason):
    with pytest.raises(InputError, match=f"^Cannot read map.csv: .*{reason}"):
        read(sheet)
