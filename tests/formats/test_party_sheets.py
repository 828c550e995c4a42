import pytest

from hexmarch.errors import InputError
from hexmarch.formats import read_party, read_party_upload
from hexmarch.play.party import Member
from tests.formats.making import said, xlsx

SHEET = (
    "name,slots,filled,corpus,constitution,survival,cartography,traits,vitality,corpus_score\n"
    "Mira,10,6,1,2,3,-1,guide navigator ranger,9,12\n"
)
MIRA = Member("Mira", 10, 6, 1, 2, 3, -1, frozenset({"guide", "navigator", "ranger"}), 9, 12)


def party(text):
    return read_party_upload("party.csv", text.encode())


def test_a_party_sheet_is_read_from_a_file(tmp_path):
    (tmp_path / "party.csv").write_text(SHEET)
    assert read_party(tmp_path / "party.csv").members == [MIRA]


def test_only_the_name_is_required():
    assert party("Name\nTam\nOdo").members == [Member("Tam"), Member("Odo")]


def test_headings_numbers_and_traits_may_be_typed_in_the_usual_ways():
    reading = party(
        "Our heroes\n"
        "Character;Slots used;Corpus;CON;Survival;Cartography;Traits;Guide;HP;Corpus score;Class\n"
        "Mira;6,0;+1;2;3;−1;Navigator, Ranger, Elf;x;9;12;Scout\n"
        "Total;6"
    )
    assert reading.members == [MIRA]
    assert "“elf”" in said(reading)
    assert "“Class”" in said(reading)


def test_a_party_may_be_a_workbook():
    data = xlsx(Party=[["name", "survival", "ranger"], ["Tam", -2, True]])
    (tam,) = read_party_upload("party.xlsx", data).members
    assert (tam.survival, tam.traits) == (-2, {"ranger"})


@pytest.mark.parametrize(
    ("sheet", "reason"),
    [
        ("slots\n10", "no column headed “name”"),
        ("name\n", "lists nobody"),
        ("name,slots\nTam,ten", "row 2, “Inventory slots” must be a whole number.* not 'ten'"),
        ("name,slots\nTam,0", "“Inventory slots” must be a whole number from 1 to 10,000, not 0"),
        ("name,slots,filled\nTam,4,5", "cannot fill 5 of 4"),
        ("name\nTam\ntam", "a second time"),
        pytest.param("name\n" + "\n".join(map(str, range(101))), "more than 100", id="crowd"),
    ],
)
def test_a_bad_party_is_refused_with_the_reason(sheet, reason):
    with pytest.raises(InputError, match=reason):
        party(sheet)
