"""Supplies are somebody's: they stay put, and are all accounted for."""

import pytest
from msgspec.structs import replace

from hexmarch import ForbiddenError, Member
from hexmarch.play.orders.fallen import LeaveMember
from hexmarch.play.orders.home import AddToRoster, TakeAlong
from hexmarch.play.orders.house_rules import UseRules
from hexmarch.play.orders.inventory import AddItems, GiveItem, Lighten, TakeItem
from hexmarch.play.orders.mounts import BuyMount, CollectMounts, LeaveMounts, Ride
from hexmarch.play.orders.parties import JoinParty, SplitParty
from hexmarch.play.orders.party import AddMember, EditMember, RemoveMember, ReplaceMembers
from hexmarch.play.orders.supplies import Forage, LeaveCache, PlaceCache, SetSupplies, ShareOut
from hexmarch.play.party import SAMPLE_PARTY
from hexmarch.rules.loading import from_tables, to_tables, to_toml
from tests.supplies.conftest import SCOUT
from tests.support import all_of


@pytest.fixture
def four(packed, house):
    rules = house({"foraging.hunt.yields": "1d100"})
    return lambda world="ff", **stock: packed(world, rules, SAMPLE_PARTY, **stock)


def slots(status):
    return [one.carried - one.filled for one in (*status.party, *status.carriers)]


def test_a_number_that_the_gm_types_is_what_the_party_then_has(four, carried):
    campaign = four(food=3)
    campaign.camp()
    for units in (1, 2, 3, 4, 5, 20):
        campaign.order(SetSupplies({"food": units}))
        assert carried(campaign) == {"food": units}
    campaign.travel("0201")
    assert carried(campaign) == {"food": 20}


@pytest.mark.parametrize(("nights", "left"), [(1, 38), (2, 34)])
def test_those_who_went_short_eat_what_they_missed_and_no_more(four, carried, nights, left):
    campaign = four(food=3)
    for _ in range(nights):
        campaign.camp()
    told = " ".join(x.text for x in campaign.order(Forage("hunt"), rolls=["pass", 39]).entries)
    assert carried(campaign) == {"food": left}
    assert f"uses {39 - left} ration" in told
    campaign.order(Forage("hunt"), rolls=["pass", 2])
    assert carried(campaign) == {"food": left + 2}


@pytest.mark.parametrize(
    ("orders", "eaten"),
    [
        ([RemoveMember("Osk")], 6),
        ([ReplaceMembers((*SAMPLE_PARTY[:2], Member("Tam")))], 4),
        ([EditMember("Osk", corpus_score=0), LeaveMember("Osk")], 6),
        ([AddMember(Member("Tam")), RemoveMember("Tam")], 8),
    ],
)
def test_nobody_makes_up_for_what_one_who_has_gone_missed(four, carried, orders, eaten):
    campaign = four(food=0)
    campaign.camp()
    campaign.camp()
    for order in orders:
        campaign.order(order)
    campaign.order(Forage("hunt"), rolls=["pass", 20])
    assert carried(campaign) == {"food": 20 - eaten}


def test_food_from_a_cache_makes_up_for_a_missed_meal_too(four, carried):
    campaign = four(food=1)
    campaign.camp()
    campaign.order(PlaceCache("0101", {"food": 7}))
    campaign.order(TakeItem("Osk", "rations"))
    assert carried(campaign) == {"food": 4}


def test_supplies_stay_in_a_wagon_that_is_left(four, carried):
    campaign = four()
    campaign.order(BuyMount("wagon"))
    assert slots(campaign.order(SetSupplies({"food": 119, "water": 40})).status) == [0] * 4 + [27]
    status = campaign.order(LeaveMounts()).status
    assert (slots(status), status.speed_kmh, carried(campaign)) == ([0] * 4, 4, {})
    campaign.order(CollectMounts())
    assert carried(campaign) == {"food": 119, "water": 40}


def test_skins_that_were_left_are_not_refilled(four, carried):
    campaign = four("pf", water=40)
    campaign.order(LeaveCache({"water": 32}))
    campaign.camp()
    assert carried(campaign) == {"water": 4}
    campaign.travel("0201")
    assert carried(campaign) == {"water": 8}


def test_a_save_failed_on_arriving_at_water_does_not_empty_the_skins_again(packed, carried):
    campaign = packed("ppppf", party=[replace(SCOUT, filled=4)], food=5, water=2)
    campaign.camp()
    campaign.travel("0401")
    status = campaign.travel("0501", push=True, rolls=["pass", "fail"]).status
    assert (status.position, status.party[0].fatigue, carried(campaign)["water"]) == ("0501", 1, 2)


def test_a_horse_is_called_overloaded_only_when_it_is_and_one_order_mends_it(packed):
    campaign = packed(all_of("p"))
    campaign.order(BuyMount("riding horse", "Bess"))
    campaign.order(SetSupplies({"food": 30}))
    outcome = campaign.order(Ride("Mira", "Bess"))
    assert outcome.remarks == ("Bess cannot move: overloaded, 16 of 13 slots.",)
    assert (outcome.status.carriers[0].carried, outcome.status.speed_kmh) == (16, 0)
    with pytest.raises(ForbiddenError, match="overloaded, 16 of 13"):
        campaign.travel("S")
    assert campaign.order(Lighten()).status.speed_kmh == 6


