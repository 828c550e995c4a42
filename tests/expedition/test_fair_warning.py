"""The GM is told what the rules have done, or will do, and what she can do about it."""

import pytest

from hexmarch import Member, words
from hexmarch.errors import ForbiddenError, InputError
from hexmarch.play.encounter.state import Foes
from hexmarch.play.orders.encounter import StartEncounter
from hexmarch.play.orders.fallen import CarryMember, LeaveMember
from hexmarch.play.orders.party import EditMember
from hexmarch.play.orders.supplies import Forage, SetSupplies
from hexmarch.play.orders.whereabouts import PlaceParty
from hexmarch.play.supplies.views import supplies_report
from tests.commands import said
from tests.support import HOUR, MIRA, all_of


def old_school(begin, coins=0, **options):
    ada = Member("Ada", filled=coins, traits=frozenset({"navigator"}))
    return begin(all_of("p", 3, 40), party=[ada], rules="old-school", **options)


def supplies(campaign):
    with campaign.reading() as game:
        return supplies_report(game)


def test_a_find_that_slows_the_party_says_so(begin):
    campaign = old_school(begin, 400, parts=["supplies"])
    campaign.order(SetSupplies({"food": 0, "water": 0, "light": 0}))
    told = [x.text for x in campaign.travel("S", rolls=[6, 1, 6]).entries]
    assert any(x.startswith("The extra load slows the party. Ada sets the pace") for x in told)


def test_a_find_that_slows_nobody_does_not(begin):
    campaign = old_school(begin, parts=["supplies"])
    told = " ".join(x.text for x in campaign.travel("S", rolls=[6, 1, 6]).entries)
    assert "finds 6 rations" in told
    assert "slows" not in told


def test_a_hunt_is_not_offered_once_the_day_is_begun(begin):
    campaign = old_school(begin, parts=["supplies"])
    assert not any(x.refusal for x in supplies(campaign).searches)
    campaign.travel("S", rolls=[6, 6])
    refusals = {x.name: x.refusal for x in supplies(campaign).searches if x.refusal}
    with pytest.raises(ForbiddenError) as refused:
        campaign.order(Forage("hunt"))
    assert refusals == {"hunt": str(refused.value)}


def test_water_is_free_at_a_stream(begin):
    campaign = begin(all_of("p"), start="0505", parts=["supplies", "detail"])
    campaign.zoom("operational")
    with campaign.reading() as game:
        subs = [sub for hex in game.party.position.at(0).neighbours() for sub in hex.children()]
        plains = [x for x in subs if game.world.terrain(x) == "plains"]
        names = {bool(game.world.surface(x).streams): game.name(x) for x in plains}
    for has_stream in (True, False):
        campaign.order(PlaceParty(names[has_stream]))
        assert ("water" in supplies(campaign).free_here) == has_stream


def test_a_route_tells_of_the_seventh_day(begin):
    campaign = old_school(begin, 700)
    assert campaign.plan.route("0113").tires is None
    assert campaign.plan.route("0114").tires == (
        "For want of rest, the party gains a level of weary on day 7."
    )


def test_the_commands_call_weariness_by_its_name(begin):
    file = old_school(begin, 700).path
    assert "weary on day 7" in said("route", file, "0114")
    assert "Weary" in said("forecast", file, "0114", "--trials", "5")


def test_time_on_the_move_is_in_hours_and_minutes():
    worded = [words.hours(x) for x in (40 * 60, 77 * HOUR + 1200, 72 * HOUR - 1)]
    assert worded == ["40 min", "77 h 20 min", "72 h"]


def test_bearings_rolled_in_secret_say_so(begin):
    assert "in secret" in old_school(begin).reorient(anywhere=True).entries[0].text


def test_undo_names_a_step_and_not_the_torch_lit_for_it(begin):
    campaign = begin(all_of("p"), rules="bleak-forest", parts=["supplies"])
    campaign.wait("15h")
    assert "lights a torch" in campaign.travel("S").entries[0].text
    assert campaign.undo().remarks[0].startswith("Undone: The party reaches 0102")


@pytest.mark.parametrize("order", [CarryMember("Mira"), LeaveMember("Mira")])
def test_one_who_is_down_and_alone_needs_another_party(begin, order):
    campaign = begin(all_of("p"), party=[MIRA])
    campaign.order(EditMember("Mira", corpus_score=0))
    with pytest.raises(ForbiddenError, match="Bring another party here and join"):
        campaign.order(order)


@pytest.mark.parametrize("typed", ["banana", "around", "60 cubits"])
def test_a_distance_that_is_none_is_told_of_rolls_and_units(begin, typed):
    with pytest.raises(InputError, match=r"is not a distance\. Give a number or a roll"):
        begin(all_of("p")).order(StartEncounter(foes=(Foes("Wolves"),), distance=typed))
