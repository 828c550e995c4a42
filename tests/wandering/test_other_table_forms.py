"""Tables that are not set out as a row for each roll, and lines that are not entries."""

import pytest

from tests.wandering.test_table_files import read

FOREST = {"forest": "d4 / 1-3: wolves / 4: elves"}


def tables(text, name):
    return {title.casefold(): table for title, table in read(text, name)[0].items()}


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.md", "| d4 | 1-3 | 4 |\n|-|-|-|\n| Forest | wolves | elves |\n| Bog | | |"),
        (
            "a.md",
            "## Forest\n<table><tr><th>d4<th>What<tr><td>1-3<td><b>wolves</b><tr><td>4<td>elves",
        ),
        (
            "a.html",
            "<html><h2>Forest</h2>\n<table>\n<tr><td>1-3</td><td>wolves</td></tr>\n"
            "<tr><td>4</td><td>elves</td></tr></table></html>",
        ),
        ("a.txt", ";forest\n3,wolves\n1,elves\n"),
        (
            "a.txt",
            "!import-table --Forest --show\n!import-table-item --Forest --wolves --3 --\n"
            "!import-table-item --Forest --elves --1 --",
        ),
    ],
    ids=["on its side", "HTML in a note", "a saved page", "Hex Describe", "Roll20"],
)
def test_each_form_gives_the_same_table(name, text):
    assert tables(text, name) == FOREST


def test_a_table_on_its_side_has_a_row_for_each_terrain():
    sheet = "Terrain,1,2\nForest,wolves,elves\nSwamp,toads,a hag"
    assert tables(sheet, "a.csv") == {
        "forest": "d2 / 1: wolves / 2: elves",
        "swamp": "d2 / 1: toads / 2: a hag",
    }


@pytest.mark.parametrize(
    "line", ["1-2 wolves; 3 elves; 4 boars", "Forest (d4): 1-2. wolves, 3. elves, 4. boars"]
)
def test_a_table_may_be_run_together_on_one_line(line):
    assert tables(line, "a.txt") == {"a": "d4 / 1-2: wolves / 3: elves / 4: boars"}


@pytest.mark.parametrize("title", ["{}", "{} encounters", "Table: {}"])
@pytest.mark.parametrize("case", [str, str.upper])
def test_the_bare_title_of_a_list_is_not_an_entry(title, case):
    forest, swamp = (case(title.format(terrain)) for terrain in ("Forest", "Swamp"))
    assert tables(f"{forest}\nwolves\nelves\n\n{swamp}\ntoads\na hag", "a.txt") == {
        "forest": "d2 / 1: wolves / 2: elves",
        "swamp": "d2 / 1: toads / 2: a hag",
    }


@pytest.mark.parametrize("text", ["Forest\nSwamp\nHills", "Snow\nFog\nSun", "No encounters\nx\ny"])
def test_a_first_entry_is_not_taken_for_a_title(text):
    assert tables(text, "a.txt")["a"].startswith("d3")


def test_rules_and_subheadings_among_the_rows_are_not_entries():
    found, said = read(
        "| Who | Notes |\n|-|-|\n| **Common** | |\n| wolves | thin |\n|---|---|\n| elves | shy |"
    )
    assert found == {"wild": "d2 / 1: wolves, thin / 2: elves, shy"}
    assert "“Common”" in said


def test_numbered_instructions_are_reported_and_are_no_table():
    found, said = read("## How to use\n1. Roll for weather.\n2. Check.\n## Forest\n- owl\n- elk")
    assert list(found) == ["Forest"]
    assert "Roll for weather." in said


def test_columns_for_kinds_of_creature_are_a_table_each():
    found = tables("d2,Animal,Monster\n1,boar,troll\n2,wolf,hag", "a.csv")
    assert found == {"animal": "d2 / 1: boar / 2: wolf", "monster": "d2 / 1: troll / 2: hag"}


def test_percentages_that_make_a_whole_are_weights():
    found = tables("wolves 75%\nelves (25%)", "a.txt")
    assert found == {"a": "d100 / 1-75: wolves / 76-100: elves"}
    assert tables("wolves, 30% asleep\nelves, 20% lost", "a.txt")["a"].startswith("d2")


def test_footnote_marks_and_tick_boxes_are_not_calls():
    assert tables("- [x] wolves[^1]\n- [ ] elves", "a.md") == {"a": "d2 / 1: wolves / 2: elves"}


def test_a_terrain_above_day_and_night_heads_both_columns():
    sheet = "d2,Forest,,Swamp,\n,Day,Night,Day,Night\n1,elk,owl,toad,hag\n2,elf,bat,eel,wisp"
    found = tables(sheet, "a.csv")
    assert list(found) == ["forest", "forest night", "swamp", "swamp night"]
    assert found["swamp night"] == "d2 / 1: hag / 2: wisp"