@pytest.mark.parametrize(("food", "stopped"), [(10, False), (15, True)])
def test_a_failed_save_halts_a_horse_only_if_it_has_no_slot_for_the_fatigue(packed, food, stopped):
    campaign = packed(all_of("m"))
    campaign.order(BuyMount("riding horse", "Bess", "Mira"))
    campaign.order(SetSupplies({"food": food}))
    campaign.travel("S")
    outcome = campaign.travel("S", push=True, rolls=["fail", *["pass"] * 9])
    bess = outcome.status.carriers[0]
    is_said = any("overloaded" in entry.text for entry in outcome.entries)
    assert (is_said, bess.carried > bess.slots, not outcome.status.speed_kmh) == (stopped,) * 3


def test_new_supplies_go_where_they_slow_nobody_and_the_gm_can_say_who_carries_what(packed):
    party = [Member(x, filled=n) for x, n in zip("ABCD", (6, 3, 5, 6), strict=True)]
    campaign = packed(party=party, food=5)
    assert slots(campaign.status()) == [0, 0, 1, 0]
    campaign.order(EditMember("B", travels_light=True))
    status = campaign.order(SetSupplies({"food": 30})).status
    assert (slots(status)[1], status.party[1].base_movement) == (0, 12)
    given = slots(campaign.order(GiveItem("C", "food", "B", 5)).status)
    assert slots(campaign.travel("0201").status) == given
    assert slots(campaign.order(ShareOut()).status)[1] == 0


def test_meals_come_first_off_whoever_is_slowest(packed):
    campaign = packed(party=[replace(SCOUT, filled=0), Member("Osk", filled=6)])
    campaign.order(AddItems("Mira", "5 rations"))
    campaign.order(AddItems("Osk", "3 rations of food"))
    party = campaign.camp().status.party
    assert [one.items[0].count for one in party] == [5, 1]
    assert [[x.count for x in one.items] for one in campaign.camp().status.party] == [[4], []]


def test_in_desert_eight_skins_are_a_day_for_four_on_both_screens(four, seen):
    campaign = four("dd", water=8)
    assert {x.name: x.lasts for x in seen(campaign).supplies.kinds}["water"] == "1 day"
    shown = campaign.view()["parts"]["expedition"]["supplies"]
    assert {x["name"]: x["lasts"] for x in shown}["water"] == "1 day"


def test_parties_that_split_hungry_each_make_up_for_their_own_meals(four, carried):
    campaign = four()
    campaign.camp()
    campaign.order(SplitParty("Scouts", ("Mira",)))
    for name, left in (("Scouts", 9), ("Main party", 7)):
        party = campaign.for_party(name)
        party.order(Forage("hunt"), rolls=["pass", 10])
        assert carried(party) == {"food": left}


def test_parties_that_join_hungry_make_up_for_the_meals_of_both(four, carried):
    campaign = four()
    campaign.order(SplitParty("Scouts", ("Mira",)))
    for name in ("Scouts", "Main party"):
        campaign.for_party(name).camp()
    campaign.for_party("Main party").order(JoinParty("Scouts"))
    campaign.order(Forage("hunt"), rolls=["pass", 10])
    assert carried(campaign) == {"food": 6}


@pytest.mark.parametrize(
    "orders",
    [
        [AddMember(Member("Tam"))],
        [ReplaceMembers((*SAMPLE_PARTY, Member("Tam")))],
        [AddToRoster((Member("Tam"),)), TakeAlong(("Tam",))],
        [BuyMount("donkey", "Tam")],
        [CollectMounts()],
    ],
)
def test_a_newcomer_has_not_starved_on_the_days_before_they_came(four, orders):
    campaign = four()
    campaign.home.set("0101")
    campaign.order(BuyMount("pony", "Bess"))
    campaign.order(BuyMount("pony", "Dobbin"))
    campaign.order(LeaveMounts(("Dobbin",)))
    for _ in range(4):
        campaign.camp()
    for order in orders:
        campaign.order(order)
    status = campaign.camp().status
    worn = {one.name for one in (*status.party, *status.carriers) if one.fatigue}
    assert worn == {"Bess", *(one.name for one in SAMPLE_PARTY)}


def test_a_supply_that_other_rules_lack_is_no_longer_wanted(four):
    campaign = four("pp", food=20)
    campaign.camp()
    tables = to_tables(campaign.rules)
    expedition = tables["expedition"]
    del expedition["supplies"]["kinds"]["water"], expedition["foraging"]["water"]
    for country in expedition["country"].values():
        del country["finds"]["water"]
    campaign.order(UseRules("dry", to_toml(from_tables(tables, "dry")), force=True))
    outcome = campaign.camp()
    assert not [entry for entry in outcome.entries if entry.kind == "want"]
    assert not outcome.remarks
