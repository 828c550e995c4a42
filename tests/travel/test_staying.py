"""Camps, waits and activities: what interrupts them, and what makes a rest (C3, B6)."""

import pytest
from msgspec.structs import replace

from hexmarch.play.orders.encounter import EndEncounter, ShowEncounter, StartEncounter
from hexmarch.play.orders.expedition import Remind, SetDate
from hexmarch.play.orders.rounds import PlayRounds
from hexmarch.play.orders.supplies import Forage
from hexmarch.play.orders.wandering import DismissEncounter, RollEncounter
from hexmarch.play.orders.whereabouts import DeclareFound, DeclareLost, PlaceParty
from tests.support import HOUR, MIRA, all_of

WORN = (replace(MIRA, filled=2, fatigue=1),)


def fatigue(campaign):
    return campaign.status().party[0].fatigue


def players_story(campaign):
    return [entry.text for _, entry in campaign.journal(player=True)]


@pytest.mark.parametrize("time", ["00:20", "05:00"])
def test_a_camp_that_is_interrupted_still_ends_at_dawn(begin, time):
    campaign = begin("pp", party=WORN, parts=["encounters"], seed=4)
    campaign.wait("8h")
    campaign.order(Remind("Wolves howl", time=time))
    stopped = campaign.camp().status
    assert (stopped.time, stopped.camp_until) == (time, "06:00")
    assert stopped.interrupted.order == {"type": "camp", "hours": None}
    campaign.order(RollEncounter())
    campaign.order(DismissEncounter())

    woken = campaign.camp().status

    assert (woken.day, woken.time, woken.interrupted, fatigue(campaign)) == (2, "06:00", None, 0)
    assert not any("cut short" in line for line in players_story(campaign))


def test_a_party_that_learns_where_it_is_in_the_night_still_wakes_at_dawn(begin):
    campaign = begin("ppp")
    campaign.order(DeclareLost("0301"))
    campaign.order(Remind("A pedlar", time="05:00"))
    campaign.camp()
    campaign.order(DeclareFound())
    assert campaign.camp().status.elapsed_s == 24 * HOUR


def test_a_camp_follows_a_dawn_that_a_change_of_date_has_moved(begin):
    campaign = begin("pp", parts=["calendar"])
    campaign.order(Remind("Wolves howl", time="00:20"))
    campaign.camp()
    campaign.order(SetDate("10 Deepfrost"))
    woken = campaign.camp().status
    assert (woken.day, woken.time) == (2, "08:00")


def test_a_hunt_is_not_finished_in_another_hex(begin):
    campaign = begin("ff", parts=["supplies"])
    campaign.order(Remind("A horn", after="230m"))
    campaign.order(Forage("hunt"))
    assert campaign.order(PlaceParty("0201")).status.interrupted is None


def test_a_hunt_that_is_interrupted_takes_only_the_time_that_was_left(begin):
    campaign = begin("ff", parts=["supplies"])
    campaign.order(Remind("A horn", after="230m"))
    assert campaign.order(Forage("hunt")).status.interrupted.left_s == 600

    outcome = campaign.order(Forage("hunt"), rolls=["pass"])

    assert outcome.status.elapsed_s == 4 * HOUR
    assert any(entry.text.startswith("Mira finds") for entry in outcome.entries)


def test_a_chart_that_is_interrupted_takes_only_the_time_that_was_left(begin):
    campaign = begin("pp")
    campaign.explore(rolls=["pass"])
    campaign.order(Remind("A horn", after="50m"))
    campaign.chart()
    assert campaign.chart(rolls=["pass"]).status.elapsed_s == 5 * HOUR
    assert campaign.hex("0101").mapped


def test_another_order_cuts_the_interrupted_one_short(begin):
    campaign = begin("pp")
    campaign.order(Remind("A horn", after="1h"))
    campaign.wait("3h")
    campaign.travel("0201", rolls=["pass"])
    assert "The wait is cut short after 1 h." in players_story(campaign)
    assert campaign.wait("3h").status.elapsed_s == 6 * HOUR


def test_undo_brings_an_interrupted_stay_back(begin):
    campaign = begin("pp")
    campaign.order(Remind("A horn", after="1h"))
    campaign.wait("3h")
    campaign.wait("3h")
    assert campaign.undo().status.interrupted.left_s == 2 * HOUR


@pytest.mark.parametrize("waits", [["1 day"], ["14h", "10h"], ["17h", "1 day"], ["1 watch"] * 6])
def test_waiting_the_night_out_is_a_rest(begin, waits):
    campaign = begin("pp", party=WORN)
    for wait in waits:
        campaign.wait(wait)
    assert fatigue(campaign) == 0


def test_waiting_by_day_is_no_rest(begin):
    campaign = begin("pp", party=WORN)
    campaign.wait("14h")
    assert fatigue(campaign) == 1


def test_a_pause_in_a_camp_does_not_break_the_rest(begin):
    campaign = begin("pp", party=WORN)
    campaign.camp(4)
    campaign.wait("1h")
    campaign.camp(4)
    assert fatigue(campaign) == 0


def test_moving_breaks_a_rest(begin):
    campaign = begin("pp", party=WORN)
    campaign.camp(4)
    campaign.travel("0201", rolls=["pass"])
    campaign.camp(4)
    assert fatigue(campaign) == 1


@pytest.mark.parametrize(("shown", "left"), [(True, 1), (False, 0)])
def test_rounds_break_a_rest_if_the_players_know_of_them(begin, shown, left):
    campaign = begin(all_of("p"), party=WORN, start="0505")
    campaign.camp(4)
    for order in (StartEncounter(), *[ShowEncounter()] * shown, PlayRounds(1), EndEncounter()):
        campaign.order(order)
    campaign.camp(4)
    assert fatigue(campaign) == left


def test_the_status_says_how_long_a_camp_would_last(begin):
    status = begin("pp").status()
    assert (status.camp_s, status.camp_until) == (24 * HOUR, "06:00")


def test_a_day_of_rest_eases_exhaustion_as_it_ends(begin):
    campaign = begin("pp", rules="three-mile", party=[replace(MIRA, exhaustion=1)])
    eased = next(entry for entry in campaign.camp().entries if entry.kind == "rest")
    assert (eased.day, eased.time) == (2, "06:00")
