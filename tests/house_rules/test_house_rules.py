"""A house rule has its effect, once, and none goes without being named."""

from fractions import Fraction

import pytest

from hexmarch import InputError
from hexmarch.books import Change, to_json
from hexmarch.errors import UnconfirmedError
from hexmarch.fields import read_json
from hexmarch.play.orders.activities import Undertake
from hexmarch.play.orders.expedition import EditCalendar, SetDate, SetParts
from hexmarch.play.orders.factions import AddFaction, ClaimTerritory
from hexmarch.play.orders.house_rules import ResetRules, SetRules, UseRules
from hexmarch.play.orders.party import EditMember
from hexmarch.play.orders.terrain_kinds import DefineTerrain
from hexmarch.rules import RuleSet
from hexmarch.rules.calendar.lists import Lists
from hexmarch.rules.loading import from_tables, preset, preset_names, to_tables, to_toml
from hexmarch.store.upgrades.activities import ACTIVITIES
from hexmarch.store.upgrades.step import upgraded
from tests.commands import refusal, said
from tests.support import HOUR, state_of


def settings(campaign):
    return {one.name: one for one in campaign.house_rules.settings()}


def told(outcome):
    return [entry.text for entry in outcome.entries]


def test_only_the_measure_that_times_a_hex_is_offered(begin):
    by_speed, by_hours = settings(begin("p")), settings(begin("p", rules="three-mile"))
    assert {"terrain.forest.speed", "roads.speed", "league_metres"} <= by_speed.keys() - by_hours
    assert {"terrain.forest.hours", "roads.hours", "hex_miles"} <= by_hours.keys() - by_speed


@pytest.mark.parametrize("rules", preset_names())
@pytest.mark.parametrize("change", [{"terrain.swamp.hours": "1"}, {"terrain.swamp.speed": "2"}])
def test_a_terrains_hours_and_speed_move_together(begin, rules, change):
    campaign = begin("p s", rules=rules)
    campaign.order(SetRules({"sight": "1"}))
    before = campaign.preview("S").seconds
    campaign.order(SetRules(change))
    assert campaign.preview("S").seconds == before / 4
    campaign.order(SetRules(dict.fromkeys(change)))
    assert campaign.rules.terrain == preset(rules).terrain


def test_changing_one_tiers_width_changes_them_all(begin):
    campaign = begin("p p")
    campaign.order(SetRules({"tiers.operational.metres": "1000"}))
    assert [campaign.rules.tiers[x].metres for x in ("overland", "exploration")] == [4000, 250]


def test_a_setting_that_would_do_nothing_is_refused_with_what_to_change(begin):
    campaign = begin("p")
    campaign.order(SetParts(on=("calendar",)))
    assert "day.dawn" not in settings(campaign)
    with pytest.raises(InputError, match=r"“Day › Hour of dawn” .* each season has its own"):
        campaign.order(SetRules({"day.dawn": "4"}))


def test_a_setting_of_a_part_that_is_off_says_what_it_waits_for(begin):
    campaign, name = begin("p"), "expedition.supplies.meal_hour"
    assert settings(campaign)[name].waits_for == "supplies"
    assert "supplies are turned on" in campaign.order(SetRules({name: "20"})).remarks[0]


def test_edits_are_journalled_by_the_screens_labels(begin):
    campaign = begin("p")
    assert told(campaign.order(SetRules({"terrain.forest.dc": "14"}))) == [
        "House rule: Terrain › Forest › Navigation DC, from 12 to 14."
    ]
    edit = EditMember("Mira", filled=2, traits=frozenset({"guide", "ranger"}))
    assert told(campaign.order(edit)) == [
        "Mira: Slots filled by gear, from 6 to 2; now a ranger; no longer a navigator."
    ]


def test_putting_them_all_back_names_them_first_and_leaves_the_calendar(begin):
    campaign = begin("p")
    campaign.order(SetParts(on=("calendar",)))
    campaign.order(EditCalendar(Lists(months="Wet 40 spring\nDry 50 summer", moons="Luna 20")))
    campaign.order(SetDate("12 Dry 900"))
    calendar = campaign.rules.expedition.calendar
    campaign.order(SetRules({"strain.target": "14"}))
    with pytest.raises(UnconfirmedError) as refused:
        campaign.order(ResetRules())
    assert refused.value.losses == ["Past the day’s hours › Target of the save (14)"]
    campaign.order(ResetRules(force=True))
    assert (campaign.rules.strain.target, campaign.rules.expedition.calendar) == (12, calendar)


def test_house_rules_hold_after_a_switch_and_can_still_be_put_back(begin):
    campaign = begin("p")
    campaign.order(SetRules({"strain.target": "14", "weather.rain.speed": "1/3"}))
    campaign.order(DefineTerrain("forest", colour="#112233"))
    assert "Target of the save (14)" in told(campaign.order(UseRules("three-mile")))[1]
    target = settings(campaign)["strain.target"]
    assert (target.value, target.usual) == ("14", "12")
    campaign.order(UseRules("combined"))
    assert campaign.rules.weather["rain"].speed == Fraction(1, 3)
    assert campaign.rules.terrain["forest"].colour == "#112233"


