from concurrent.futures import ThreadPoolExecutor, wait

import pytest

from hexmarch import Member
from hexmarch.errors import ForbiddenError, InputError
from hexmarch.plan.forecast.job import CancelledError, Job
from hexmarch.play.orders.house_rules import SetRules
from hexmarch.play.orders.revealing import RevealPlace
from hexmarch.play.orders.supplies import SetSupplies
from hexmarch.play.orders.wandering import RollEncounter
from hexmarch.play.orders.whereabouts import PlaceParty
from hexmarch.world import Place
from tests.planning.plain import guide
from tests.support import HOUR, all_of, world_of


def agrees(forecast, key, expected):
    """Within twice the stated margin, which is about four standard errors."""
    return abs(getattr(forecast, key) - expected) <= 2 * forecast.margins[key]


def test_with_nothing_to_go_wrong_every_trial_is_the_plan(begin):
    forecast = begin("p p p p f p", rules="bleak-forest").plan.forecast("0106", trials=30)
    assert (forecast.mean_travel_s, forecast.p_lost, forecast.p_unfinished) == (12 * HOUR, 0, 0)
    assert set(forecast.arrival_s.values()) == {forecast.route.arrival.after_s}
    assert forecast.by_day == [(2, 1)]


@pytest.mark.parametrize("rules", ["combined", "three-mile"])
def test_the_chance_of_getting_lost_is_the_routes_exact_one(begin, rules):
    campaign = begin("pfhp fmpf hpfp pfpd", rules=rules, party=guide(3))
    forecast = campaign.plan.forecast("0404", trials=1000)
    assert 0.3 < forecast.route.p_lost < 0.9
    assert agrees(forecast, "p_lost", forecast.route.p_lost)


def test_wasted_tries_make_a_geometric_wait(begin):
    """Survival +7 fails in forest 4 times in 20, and never by 5."""
    forecast = begin(all_of("f"), party=guide(7)).plan.forecast("0104", trials=1000, deadline=2)
    assert forecast.p_lost == 0
    assert agrees(forecast, "mean_travel_s", 3 * 4 * HOUR / 0.8)
    assert agrees(forecast, "p_deadline", 0.8**3 * (1 + 3 * 0.2))


def test_a_party_lost_with_nothing_to_steer_by_keeps_a_straight_line(begin):
    """It strays north to 0101, and going on south it comes by the goal, unless it strays more."""
    forecast = begin("f f f f f f f", party=guide(3), start="0102").plan.forecast(
        "0103", trials=300
    )
    assert forecast.p_unfinished < forecast.p_lost / 3


def test_in_a_great_forest_a_straight_line_seldom_finds_the_goal(begin):
    campaign = begin(all_of("f", 40, 40), party=guide(3), start="2020")
    forecast = campaign.plan.forecast("2021", trials=200)
    assert forecast.p_lost / 2 < forecast.p_unfinished < forecast.p_lost
    assert sum(spot.share for spot in forecast.lost_in) == pytest.approx(forecast.p_lost)


def test_a_lost_party_makes_for_a_height_that_it_sees(begin):
    """Moved unawares, it ends its route in 1503, far from the goal and beside the only hill."""
    world = world_of(" ".join(["p" * 20] * 2 + ["p" * 15 + "h" + "p" * 4] + ["p" * 20] * 2))
    campaign = begin(world, party=guide(20), start="0302")
    campaign.order(PlaceParty("1502", unawares=True))
    forecast = campaign.plan.forecast("0303", trials=5)
    assert ([spot.name for spot in forecast.lost_in], forecast.p_unfinished) == (["1603"], 0)


def test_a_lost_party_makes_for_the_place_that_it_believes_nearest(begin):
    """It is a hex further east than it believes, so looking for the town it finds the road."""
    world = world_of(all_of("f"), roads=["0602 0702"])
    world.add_place(world.find("0503"), Place("Ashford", "town"))
    campaign = begin(world, party=guide(20), start="0506")
    campaign.order(RevealPlace("0503", "Ashford"))
    campaign.order(PlaceParty("0605", unawares=True))
    assert [spot.name for spot in campaign.plan.forecast("0507", trials=5).lost_in] == ["0602"]


@pytest.mark.parametrize(("town", "goal"), [("0101", "0103"), ("0102", "0104")])
def test_a_town_that_it_has_been_in_sets_right_even_a_party_with_no_navigator(begin, town, goal):
    world = world_of("f f f f")
    world.add_place(world.find(town), Place("Ashford", "town"))
    campaign = begin(world, party=[Member("Tam", 10, 6, survival=3)])
    forecast = campaign.plan.forecast(goal, trials=400)
    assert agrees(forecast, "p_lost", forecast.route.p_lost)
    assert forecast.lost_in[0].name == town


def test_when_no_trial_arrives_the_mean_is_of_them_all(begin):
    """It can only stray back and forth, for the 30 days of its patience."""
    forecast = begin("f f f", party=guide(-20)).plan.forecast("0103", trials=9)
    assert forecast.p_unfinished == 1
    assert forecast.mean_travel_s == pytest.approx(30 * 8 * HOUR, abs=8 * HOUR)


def test_among_hills_it_finds_its_bearings_and_plans_anew(begin):
    forecast = begin(all_of("h"), party=guide(3), start="0505").plan.forecast("0507", trials=200)
    assert forecast.p_lost > 0.3
    assert forecast.p_unfinished == 0


