"""Loading shows what was understood, and names whatever it replaces or leaves out."""

import pytest

from hexmarch.errors import InputError
from hexmarch.play.orders.wandering import SetTables
from tests.commands import answer, refusal, said

NOTE = (
    "## Grimwold\n1. [Folk]\n2. a bear\n## Folk\n1. a pedlar\n2. a drover\n## Bad\n1. a\n3. b\n4. c"
)


@pytest.fixture
def campaign(begin):
    return begin("pp", parts=["encounters"])


@pytest.fixture
def note(tmp_path):
    (path := tmp_path / "wild.md").write_text(NOTE)
    return path


def entries(campaign, name):
    return [entry.text for entry in campaign.expedition.tables().read(name).entries]


def test_the_command_shows_each_table_and_names_what_it_replaced_and_left_out(campaign, note):
    shown = said("table", "load", campaign.path, note, "--terrain", "grimwold=Forest")
    assert "Grimwold (d2), as forest, in place of the table 'forest'\n  1  [Folk]" in shown
    assert "“Bad” is not loaded. On d4 there is a gap at 2." in shown
    assert "It replaces the table 'forest'." in shown
    assert entries(campaign, "forest") == ["[Folk]", "a bear"]


def test_a_dry_run_saves_nothing(campaign, note):
    found = answer("table", "load", campaign.path, note, "--dry-run", "--skip", "folk")
    assert [table["title"] for table in found["tables"]] == ["Grimwold"]
    assert campaign.expedition.tables().named("Grimwold") is None


@pytest.mark.parametrize(
    ("options", "why"),
    [
        (["--terrain", "forest"], "say which"),
        (["--name", "mine"], "one name will not do"),
        (["--terrain", "Folk=moon"], "no terrain called 'moon'"),
        (["--terrain", "Folk=hills", "--terrain", "Grimwold=hills"], "cannot both be saved"),
    ],
)
def test_a_choice_that_cannot_be_followed_is_refused(campaign, note, options, why):
    assert why in refusal("table", "load", campaign.path, note, *options)


def test_calls_follow_a_table_to_the_terrain_that_it_serves(campaign, note):
    campaign.order(campaign.expedition.read_tables(note).order({"Folk": "plains"}))
    assert entries(campaign, "Grimwold") == ["[plains]", "a bear"]


def test_the_gms_choice_of_terrain_goes_before_a_titles(campaign):
    reading = campaign.expedition.read_tables("a.csv", b"d1,Woods,Town\n1,elves,guards")
    campaign.order(reading.order({"Town": "forest"}))
    assert (entries(campaign, "forest"), entries(campaign, "Woods")) == (["guards"], ["elves"])


def test_columns_of_unknown_meaning_are_joined_and_said_to_be_unless_the_gm_splits_them(campaign):
    sheet = b"d1,Grimwold,Ashmark\n1,elves,guards"
    (joined,) = campaign.expedition.read_tables("a.csv", sheet).tables
    assert joined.remarks == ["The columns “Grimwold” and “Ashmark” are read as one entry."]
    split = campaign.expedition.read_tables("a.csv", sheet, split_columns=True).tables
    assert [table.entries for table in split] == [[("1", "elves")], [("1", "guards")]]


def test_a_loop_or_bad_dice_cost_only_the_table_that_has_them(campaign):
    note = "# A\n- [B]\n- x\n# B\n- [A]\n- y\n# C\n- 999d6 ants\n- z\n# D\n- p\n- q"
    reading = campaign.expedition.read_tables("a.md", note.encode())
    assert [table.title for table in reading.tables] == ["B", "D"]
    assert [sentence[:3] for sentence in reading.left_out] == ["“A”", "“C”"]


def test_the_encoding_can_be_named(campaign, tmp_path):
    (path := tmp_path / "a.txt").write_bytes("1 ёж\n2 уж".encode("koi8-r"))
    said("table", "load", campaign.path, path, "--encoding", "koi8-r")
    assert entries(campaign, "a") == ["ёж", "уж"]


def test_a_table_replaced_under_another_case_is_named(campaign):
    campaign.order(SetTables({"Mine": "bats"}))
    reading = campaign.expedition.read_table("mine ", "rats")
    assert (reading.name, reading.replaces) == ("Mine", True)
    assert "It replaces the table 'Mine'." in said("table", "set", campaign.path, "mine", "rats")
    with pytest.raises(InputError, match="cannot both be saved"):
        campaign.order(SetTables({"Pit": "bats", "pit": "rats"}))
