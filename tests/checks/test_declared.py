"""Checks that a rule set declares: their dice, their timing and what comes of them."""

from itertools import product

import icepool
import pytest

from hexmarch import InputError, Member
from hexmarch.play.orders.house_rules import SetRules, UseRules
from hexmarch.play.orders.party import EditMember
from hexmarch.play.orders.time import Camp, Wait
from hexmarch.rules.dice import Throw
from hexmarch.rules.loading import from_tables, preset, to_tables
from tests.support import HOUR, all_of

MORNING = """
[checks.weather]
when = "morning"
target = 15
success = { says = "The sky turns." }
"""
EVENTS = """
[checks.events]
when = "watch"
watches = [2, 4]
dice = "1d6"
bands.encounter = { up_to = 1, encounter = true }
bands.omen = { up_to = 2, says = "An omen.", stops = true }
"""
ROLL_UNDER = """
[statistics]
strength = "score"
[strain]
ability = "strength"
succeeds = "at or under"
target = 0
"""
COLD = """
[conditions]
chilled = { modifier = -2, speed = "1/2", ends = "rest" }
[checks.cold]
when = "hex"
who = "everyone"
statistic = "constitution"
terrain = { tundra = 12 }
failure = { gives = "chilled" }
"""
TWO = (Member("Ada", constitution=3), Member("Bo"))


def made(campaign):
    return [(x.day, x.time) for _, x in campaign.journal() if x.kind == "check"]


@pytest.mark.parametrize(
    ("dice", "succeeds", "edge"),
    list(
        product(["1d6", "2d6+1", "3d6"], ["at or over", "over", "at or under", "under"], [-1, 0, 1])
    ),
)
def test_any_throws_odds_agree_with_an_independent_dice_library(dice, succeeds, edge):
    die = {"1d6": icepool.d6, "2d6+1": 2 @ icepool.d6 + 1, "3d6": 3 @ icepool.d6}[dice]
    if edge:
        die = die.highest(2, 1) if (edge > 0) == succeeds.endswith("over") else die.lowest(2, 1)
    sign = {"at or over": ">=", "over": ">", "at or under": "<=", "under": "<"}[succeeds]
    for target in range(22):
        assert Throw.of(dice, succeeds).chance(1, target, edge) == (die + 1).probability(
            sign, target
        )


def test_a_flat_d20_is_rolled_each_morning_from_the_first(begin, written):
    campaign = begin(all_of("p"), rules=written(MORNING))
    outcome = campaign.order(Wait("2d"), rolls=[14, 15, 3])
    assert made(campaign) == [(1, "06:00"), (2, "06:00"), (3, "06:00")]
    assert outcome.unused_rolls == ()
    assert [x.day for _, x in campaign.journal(player=True) if x.text == "The sky turns."] == [2]


def test_a_morning_is_not_checked_twice_for_a_change_of_rules(begin, written):
    campaign = begin(all_of("p"), rules=written(MORNING))
    campaign.order(SetRules({"checks.weather.target": "10"}))
    assert made(campaign) == []
    campaign.camp()
    campaign.order(SetRules({"checks.weather.target": "12"}))
    campaign.wait("1h")
    assert made(campaign) == [(1, "06:00"), (2, "06:00")]


def test_rules_can_be_left_before_any_of_their_checks_is_made(begin, written):
    campaign = begin(all_of("p"), rules=written(MORNING))
    campaign.order(UseRules("three-mile"), rolls=[])
    campaign.camp()
    assert made(campaign) == []


def test_a_real_die_is_asked_for_when_it_falls_due_and_one_undo_takes_it_back(begin, written):
    campaign = begin(all_of("p"), rules=written(EVENTS))
    status = campaign.order(Camp(), asks="dice").status
    assert (status.time, status.question.text) == ("10:00", "The party: Events on 1d6")
    assert campaign.answer([6]).status.time == "18:00"
    assert campaign.answer([6]).status.day == 2
    assert campaign.undo().status.elapsed_s == 0


