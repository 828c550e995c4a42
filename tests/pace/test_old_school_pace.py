"""Miles by load, terrain and roads, forced marches and rest (O1, O2, O5)."""

from fractions import Fraction

import pytest

from hexmarch import ForbiddenError, Member
from hexmarch.play.orders.home import SetHome, SetOut, StayHome
from hexmarch.play.orders.house_rules import SetRules
from hexmarch.play.orders.parties import JoinParty, SplitParty
from hexmarch.play.orders.supplies import Forage
from hexmarch.world import Source
from tests.support import HOUR, all_of, world_of

DAY = 24 * HOUR
SURE = [6] * 30


@pytest.fixture
def old(begin):
    def start(*coins, world=None, **options):
        party = [Member(f"Porter {n}", filled=load) for n, load in enumerate(coins or [0], 1)]
        world = world or world_of(all_of("p", 3, 45))
        return begin(world, rules="old-school", party=party, start="0201", **options)

    return start


@pytest.mark.parametrize(
    ("coins", "terrain", "road", "seconds"),
    [
        (400, "plains", False, 2 * HOUR),
        (401, "plains", False, 2 * HOUR + 40 * 60),
        (401, "forest", False, 4 * HOUR),
        (401, "plains", True, HOUR + 46 * 60 + 40),
        (0, "desert", False, 3 * HOUR),
        (0, "hills", False, 3 * HOUR),
        (0, "jungle", False, 4 * HOUR),
        (0, "mountains", False, 4 * HOUR),
        (0, "swamp", False, 4 * HOUR),
        (0, "forest", True, 2 * HOUR),
        (0, "mountains", True, 2 * HOUR + 40 * 60),
    ],
)
def test_the_time_for_a_hex(old, coins, terrain, road, seconds):
    world = world_of(all_of("p"), roads=["0201 0202"] * road)
    world.paint({world.find("0202"): Source.of(terrain)})
    assert old(coins, world=world).travel("S", rolls=SURE).status.elapsed_s == seconds


@pytest.mark.parametrize(
    ("coins", "miles"), [(400, 24), (401, 18), (600, 18), (601, 12), (800, 12), (801, 6), (1600, 6)]
)
def test_the_slowest_sets_the_days_miles(old, coins, miles):
    campaign = old(0, coins)
    assert campaign.status().budget == f"{miles} miles a day"
    assert campaign.travel("0220", rolls=SURE).status.position == f"02{1 + miles // 6:02}"


def test_beyond_the_last_band_nobody_moves(old):
    with pytest.raises(ForbiddenError, match="Porter 2 cannot move: overloaded, 1,601 coins"):
        old(0, 1601).travel("S")


def test_a_step_shows_its_sum(old):
    reasons = [x.text for x in old(401, world=world_of(all_of("f"))).preview("S").reasons]
    assert reasons[0] == "6 miles ÷ (18 miles a day × ⅔ forest) = 4 h"
    assert "Porter 1 sets the pace: lightly laden, 401 coins" in reasons


def test_a_slower_party_makes_more_checks_on_the_same_route(old):
    assert old(601).plan.route("0209").p_lost == 1 - Fraction(5, 6) ** 4


def test_a_forced_march_adds_half_and_no_more(old):
    campaign = old()
    outcome = campaign.travel("0220", push=True, rolls=SURE)
    assert (outcome.status.position, outcome.status.elapsed_s) == ("0207", 12 * HOUR)
    assert not outcome.status.can_push_on
    assert not any(entry.kind == "strain" for _, entry in campaign.journal())
    again = campaign.travel("S", push=True)
    assert again.status.elapsed_s == 12 * HOUR
    assert "allow no more" in again.remarks[0]


def test_the_limit_falls_in_mid_hex(old):
    status = old(401).travel("0220", push=True, rolls=SURE).status
    assert (status.position, status.leg.spent_s) == ("0205", 80 * 60)


