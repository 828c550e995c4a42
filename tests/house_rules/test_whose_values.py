"""Only what the GM set is a house rule, whatever rules the campaign has been through."""

from itertools import permutations

import pytest

from hexmarch.errors import UnconfirmedError
from hexmarch.play.orders.house_rules import ReckonPace, SetRules, UseRules
from hexmarch.rules.loading import preset, read_rules, to_toml
from tests.commands import said


def settings(campaign):
    return {one.name: one for one in campaign.house_rules.settings()}


@pytest.mark.parametrize("tour", [*permutations(("old-school", "combined", "fifth-edition"))])
def test_switching_invents_no_house_rule(begin, tour):
    campaign = begin("p p", rules=tour[0])
    told = [x.text for name in (*tour[1:], tour[0]) for x in campaign.order(UseRules(name)).entries]
    assert not [text for text in told if text.startswith(("House rules", "No longer"))]


def test_a_change_to_a_terrain_that_came_along_is_the_gms(begin):
    campaign = begin("p p", rules="old-school")
    campaign.order(UseRules("combined"))
    campaign.order(SetRules({"terrain.jungle.dc": "17"}))
    with pytest.raises(UnconfirmedError, match=r"Jungle › Navigation DC \(17\)"):
        campaign.order(UseRules("old-school"))


def test_another_pace_comes_with_usual_numbers_to_go_back_to(begin):
    campaign = begin("p p", rules="three-mile")
    campaign.order(ReckonPace("activities"))
    names = [f"terrain.{x}.cost" for x in ("plains", "desert", "forest", "mountains")]
    assert [settings(campaign)[name].value for name in names] == ["1", "2", "2", "3"]
    assert all(one.usual == one.value for one in settings(campaign).values())
    for cost in ("3", None):
        campaign.order(SetRules({"terrain.forest.cost": cost}))
    forest = settings(campaign)["terrain.forest.cost"]
    assert (forest.value, forest.published) == ("2", False)


def test_nothing_in_a_gms_own_rule_set_is_called_published(begin):
    toml = to_toml(preset("old-school")).replace('"old-school"', '"ours"')
    campaign = begin("p p", rules=read_rules(toml.encode(), "ours.toml"))
    assert "published" not in said("rules", "show", campaign.path)


def test_a_converted_figure_has_no_hundredths_unless_they_were_typed(begin):
    campaign, speed = begin("p p", rules="fifth-edition"), "expedition.fieldcraft.tracking.kmh"
    assert settings(campaign)[speed].value == "2.5 mph"
    assert settings(campaign)["expedition.fieldcraft.surprise.farthest_metres"].value == "164 feet"
    campaign.order(SetRules({speed: "2.25 mph"}))
    assert settings(campaign)[speed].value == "2.25 mph"


@pytest.mark.parametrize("rules", ["fifth-edition", "three-mile"])
def test_an_encounters_distance_is_shown_and_rolled_in_round_feet(begin, rules):
    campaign = begin("f f", rules=rules, parts=["encounters"])
    assert settings(campaign)["expedition.country.forest.distance"].value == "2d6×15 feet"
    rolled = campaign.rules.country("forest").metres_off(lambda _: 6)
    assert campaign.rules.measures.distance(rolled) == "180 feet"