@pytest.mark.parametrize(
    ("face", "halted"), [(1, "An encounter."), (2, "Events: omen."), (3, None), (6, None)]
)
def test_a_d6_at_the_start_of_two_watches_goes_by_its_bands(begin, written, seen, face, halted):
    campaign = begin(all_of("p"), rules=written(EVENTS), parts=["encounters"])
    outcome = campaign.order(Wait("1d"), rolls=[6, face])
    assert made(campaign) == [(1, "10:00"), (1, "18:00")]
    assert (outcome.halted, outcome.status.time) == (halted, "18:00" if halted else "06:00")
    assert seen(campaign).encounters.reason.text == (
        "1 in 6 in plains, at the start of Watches 2 and 4"
    )


def test_its_watches_and_bands_are_house_rules(begin, written):
    campaign = begin(all_of("p"), rules=written(EVENTS))
    campaign.order(
        SetRules({"checks.events.watches.1": "3", "checks.events.bands.omen.up_to": "4"})
    )
    outcome = campaign.order(Wait("1d"), rolls=[4])
    assert (outcome.halted, outcome.status.time) == ("Events: omen.", "14:00")


def test_dcs_that_were_meant_for_other_dice_are_refused():
    tables = to_tables(preset("three-mile")) | {"navigation": {"dice": "1d6"}}
    with pytest.raises(
        InputError, match=r"DC” must be one that navigation can .* 1d6 goes from 1 to 6"
    ):
        from_tables(tables)


def test_with_no_tables_an_encounter_is_left_to_the_gm(begin, written):
    campaign = begin(all_of("p"), rules=written(EVENTS))
    assert campaign.order(Wait("1d"), rolls=[1]).halted == "Events: encounter."


def test_a_secret_check_tells_the_players_nothing(begin, written):
    campaign = begin(all_of("p"), rules=written(MORNING + "secret = true"))
    assert campaign.order(Wait("1h"), rolls=[20], asks="dice").status.question is None
    assert made(campaign)
    assert "sky" not in repr(campaign.view())


def test_a_plan_makes_no_check_and_a_forecast_makes_them_all(begin, written):
    campaign = begin(all_of("p"), rules=written(EVENTS), parts=["encounters"], start="0502")
    campaign.order(SetRules({"terrain.plains.dc": "0"}))
    assert campaign.plan.route("0505").arrival.time == "12:00"
    forecast = campaign.plan.forecast("0505", trials=400)
    assert abs(forecast.p_encounter - 1 / 6) < 1.5 * forecast.margins["p_encounter"]
    assert made(campaign) == []


@pytest.mark.parametrize(("face", "levels"), [(13, 0), (14, 1)])
def test_a_save_is_rolled_under_a_score(begin, written, face, levels):
    ada = Member("Ada", statistics={"strength": 13})
    campaign = begin("m m m", rules=written(ROLL_UNDER), party=[ada])
    campaign.travel("S", rolls=["pass"])
    question = campaign.travel("S", push=True, rolls=["pass"], asks="dice").status.question
    assert question.text == "Ada: Strength save on 1d20, needing 13 or less"
    assert campaign.answer([face]).status.party[0].exhaustion == levels


def test_navigation_can_take_two_dice(begin, written):
    campaign = begin(all_of("p"), rules=written('navigation.dice = "2d6"'), start="0505")
    step = campaign.preview("N")
    assert (step.check, step.roller, step.p_arrive) == ("10 or more on 2d6", "Mira +2", 15 / 36)
    question = campaign.travel("N", asks="dice").status.question
    assert (question.dice, question.sides) == (2, 6)
    assert campaign.answer([3, 5]).status.position == "0504"


def test_foul_weather_makes_a_roll_under_harder_too(begin, written):
    campaign = begin(all_of("p"), rules=written('navigation.succeeds = "at or under"'))
    fair = campaign.preview("S").p_arrive
    campaign.weather("fog")
    assert (fair, campaign.preview("S").p_arrive) == (12 / 20, 9 / 20)