def test_the_day_after_a_forced_march_is_rest(old):
    campaign = old(parts=["supplies"])
    campaign.travel("0206", push=True, rolls=SURE)
    status = campaign.camp().status
    assert (status.day, status.day_left_s, status.travelled_today_s) == (2, 0, 0)
    refused = campaign.travel("S", push=True)
    assert refused.status.elapsed_s == DAY
    assert "must rest all today" in refused.remarks[0]
    with pytest.raises(ForbiddenError, match="must rest"):
        campaign.order(Forage("hunt"))
    assert [band.label for band in campaign.plan.reach()] == ["Day 3"]
    campaign.camp()
    assert campaign.travel("S", rolls=SURE).status.position == "0207"


def test_a_full_day_is_no_forced_march(old):
    campaign = old()
    campaign.travel("0205", push=True, rolls=SURE)
    assert campaign.camp().status.day_left_s == 8 * HOUR


def test_a_plan_a_forecast_and_the_journey_all_take_the_days_of_rest(old):
    """Six hexes, rest, six, rest, and one."""
    campaign = old()
    route = campaign.plan.route("0214", push=True)
    assert (route.arrival.after_s, route.p_lost) == (4 * DAY + 2 * HOUR, 1 - Fraction(5, 6) ** 3)
    assert campaign.travel("0214", push=True, camp=True, rolls=SURE).status.elapsed_s == (
        route.arrival.after_s
    )
    campaign.undo()
    campaign.order(SetRules({"terrain.plains.dc": "0", "terrain.forest.dc": "2"}))
    forecast = campaign.plan.forecast("0214", push=True, trials=5)
    assert set(forecast.arrival_s.values()) == {route.arrival.after_s}


def march(campaign, days):
    for _ in range(days):
        campaign.travel("S", rolls=SURE)
        campaign.camp()


def weariness(campaign):
    return [member.conditions.get("weary", 0) for member in campaign.status().party]


def test_a_seventh_day_of_travel_makes_all_weary_until_they_rest(old):
    campaign = old(0, 0)
    march(campaign, 6)
    assert weariness(campaign) == [0, 0]
    assert "6 days without" in campaign.status().rest_due
    campaign.travel("S", rolls=SURE)
    assert weariness(campaign) == [1, 1]
    campaign.camp()
    march(campaign, 2)
    assert weariness(campaign) == [1, 1]
    campaign.camp()
    assert (weariness(campaign), campaign.status().rest_due) == ([0, 0], None)


def test_resting_on_the_seventh_day_starts_the_count_again(old):
    campaign = old()
    march(campaign, 6)
    campaign.camp()
    march(campaign, 6)
    assert weariness(campaign) == [0]


def test_nor_does_going_home_and_setting_out_anew(old):
    campaign = old(0, 0)
    campaign.order(SetHome("0201"))
    for way in "SNSNSN":
        campaign.travel(way, push=True, rolls=SURE)
    campaign.order(StayHome(("Porter 2",)))
    campaign.order(SetOut("Second", ("Porter 2",)))
    status = campaign.for_party("Second").status()
    assert (status.day, status.day_left_s) == (2, 0)


def test_parting_and_joining_does_not_shed_the_rest_that_is_owed(old):
    campaign = old(0, 0)
    campaign.order(SplitParty("Scouts", ("Porter 2",)))
    scouts = campaign.for_party("Scouts")
    for way in "SNSN":
        scouts.travel(way, rolls=SURE)
    for way in "SN":
        scouts.travel(way, push=True, rolls=SURE)
    scouts.camp()
    assert campaign.status().day_left_s == 8 * HOUR
    assert campaign.order(JoinParty("Scouts")).status.day_left_s == 0


@pytest.mark.parametrize(("to", "chance"), [("0225", 0), ("0226", 1)])
def test_a_forecast_gives_the_chance_of_growing_weary(old, to, chance):
    campaign = old()
    campaign.order(SetRules({"terrain.plains.dc": "0"}))
    assert campaign.plan.forecast(to, trials=3).p_strain == chance