def test_a_house_rule_with_no_place_in_the_new_rules_is_named_before_it_goes(begin):
    campaign = begin("p")
    campaign.order(SetRules({"navigation.lost_by": "3", "strain.target": "14"}))
    before = state_of(campaign)
    with pytest.raises(UnconfirmedError) as refused:
        campaign.order(UseRules("bleak-forest"))
    assert refused.value.losses == ["Navigation › Lost on failing by (3)"]
    assert state_of(campaign) == before
    assert (
        "Lost on failing by (3)" in told(campaign.order(UseRules("bleak-forest", force=True)))[-1]
    )
    assert campaign.rules.strain.target == 14


@pytest.mark.parametrize("name", ["combined", "ours"])
def test_a_rule_file_names_all_that_it_would_replace(begin, name):
    campaign = begin("p", rules=from_tables(to_tables(preset("combined")) | {"name": name}))
    campaign.order(EditCalendar(Lists(weekdays="Sun, Moon")))
    campaign.order(DefineTerrain("forest", dc=15))
    tables = to_tables(preset("combined"))
    tables["expedition"]["calendar"]["weekdays"] = ["Restday"]
    with pytest.raises(UnconfirmedError) as refused:
        campaign.order(UseRules("theirs.toml", to_toml(from_tables(tables))))
    assert refused.value.losses == [
        "Terrain › Forest › Navigation DC (15)",
        "Your calendar, with today's date",
    ]
    assert campaign.order(UseRules("mine.toml", campaign.house_rules.toml())).changed


def test_a_gms_own_terrain_is_as_slow_after_a_switch_and_she_is_told_its_hours(begin):
    campaign = begin("p")
    campaign.order(DefineTerrain("jungle", like="forest", speed=Fraction(1, 3)))
    assert "Jungle › Hours to cross (6)" in told(campaign.order(UseRules("three-mile")))[1]


@pytest.mark.parametrize("rules", preset_names())
def test_factions_and_activities_need_no_tiers(begin, rules):
    campaign = begin("p p", rules=rules)
    campaign.order(AddFaction("Reavers"))
    assert campaign.order(ClaimTerritory("Reavers", ("0102",))).changed
    assert campaign.order(Undertake("repairs")).status.elapsed_s == HOUR


def test_rules_that_were_saved_without_activities_get_the_house_ones():
    saved = to_tables(preset("three-mile")) | {"house": []}
    del saved["activities"]
    (change,) = upgraded([Change("rules", "", None, to_json(saved))], ACTIVITIES)
    rules = read_json(change.after, RuleSet)
    assert rules.activities == preset("three-mile").activities
    assert rules.is_house("activities", "repairs")


@pytest.mark.parametrize("added", [{"sight": 1}, {"extra_hours": 1}, {}])
def test_the_dice_fall_back_on_the_weather_that_a_campaign_opens_in(begin, added):
    tables = to_tables(preset("three-mile"))
    tables["weather"] = {
        "ash": {"speed": 1, "extra_hours": 0, "dc": 0} | added,
        **tables["weather"],
    }
    seasons = {season: {"hail": 1} for season in ("spring", "summer", "autumn", "winter")}
    tables["expedition"]["weather"]["climates"] = {"temperate": seasons}
    campaign = begin("p", rules=from_tables(tables))
    campaign.order(SetParts(on=("weather",)))
    assert campaign.status().weather == campaign.wait("9d").status.weather == "clear"


@pytest.mark.parametrize("command", [("use", "bleak-forest"), ("reset", "--all")])
def test_a_command_names_what_would_go_and_wants_force(begin, command):
    campaign = begin("p")
    said("rules", "set", campaign.path, "navigation.lost_by=3")
    typed = ("rules", command[0], campaign.path, command[1])
    assert refusal(*typed).endswith("Lost on failing by (3). Add --force to go ahead.\n")
    said(*typed, "--force")
    assert all(one.value == one.usual for one in campaign.house_rules.settings())


@pytest.mark.parametrize("hour", ["7", "18", "21", "24", "3"])
@pytest.mark.parametrize("moved_after", ["1h", "12h 30m", "14h"])
def test_the_party_eats_once_a_day_however_the_meal_is_moved(begin, hour, moved_after):
    campaign = begin("f", parts=["supplies"])
    campaign.wait(moved_after)
    campaign.order(SetRules({"expedition.supplies.meal_hour": hour}))
    campaign.wait(f"{72 * HOUR - 1 - int(campaign.status().elapsed_s)}s")
    meals = [entry for _, entry in campaign.journal() if entry.text.startswith("The party uses")]
    assert [entry.day for entry in meals] == [1, 2, 3]
    assert meals[-1].time == f"{int(hour) % 24:02}:00"


@pytest.mark.parametrize("rules", ["combined", "old-school"])
def test_a_switch_of_rules_says_whose_load_now_stops_the_party(begin, rules):
    campaign = begin("p", rules="fifth-edition")
    said("item", "add", campaign.path, "Mira", "40 anvils (2)")
    assert "Mira cannot move" in said("rules", "use", campaign.path, rules)
    assert "cannot move" not in said("rules", "use", campaign.path, "fifth-edition")