def test_a_condition_slows_and_hinders_until_it_ends(begin, written):
    campaign = begin("p t p p", rules=written(COLD), party=TWO)
    status = campaign.travel("S", rolls=["pass", 9, 9]).status
    assert [one.conditions for one in status.party] == [{}, {"chilled": 1}]
    assert campaign.preview("S").seconds == 4 * HOUR
    campaign.order(EditMember("Ada", conditions={"chilled": 2}))
    assert campaign.preview("S").modifier == -4
    assert [one.conditions for one in campaign.camp(8).status.party] == [{"chilled": 1}, {}]


CHECK = '[checks.x]\nwhen = "day"\n'


@pytest.mark.parametrize(
    ("toml", "refusal"),
    [
        ('navigation.statistic = "luck"', "navigation.statistic.*'luck'.*Give cartography, const"),
        ('strain.ability = "luck"', r"strain.ability.*not declared under \[statistics\]"),
        ('strain.penalty = "woe"', "strain.penalty.*Give exhaustion or fatigue"),
        ('statistics.survival = "score"', "outdoor_skill.*be a modifier"),
        ('statistics.constitution = "score"', 'strain.succeeds.*"at or under".*is a score'),
        ('statistics.luck = "skill"', "statistics.luck.*modifier.*score"),
        ('statistics.slots = "score"', "statistics.slots.*another name"),
        ('statistics."STR%" = "score"', "lower-case words"),
        ("conditions.survival = {}", "conditions.survival.*another name"),
        ('navigation.dice = "d6x10"', "navigation.dice.*not multiplied, such as 1d20"),
        ('mapping.dice = "many"', "mapping.dice.*such as 2d6"),
        ('[checks.x]\nwhen = "noon"', "checks.x.when.*morning"),
        (CHECK, "checks.x.bands.*or else what comes of success"),
        (CHECK + "watches = [7]\nsuccess = {}", "checks.x.watches.*from 1 to 6"),
        (CHECK + "target = 3\nbands.a.up_to = 1", "checks.x.target.*left out"),
        (CHECK + "bands.a.up_to = 1\nbands.b.up_to = 1", "different total"),
        (CHECK + 'dice = "2d6"\nbands.a.up_to = 1', "from 2 to 12, as 2d6 does, but a"),
        (CHECK + 'statistic = "survival"\nsuccess = {}', "checks.x.who.*guide, best or everyone"),
        (CHECK + 'who = "best"\nsuccess = {}', "checks.x.statistic.*who is best"),
        (CHECK + "terrain.moor = 1\nsuccess = {}", "checks.x.terrain.*'moor'.*Give desert"),
        (CHECK + 'success.gives = "woe"', "checks.x.success.gives.*Give exhaustion"),
        (CHECK + 'success.finds = "gold"', "checks.x.success.finds.*Give fodder, food"),
    ],
)
def test_rules_that_make_no_sense_are_refused_by_name_with_what_would_do(written, toml, refusal):
    with pytest.raises(InputError, match=f"In ours.toml.*{refusal}"):
        written(toml)


def test_a_flat_check_adds_nothing_and_names_what_came_of_it(begin, written):
    toml = '[checks.trouble]\nwhen = "hex"\ntarget = 12\nsuccess = { encounter = true }'
    entries = begin("p p", rules=written(toml)).travel("S", rolls=["pass", 12]).entries
    assert "Trouble: an encounter (12 against 12)." in [entry.text for entry in entries]


def test_a_banded_check_says_what_each_roll_and_ruling_means(begin, written):
    toml = EVENTS.replace('"watch"', '"hex"').replace("watches = [2, 4]", "")
    campaign = begin("p p", rules=written(toml))
    question = campaign.travel("S", rolls=["pass"], asks="dice").status.question
    bands, rulings = map(str, question.reasons)
    assert bands.startswith("On 1, encounter; on ")
    assert "Fail is the lowest roll" in rulings
    entries = campaign.answer(["pass"]).entries
    assert "Events: nothing (by the GM's ruling)." in [entry.text for entry in entries]
