"""Sheets and commands follow the statistics and conditions that a rule set declares."""

import pytest

from hexmarch import Campaign, InputError, Member
from hexmarch.formats import read_party
from hexmarch.play.orders.house_rules import UseRules
from hexmarch.play.orders.inventory import AddItems, GiveItem
from hexmarch.play.orders.party import AddMember, EditMember, ReplaceMembers
from hexmarch.play.party import SAMPLE_PARTY
from tests.commands import refusal, said

OURS = """
[statistics]
strength = "score"
constitution = "score"
"animal lore" = "modifier"
[conditions]
weary = { modifier = -1 }
[strain]
succeeds = "at or under"
target = 0
"""
USUAL = {"animal lore": 0, "cartography": 0, "constitution": 10, "strength": 10, "survival": 0}


@pytest.fixture
def ours(begin, written):
    return begin("p p", rules=written(OURS), party=[Member("Ada", constitution=2)])


def test_a_sheet_that_says_nothing_has_the_usual_figures(ours):
    assert ours.status().party[0].statistics == USUAL


def test_figures_are_edited_by_name_and_outlast_a_reopening(ours):
    edit = EditMember("Ada", constitution=14, statistics={"Strength": 7, "survival": 3})
    assert ours.order(edit).entries[0].text == (
        "Ada: Constitution score, from 10 to 14; Survival modifier, from 0 to 3; "
        "Strength score, from 10 to 7."
    )
    assert not ours.order(edit).changed
    with Campaign.open(ours.path) as again:
        (ada,) = again.status().party
    assert ada.statistics == USUAL | {"constitution": 14, "strength": 7, "survival": 3}
    assert ada.survival == 3


def test_a_score_never_passes_for_a_modifier_under_other_rules(ours):
    ours.order(EditMember("Ada", constitution=14, conditions={"weary": 1}))
    (ada,) = ours.order(UseRules("three-mile")).status.party
    assert (ada.statistics["constitution"], ada.conditions) == (2, {})


def test_a_figure_that_the_rules_lack_is_refused(ours, begin):
    with pytest.raises(InputError, match=r"no statistic called 'luck'\. Choose animal lore"):
        ours.order(AddMember(Member("Bo", statistics={"luck": 1})))
    with pytest.raises(InputError, match="declare no conditions"):
        begin("p").order(EditMember("Mira", conditions={"weary": 1}))


def test_a_party_sheet_has_a_column_for_each(ours, begin, tmp_path):
    (sheet := tmp_path / "in.csv").write_text(
        "Name,Strength score,Constitution,Animal Lore,Survival,Weary\nAda,15,8,+2,1,2\n"
    )
    ours.order(ReplaceMembers(tuple(read_party(sheet, rules=ours.rules).members)))
    (ada,) = ours.status().party
    given = {"strength": 15, "constitution": 8, "animal lore": 2, "survival": 1}
    assert (ada.statistics, ada.conditions) == (USUAL | given, {"weary": 2})
    ours.inventory.save_party(tmp_path / "out.csv")
    assert begin("p", rules=ours.rules, party=tmp_path / "out.csv").status().party[0] == ada


@pytest.mark.parametrize(("conditions", "after"), [({}, {"weary": 2}), ({"weary": 0}, {})])
def test_a_sheet_that_is_silent_on_a_condition_leaves_it(ours, conditions, after):
    ours.order(EditMember("Ada", conditions={"weary": 2}))
    outcome = ours.order(ReplaceMembers((Member("Ada", conditions=conditions),)))
    assert outcome.status.party[0].conditions == after


def test_each_is_an_option_of_the_party_commands(ours):
    said("party", "add", ours.path, "Bo", "--strength", 14, "--constitution", 9, "--survival", 2)
    said("party", "edit", "--animal-lore", -1, ours.path, "Bo", "--weary=1")
    bo = ours.status().party[1]
    given = {"strength": 14, "constitution": 9, "animal lore": -1, "survival": 2}
    assert (bo.statistics, bo.conditions, bo.constitution) == (USUAL | given, {"weary": 1}, 0)
    assert "--animal-lore N" in said("party", "add", ours.path, "--help")
    assert "weary 1" in said("status", ours.path)


def test_a_figure_out_of_range_is_refused_by_its_own_name(ours):
    told = refusal("party", "edit", ours.path, "Ada", "--strength", 999)
    assert "strength” (--strength) must be a whole number from -100 to 100, not 999" in told


def test_the_sample_party_carries_as_much_in_coins_as_in_slots(tmp_path):
    said("new", file := tmp_path / "a.hexmarch", "--rules", "old-school", "--generate", "4x4")
    with Campaign.open(file) as campaign:
        assert [one.carried for one in campaign.status().party] == [500, 600, 300, 500]


def test_a_sheet_that_matches_one_of_the_sample_party_is_taken_as_written(begin):
    campaign = begin("p p", rules="old-school", party=SAMPLE_PARTY[:1])
    assert campaign.status().party[0].carried == 5


def test_a_figure_from_other_rules_is_kept_and_said_to_be_idle(begin, tmp_path):
    campaign = begin("p p", rules="old-school", party=[Member("Ada")])
    assert "no use of Survival" in said("party", "edit", campaign.path, "Ada", "--survival", 2)
    said("party", "save", campaign.path, sheet := tmp_path / "party.csv")
    columns = sheet.read_text("utf-8-sig").splitlines()[0]
    assert columns == "name,coins,survival,exhaustion,weary,traits,travels_light,items"


def test_rules_with_no_load_quote_no_limit_on_supplies(begin):
    path = begin("p p", rules="fifth-edition", party=[Member("Ada")], parts=["supplies"]).path
    said("supplies", "set", path, "food=70", "water=0", "light=0")
    assert "carry any amount" in said("supplies", "show", path)
    assert "/10 slots" not in said("status", path)


@pytest.mark.parametrize("rules", ["fifth-edition", "three-mile"])
def test_rules_with_no_load_neither_show_nor_keep_a_limit_on_items(begin, rules):
    campaign = begin("p p", rules=rules, party=[Member("Ada"), Member("Bo")])
    campaign.order(AddItems("Ada", "anvil (37)"))
    campaign.order(GiveItem("Ada", "anvil", "Bo"))
    campaign.seats.add("Ann", "Bo")
    sheet = campaign.seats.of("Ann").view().characters[0].sheet
    assert sheet.how_full == "37 slots"
    assert "Bo 37 slots anvil" in " ".join(said("item", "list", campaign.path).split())


def test_an_odd_weight_is_refused_in_the_rules_own_unit(begin):
    campaign = begin("p p", rules="old-school", party=[Member("Ada")])
    assert "must be whole coins" in refusal("item", "add", campaign.path, "Ada", "sword (-5)")


def test_fatigue_weighs_nothing(begin):
    campaign = begin("p p", rules="old-school", party=[Member("Ada", filled=400)])
    status = campaign.order(EditMember("Ada", fatigue=2)).status
    assert (status.party[0].carried, status.budget) == (400, "24 miles a day")
