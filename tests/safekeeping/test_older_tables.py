"""The first release saved some tables that would be refused if pasted. Play goes on with them."""

import pytest
from msgspec.structs import replace

from hexmarch import InputError
from hexmarch.play.orders.house_rules import SetRules
from hexmarch.play.orders.terrain_kinds import DefineTerrain
from hexmarch.play.orders.wandering import RollEncounter, SetTables
from hexmarch.rules.loading import preset
from tests.commands import said

OLDER = {
    "forest": "1-6 Sign: [omen]. Roll again on the plains table",
    "plains": "1-6 Sign: dust. Roll again on the forest table",
    "omen": "a crow",
    "hills": "| d2 | Day | d2 | Night |\n|-|-|-|-|\n| 1 | elk | 1 | owl |\n| 2 | elk | 2 | owl |",
    "swamp": "1 <b></b>\n2 eels",
}


@pytest.fixture
def older(begin):
    rules = preset("combined")
    rules = replace(rules, expedition=replace(rules.expedition, tables=OLDER))
    return begin("f f", rules=rules, parts=["encounters"])


@pytest.mark.parametrize(
    ("table", "met"),
    [
        ("forest", "a crow. Roll again on the plains table"),
        ("hills", ", owl"),
        ("swamp", "The table 'swamp' cannot be used. On d2 there is nothing written at 1"),
    ],
)
def test_each_gives_an_encounter(older, table, met):
    older.order(RollEncounter(table))
    assert older.expedition.report().encounters.waiting.text.endswith(met)


def test_time_passes_until_an_encounter_is_met(older):
    assert older.wait("30 days").halted == "An encounter."


def test_they_stand_in_the_way_of_no_other_change_to_the_rules(older):
    older.order(SetRules({"terrain.forest.dc": "19"}))
    older.order(DefineTerrain("jungle", like="forest"))
    older.order(SetTables({"omen": "an owl"}))
    assert older.rules.terrain["jungle"].dc == 19
    assert older.rules.expedition.tables == OLDER | {"omen": "an owl"}
    with pytest.raises(InputError, match="loop"):
        older.order(SetTables({"omen": "[forest]"}))


def test_the_list_of_tables_names_their_faults(older):
    listed = said("table", "show", older.path)
    assert "forest → plains → forest" in listed
    assert "nothing written at 1" in listed
