import io
from datetime import datetime

import openpyxl
import pytest

from hexmarch.formats import read_encounter_tables
from hexmarch.rules.wandering.pasted import read_table

WOOD = ("d6", ((1, 3, "2d4 wolves, hungry"), (4, 4, "a bear"), (5, 6, "café keepers")))


def read(text, encoding="utf-8"):
    data = text if isinstance(text, bytes) else text.encode(encoding)
    found = read_encounter_tables("wood.csv", data)
    return {table.title: read_table(table.text) for table in found.tables}


@pytest.mark.parametrize(
    "text",
    [
        'd6,Encounter\n1-3,"2d4 wolves, hungry"\n4,a bear\n5-6,café keepers\n',
        "\ufeffRoll;Result\r\n1-3;2d4 wolves, hungry\r\n4;a bear\r\n5-6;café keepers\r\n;\r\n",
        "1-3\t2d4 wolves, hungry\n4\ta bear\n5-6\tcafé keepers",
        "From,To,Number,Creature,Notes\n1,3,2d4,wolves,hungry\n4,4,,a bear,\n5,6,,café keepers,",
        "d6,Result,Notes\n03-Jan,2d4 wolves,hungry\n4.0,a bear\n5/6/2027,café keepers",
        "| d6 | Result |\n|---|---|\n|1–3|2d4 wolves, hungry|\n| 4 | a bear |\n|5-6|café keepers|",
        "Notes,Encounter,d6\nhungry,2d4 wolves,1-3\n,a bear,4\n,café keepers,5-6",
        "d6\n1-3 2d4 wolves, hungry\n4 a bear\n5-6 café keepers",
    ],
)
def test_a_sheet_gives_the_same_table_however_it_was_saved(text):
    assert read(text) == {"wood": WOOD}


def test_each_worksheet_is_a_table_and_ranges_that_became_dates_are_got_back():
    book, saved = openpyxl.Workbook(), io.BytesIO()
    book.active.title = "wood"
    rolls = (datetime(2027, 1, 3), 4, datetime(2027, 6, 5))
    for roll, (_, _, text) in zip(rolls, WOOD[1], strict=True):
        book.active.append([roll, text])
    book.create_sheet("omens").append(["a crow"])
    book.save(saved)
    assert read(saved.getvalue()) == {"wood": WOOD, "omens": ("d1", ((1, 1, "a crow"),))}


@pytest.mark.parametrize(
    "text",
    [
        "d2,Forest,Hills\n1,wolves,goats\n2,bears,ogres",
        "Forest,Hills\nwolves,goats\nbears,ogres",
        "Table,Roll,Result\nForest,1,wolves\n,2,bears\nHills,1,goats\nHills,2,ogres",
        "# Mine\n## Forest (d2)\n- wolves\n- bears\n\n## Hills\n1. goats\n2. ogres",
    ],
)
def test_one_file_may_hold_several_tables(text):
    assert {name: [x.text for x in table.entries] for name, table in read(text).items()} == {
        "Forest": ["wolves", "bears"],
        "Hills": ["goats", "ogres"],
    }


def test_a_plain_list_keeps_its_punctuation_and_loses_its_heading():
    (table,) = read('Encounter\n"wolves, hungry"\na pit; save or fall').values()
    assert [entry.text for entry in table.entries] == ["wolves, hungry", "a pit; save or fall"]