def test_pushing_risks_fatigue_as_the_saves_say(begin):
    """Ten hours of plains: two saves, each failed 11 times in 20."""
    campaign = begin("p p p p p p", rules="bleak-forest")
    camping, pushing = campaign.plan.compare("0106", ["push"], trials=1000)
    assert camping.p_strain == 0
    assert agrees(pushing, "p_strain", 1 - 0.45**2)
    assert (camping.arrival_day["p50"], pushing.arrival_day["p50"]) == (2, 1)


def test_choices_are_compared_side_by_side(begin):
    world = world_of(all_of("f"), roads=["0101 0102 0103 0104 0204 0304 0403 0402 0401"])
    planned, *others = begin(world).plan.compare("0401", trials=100)
    by_label = {one.label: one for one in others}
    assert (
        by_label["Safest route"].p_lost == 0 < by_label["A guide with +4"].p_lost < planned.p_lost
    )
    for label in ("3 slots less each", "A riding horse each"):
        assert by_label[label].route.travel_s < planned.route.travel_s


def test_a_change_that_means_nothing_is_refused_by_name(begin):
    with pytest.raises(ForbiddenError, match="Nobody gets lost"):
        begin("p p p", rules="bleak-forest").plan.compare("0103", ["guide"])


def test_it_changes_nothing_and_says_nothing_of_the_campaigns_dice(begin):
    asked, other_seed, unasked = (begin(all_of("f"), seed=seed) for seed in (1, 2, 1))
    saved = asked.path.read_bytes()
    assert asked.plan.forecast("0404", trials=50) == other_seed.plan.forecast("0404", trials=50)
    assert asked.path.read_bytes() == saved
    assert asked.travel("0404", camp=True).entries == unasked.travel("0404", camp=True).entries


def test_a_party_that_is_lost_already_counts_as_lost(begin):
    campaign = begin(all_of("h"), start="0505")
    campaign.travel("0506", rolls=[1, 1])
    assert campaign.plan.forecast("0508", trials=40).p_lost == 1


def test_encounters_are_counted_and_supplies_run_out(begin):
    campaign = begin(all_of("f", 3, 30), party=guide(20), parts=["encounters", "supplies"])
    forecast = campaign.plan.forecast("0130", trials=30)
    assert forecast.mean_encounters > 1
    assert forecast.p_ran_out["food"] == 1
    assert any("food" in need for need in forecast.route.carry)


def test_other_processes_give_the_very_same_forecast(begin):
    plan = begin(all_of("h")).plan
    assert plan.forecast("0404", trials=60, job=Job(aside=True)) == plan.forecast("0404", trials=60)


def test_a_long_forecast_shows_progress_lets_play_go_on_and_can_be_cancelled(begin):
    campaign, job = begin(all_of("h")), Job(aside=True)
    with ThreadPoolExecutor() as threads:
        playing = threads.submit(campaign.plan.forecast, "0909", trials=100_000, job=job)
        while not job.done and not wait([playing], timeout=0.02).done:
            pass
        assert campaign.camp().changed
        assert 0 < job.done < job.total
        job.cancel()
        with pytest.raises(CancelledError):
            playing.result()


@pytest.mark.parametrize("aside", [False, True])
def test_a_rough_answer_is_the_forecast_of_the_first_trials(begin, aside):
    plan, job = begin(all_of("h")).plan, Job(aside=aside)
    whole = plan.compare("0404", ["guide"], trials=130, deadline=2, job=job)
    first = job.rough[0].trials
    assert first < whole[0].trials == 130
    assert job.rough == plan.compare("0404", ["guide"], trials=first, deadline=2)
    assert job.done == job.total == 260


@pytest.mark.parametrize("options", [{"trials": 0}, {"trials": 10**9}, {"deadline": 0}])
def test_nonsense_is_refused(begin, options):
    with pytest.raises(InputError):
        begin("p p p").plan.forecast("0103", **options)


def test_an_encounter_that_waits_does_not_keep_others_out_of_a_forecast(begin):
    campaign = begin(all_of("s", 3, 12), rules="old-school", parts=["encounters"])
    before = campaign.plan.forecast("0110", trials=10)
    campaign.order(RollEncounter())
    assert campaign.plan.forecast("0110", trials=10).mean_encounters == before.mean_encounters > 0


def test_a_party_part_way_along_a_stray_sets_out_from_where_it_believes_it_is(begin):
    campaign = begin(all_of("p"), start="0505", party=guide(20))
    campaign.travel("S")
    campaign.travel("N")
    campaign.travel("S")
    campaign.zoom("operational")
    campaign.travel("N")
    campaign.travel("S")
    campaign.zoom("overland")
    campaign.travel("N", rolls=["lost", 3])  # The day ends with half of it paid.
    campaign.zoom("operational")
    assert campaign.plan.route("0504").path[0] == "0506/p"
    assert campaign.plan.forecast("0504", trials=1).route.path[0] == "0506/n"


@pytest.mark.parametrize("hour", ["8", "19"])
def test_hunger_is_no_strain_of_the_march_whenever_the_meal_falls(begin, hour):
    campaign = begin(all_of("p", 1, 13), rules="three-mile", party=guide(20), parts=["supplies"])
    campaign.order(SetSupplies({"food": 0, "water": 0}))
    campaign.order(SetRules({"expedition.supplies.meal_hour": hour}))
    assert campaign.plan.forecast("0113", trials=2).p_strain == 0


def test_too_short_a_night_is_a_strain_of_the_march(begin):
    hardy = Member("Ada", survival=30, constitution=30)
    campaign = begin(all_of("p", 1, 15), rules="three-mile", party=[hardy])
    campaign.order(SetRules({"rest.watches": "3"}))
    forecast = campaign.plan.forecast("0115", trials=2, push=True)
    assert forecast.route.tires
    assert forecast.p_strain == 1
