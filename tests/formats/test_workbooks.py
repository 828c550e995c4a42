import pytest

from hexmarch.errors import InputError
from tests.formats.making import (
    notes,
    ods,
    ods_cell,
    ods_row,
    places,
    read,
    said,
    terrain,
    unzipped,
    xlsx,
    zipped,
)

KEY = [["Hex", "Terrain", "Name", "Landmark"], [101, "woods", "Oak", True], [1010.0, "sea"]]
SHEET = "xl/worksheets/sheet1.xml"


def test_the_worksheet_with_the_key_is_found_among_others():
    reading = read(xlsx(About=[["Read me first"]], Key=[[], *KEY]), "map.xlsx")
    assert terrain(reading.world) == {"0101": "forest", "1010": "water"}
    assert places(reading.world) == {"0101": [("Oak", "landmark")]}
    assert "only the worksheet “Key”, not: “About”" in said(reading)


def test_dotted_numbers_stored_as_decimals_keep_their_rows():
    world = read(xlsx(Key=[["hex", "terrain"], [1.09, "sea"], [1.1, "bog"]])).world
    assert terrain(world) == {"0109": "water", "0110": "swamp"}


def test_rich_text_and_the_results_of_formulas_are_read():
    row = (
        '<row><c t="str"><f>A1</f><v>0202</v></c>'
        '<c t="inlineStr"><is><r><t>Deep </t></r><r><t>bog</t></r></is></c></row></sheetData>'
    )
    parts = unzipped(xlsx(Key=KEY))
    world = read(zipped(parts | {SHEET: parts[SHEET].replace("</sheetData>", row)})).world
    assert world.source(world.find("0202")).name == "Deep bog"


def test_an_open_document_sheet_is_read_with_its_repeats_and_padding():
    padding = '<table:table-cell table:number-columns-repeated="16000"/>'
    world = read(
        ods(
            ods_row("x", "y", "terrain", "notes", padding),
            ods_row(
                ods_cell("2", 'table:number-columns-repeated="2"'),
                "marsh",
                'Two<text:s text:c="2"/><text:span>gaps</text:span></text:p><text:p>Next',
            ),
            ods_row(padding, attributes='table:number-rows-repeated="1048000"'),
        )
    ).world
    assert terrain(world) == {"0202": "swamp"}
    assert notes(world) == {"0202": "Two  gaps\nNext"}


def with_cell(reference):
    parts = unzipped(xlsx(Key=KEY))
    row = f'<row r="1048576"><c r="{reference}"><v>1</v></c></row></sheetData>'
    return zipped(parts | {SHEET: parts[SHEET].replace("</sheetData>", row)})


def test_a_stray_cell_far_below_costs_nothing():
    reading = read(with_cell("CA1048576"))
    assert len(terrain(reading.world)) == 2
    assert "row 1048576" in said(reading)


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda: with_cell("XFD1048576"), "beyond column 1,000"),
        (lambda: ods(ods_row("x", attributes='table:number-rows-repeated="999999999"')), "unpacks"),
        (lambda: ods(ods_row(ods_cell("x", 'table:number-columns-repeated="99999999"'))), "beyond"),
        (lambda: ods(ods_row('<text:s text:c="9999999999"/>')), "unpacks"),
        (lambda: zipped({"content.xml": " " * 60_000_000}), "unpacks"),
        (lambda: zipped({"content.xml": '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'}), "entities"),
        (lambda: zipped({"map.txt": "0101 sea"}), "not an .xlsx or .ods"),
        (lambda: xlsx(Key=KEY)[:500], "cut short"),
    ],
)
def test_bombs_and_broken_workbooks_are_refused(make, reason):
    with pytest.raises(InputError, match=reason):
        read(make())
