"""Checks, statistics and conditions added to a campaign's rules, changed, and taken out."""

import re

import pytest

from hexmarch import HexmarchError
from hexmarch.errors import UnconfirmedError
from hexmarch.play.orders.house_rules import (
    DeclareCheck,
    DeclareCondition,
    DeclareStatistic,
    RemoveRule,
    RestoreRule,
    SetRules,
    UseRules,
)
from hexmarch.play.orders.party import EditMember
from hexmarch.play.orders.time import Wait
from hexmarch.rules.checks import Condition, Consequence, ResultBand, Routine
from hexmarch.rules.loading import preset, read_rules, to_toml
from tests.support import all_of, state_of

EVENTS = Routine(
    when="watch",
    watches=(2, 4),
    dice="1d6",
    bands={"encounter": ResultBand(1, encounter=True), "omen": ResultBand(2, says="A crow.")},
)
COLD = Routine(
    when="morning",
    who="everyone",
    statistic="strength",
    succeeds="at or under",
    failure=Consequence(gives="chilled"),
)


@pytest.fixture
def wintry(begin):
    campaign = begin(all_of("m"), rules="fifth-edition", start="0505")
    campaign.order(DeclareStatistic(" Strength ", "score"))
    campaign.order(DeclareCondition("chilled", Condition(modifier=-1)))
    campaign.order(DeclareCheck("cold", COLD))
    return campaign


def listed(campaign):
    return {one.name: (one.state, one.summary) for one in campaign.house_rules.declarations()}


def test_a_check_that_is_added_falls_due_until_it_is_removed(begin):
    campaign = begin("p")
    before = state_of(campaign)
    campaign.order(DeclareCheck("Events", EVENTS))
    assert listed(campaign)["events"] == (
        "added",
        "1d6 at the start of Watches 2 and 4. On 1, encounter; on 2, omen.",
    )
    made = [x for x in campaign.order(Wait("1d"), rolls=[2, 6]).entries if x.kind == "check"]
    assert [(x.time, x.text) for x in made] == [
        ("10:00", "Events: omen (2 on 1d6). A crow."),
        ("18:00", "Events: nothing (6 on 1d6)."),
    ]
    campaign.order(RemoveRule("checks", "events"))
    assert not [x for x in campaign.order(Wait("1d")).entries if x.kind == "check"]
    for _ in range(4):
        campaign.undo()
    assert state_of(campaign) == before


@pytest.mark.parametrize("name", ["stops", "amount"])
def test_a_band_may_be_named_as_a_setting_is(begin, name):
    campaign = begin("p")
    check = Routine(when="day", dice="1d6", bands={name: ResultBand(1, says="Rain.")})
    campaign.order(DeclareCheck("rain", check))
    offered = {one.path[3:] for one in campaign.house_rules.settings() if "rain" in one.path[:2]}
    assert {(name, "up_to"), (name, "stops")} <= offered
    assert (name, "amount") not in offered


def test_a_check_uses_her_own_statistic_and_condition(wintry):
    wintry.order(EditMember("Mira", statistics={"strength": 14}))
    status = wintry.order(Wait("25h"), rolls=[14, 15]).status
    assert status.party[0].conditions == {"chilled": 1}
    assert wintry.rules.is_house("checks", "cold", "when")
    assert read_rules(wintry.house_rules.toml().encode(), "ours").checks == {"cold": COLD}


def test_a_save_that_is_made_with_a_score_is_rolled_under_it(wintry):
    wintry.order(SetRules({"strain.ability": "Strength"}))
    assert listed(wintry)["Forced march"] == (
        "changed",
        "1d20 each hour past the day’s hours, needing Strength or less.",
    )


def test_rules_with_no_save_can_be_given_one(begin):
    campaign = begin("p", rules="old-school")
    assert listed(campaign)["Forced march"][1].startswith("There is no save")
    campaign.order(SetRules({"strain.saves": "daily"}))
    assert "needing 10 or more." in listed(campaign)["Forced march"][1]


def test_a_check_can_be_renamed(wintry):
    wintry.order(DeclareCheck("frost", COLD, replacing="cold"))
    assert list(wintry.rules.checks) == ["frost"]


@pytest.mark.parametrize(
    ("order", "sentence"),
    [
        (
            RemoveRule("statistics", "strength"),
            "Strength is still used, under Checks › Cold › Made",
        ),
        (RemoveRule("statistics", "constitution"), "under Past the day’s hours › Made with"),
        (
            RemoveRule("conditions", "chilled"),
            "Chilled is still used, under Checks › Cold › Failure",
        ),
        (DeclareStatistic("might", "score", "strength"), "Strength is still used"),
        (DeclareCheck("Cold", EVENTS), "There is a check called 'cold' already."),
        (DeclareCheck("a.b", EVENTS), "no full stop"),
        (DeclareStatistic("slots"), "a sheet has one so called"),
        (
            DeclareStatistic("constitution", "score", "constitution"),
            "since constitution is a score",
        ),
        (RemoveRule("checks", "heat"), "There is no check called 'heat'. Choose cold."),
        (RestoreRule("checks", "cold"), "These rules came with no check to put back."),
        (SetRules({"strain.ability": "luck"}), "Choose constitution, strength or survival."),
    ],
)
def test_what_makes_no_sense_is_refused_and_changes_nothing(wintry, order, sentence):
    before = state_of(wintry)
    with pytest.raises(HexmarchError, match=re.escape(sentence)):
        wintry.order(order)
    assert state_of(wintry) == before


def test_what_the_rules_came_with_can_be_put_back(begin):
    campaign = begin("p", rules="old-school")
    campaign.order(RemoveRule("checks", "monsters"))
    campaign.order(DeclareCheck("foraging", EVENTS, "foraging"))
    assert [listed(campaign)[x][0] for x in ("monsters", "foraging")] == ["removed", "changed"]
    for name in ("monsters", "foraging"):
        campaign.order(RestoreRule("checks", name))
    assert campaign.rules.checks == preset("old-school").checks


def test_getting_lost_can_be_taken_out_or_put_in(begin):
    campaign = begin(all_of("f"), rules="fifth-edition", start="0505")
    campaign.order(RestoreRule("navigation", "getting lost"))
    assert campaign.preview("N").dc == 12
    campaign.travel("N", rolls=["lost"])
    campaign.order(RemoveRule("navigation", "getting lost"))
    assert campaign.preview("N").dc is None
    campaign.travel("N")


def test_they_hold_under_another_shipped_rule_set_and_are_named_before_a_file_replaces_them(wintry):
    wintry.order(UseRules("three-mile"))
    assert wintry.rules.checks == {"cold": COLD}
    with pytest.raises(UnconfirmedError) as asked:
        wintry.order(UseRules("theirs.toml", to_toml(preset("combined"))))
    assert list(asked.value.losses) == [
        "Your statistic 'strength'",
        "Your condition 'chilled'",
        "Your check 'cold'",
    ]


def test_a_chance_in_six_is_no_dc(begin):
    campaign = begin("p", rules="old-school")
    campaign.order(SetRules({"navigation.conditions_at_most": "1"}))
    labels = {one.name: one.labels[-1] for one in campaign.house_rules.settings()}
    assert labels["terrain.forest.dc"] == "Chance of getting lost, in 6"
    assert (
        labels["night.dc"]
        == labels["weather.fog.dc"]
        == "Added to the chance of getting lost, in 6"
    )
