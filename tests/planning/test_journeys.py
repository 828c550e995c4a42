from random import Random

import pytest

from hexmarch import Member
from hexmarch.errors import ForbiddenError, InputError
from hexmarch.plan.journey import Journey
from hexmarch.play.knowledge.chart import Sighting, knowledge_of
from hexmarch.play.orders.expedition import Remind
from hexmarch.rules.loading import preset_names
from hexmarch.world import Place
from tests.planning.plain import guide, random_world
from tests.support import HOUR, all_of, world_of

SURE = guide(20)


def walked(campaign, outcome):
    with campaign.reading() as game:
        return [game.name(x.hex) for x in outcome.entries if x.kind in ("travel", "lost")]


def test_a_journey_stops_at_the_days_end_and_the_same_order_resumes_it(begin):
    campaign = begin("p p p p f p", party=SURE)
    status = campaign.travel("0106").status
    assert (status.position, status.elapsed_s, status.leg.spent_s) == ("0104", 8 * HOUR, 2 * HOUR)
    assert not campaign.travel("0106", rolls=[5]).changed
    campaign.camp()
    status = campaign.travel("0106").status
    assert (status.position, status.day, status.time) == ("0106", 2, "10:00")


@pytest.mark.parametrize("rules", preset_names())
@pytest.mark.parametrize("camps_itself", [True, False])
def test_it_walks_the_route_that_was_shown_and_arrives_when_it_said(begin, rules, camps_itself):
    world = random_world(Random(rules), 14, 14, "ppppfhd")
    campaign = begin(world, rules=rules, party=SURE, start="0303")
    route, path = campaign.plan.route("1413"), ["0303"]
    while campaign.status().position != "1413":
        if not campaign.status().day_left_s:
            campaign.camp()
        path += walked(campaign, campaign.travel("1413", camp=camps_itself))
    assert path == route.path
    assert campaign.status().elapsed_s == route.arrival.after_s


def test_one_undo_takes_back_the_whole_journey(begin):
    campaign = begin(all_of("f"))
    before = campaign.status(), campaign.journal(), campaign.view()
    assert campaign.travel("0909", camp=True).status.day > 3
    campaign.undo()
    assert (campaign.status(), campaign.journal(), campaign.view()) == before


def test_both_journals_sum_up_each_day(begin):
    campaign = begin("p p p p p p p", party=SURE)
    campaign.travel("0107", camp=True)
    for player in (False, True):
        assert [x.text for _, x in campaign.journal(player=player) if x.kind == "day"] == [
            "Day 1: 4 hexes in 8 h, from 0101 to 0105.",
            "Day 2: 2 hexes in 4 h, from 0105 to 0107.",
        ]


def test_it_stops_for_a_discovery(begin):
    world = world_of("p p p p p")
    world.add_place(world.find("0103"), Place("Old Well"))
    campaign = begin(world, party=SURE)
    outcome = campaign.travel("0105", camp=True)
    assert (outcome.status.position, outcome.halted) == ("0103", "The journey stops for Old Well.")
    days = [x.text for x in campaign.travel("0105").entries if x.kind == "day"]
    assert days == ["Day 1: 4 hexes in 8 h, from 0101 to 0105."]


def test_it_stops_for_each_real_die_and_is_still_one_order(begin):
    campaign = begin(all_of("p"), start="0501")
    assert campaign.travel("0504", asks="dice").status.question
    assert [campaign.answer([20]).status.position for _ in range(3)] == ["0502", "0503", "0504"]
    assert campaign.status().question is None
    assert campaign.undo().status.position == "0501"


def test_it_tries_again_after_no_progress(begin):
    status = begin(all_of("p")).travel("0103", rolls=[7, 20, 20]).status
    assert (status.position, status.elapsed_s) == ("0103", 6 * HOUR)


def test_a_lost_party_walks_on_and_only_the_gm_is_told(begin):
    lost, found = (begin(all_of("p", 15, 15), start="0805") for _ in range(2))
    outcome = lost.travel("0811", camp=True, rolls=[1, 2, *[20] * 5])
    found.travel("0811", camp=True, rolls=[20] * 6)
    assert (outcome.status.believed, outcome.status.lost) == ("0811", True)
    assert f"lost in {outcome.status.position}" in outcome.remarks[-1]
    assert lost.view() == found.view()
    assert lost.journal(player=True) == found.journal(player=True)


def test_being_lost_changes_nothing_about_how_the_next_journey_is_planned(begin):
    world = world_of(all_of("p", 15, 15), roads=["1209 1210 1211 1212"])
    lost, found = (begin(world, start="0505") for _ in range(2))
    lost.travel("0506", rolls=[1, 6])
    found.travel("0506", rolls=[20])
    order = Journey("1213", by="safety")
    assert lost.plan.preview(order) == found.plan.preview(order)


def test_a_lost_party_that_faces_a_lake_does_not_try_for_ever(begin):
    campaign = begin("fff fff fff fwf fwf fwf", start="0102")
    outcome = campaign.travel("0106", camp=True, rolls=[1, 3, *[20] * 9])
    assert "the way is impassable" in outcome.halted
    assert outcome.status.day == 2


def test_nor_does_a_guide_who_keeps_failing(begin):
    outcome = begin(all_of("p")).travel("0105", camp=True, rolls=["fail"] * 9)
    assert outcome.halted == "The journey stops after 6 tries with no headway."


def test_unseen_water_refuses_no_order_and_stops_the_party_only_when_it_gets_there(begin):
    outcome = begin("f f f w", party=SURE).travel("0104", camp=True)
    assert (outcome.status.position, outcome.status.time) == ("0103", "10:00")
    assert "water takes a boat. The party goes by its own map." in outcome.remarks[0]


def test_one_step_is_one_step_even_to_the_goal_of_a_stopped_journey(begin):
    campaign = begin(all_of("p"))
    campaign.travel("0106", rolls=[20] * 4)
    campaign.camp()
    outcome = campaign.travel("S", rolls=["fail", 20])
    assert (outcome.status.position, outcome.unused_rolls) == ("0105", (20,))


def test_a_pushed_journey_begins_no_hex_after_the_next_dawn(begin):
    campaign = begin(" ".join("p" * 20), rules="bleak-forest", party=guide(0, corpus=20))
    plan = campaign.plan.preview(Journey("0120", push=True))
    status = campaign.travel("0120", push=True).status
    assert (status.position, status.day, status.time) == ("0113", 2, "06:00")
    assert campaign.travel("0120", push=True).status.elapsed_s == plan.arrival.after_s


def test_movement_in_rounds_uses_the_days_hours_and_brings_saves(begin):
    campaign = begin(all_of("p"), rules="bleak-forest", start="0502")
    campaign.zoom("encounter")
    here = campaign.status().here_hex
    goal = here._replace(r=here.r + 280)
    assert campaign.travel(here._replace(r=here.r + 250)).status.elapsed_s == 8 * HOUR
    assert campaign.travel(goal, push=True, rolls=[1, 20]).status.party[0].fatigue == 1
    with pytest.raises(ForbiddenError, match="cannot move with care"):
        campaign.travel("N", careful=True, mode="run")


def test_exploring_begun_without_marks_stays_unmarked_when_resumed(begin):
    campaign = begin("m m", party=[Member("Mira", filled=6, traits=frozenset({"ranger"}))])
    campaign.explore(marks=False, rolls=[20])
    campaign.camp()
    campaign.explore()
    assert (campaign.hex("0101").explored, campaign.hex("0101").marked) == (True, False)


def test_waypoints_that_have_been_passed_are_not_visited_again(begin):
    campaign = begin(all_of("p"), party=SURE)
    order = Journey("0701", via=("0104",))
    path = walked(campaign, campaign.order(order))
    while campaign.status().position != "0701":
        campaign.camp()
        path += walked(campaign, campaign.order(order))
    assert (path.count("0104"), len(path)) == (1, 9)


def test_by_its_own_map_the_party_heads_for_a_lake_and_goes_round_on_seeing_it(begin):
    picture = "ppppp ppppp ppppp pwwwp ppppp ppppp"
    by_gm, by_itself = (begin(picture, party=SURE, start="0301") for _ in range(2))
    by_gm.order(Journey("0306", camp=True))
    path = walked(by_itself, by_itself.order(Journey("0306", camp=True, player=True)))
    assert (path[:2], path[-1]) == (["0302", "0303"], "0306")
    assert by_itself.status().elapsed_s >= by_gm.status().elapsed_s


def test_a_lake_on_a_false_map_turns_the_party_from_the_gms_route(begin):
    campaign = begin(all_of("f", 7, 6), party=SURE, start="0401")
    with campaign.session.writing() as game:
        for column in range(1, 7):
            lake = Sighting("water", frozenset())
            knowledge_of(game).chart[game.world.find(f"{column}.4")] = lake
        campaign.session.record("A false map.")
    path = []
    while campaign.status().position != "0406" and len(path) < 30:
        path += walked(campaign, campaign.travel("0406"))
        campaign.camp()
    assert ("0704" in path, path[-1]) == (True, "0406")


def test_a_reminder_stops_a_journey_even_in_camp(begin):
    campaign = begin(all_of("p"), party=SURE)
    campaign.order(Remind("The tide turns", after="11h"))
    outcome = campaign.travel("0109", camp=True)
    assert (outcome.status.elapsed_s, bool(outcome.halted)) == (11 * HOUR, True)
    assert campaign.travel("0109", camp=True).status.position == "0109"


def test_pushing_goes_straight_on_as_in_the_worked_case(begin):
    campaign = begin("p p p p p p", rules="bleak-forest")
    status = campaign.travel("0106", push=True, rolls=[1, 20, 20]).status
    assert (status.position, status.elapsed_s) == ("0106", 11 * HOUR + 40 * 60)


def test_a_party_that_both_pushes_and_camps_stops_at_dusk(begin):
    campaign = begin(" ".join("p" * 12), rules="bleak-forest", party=guide(0, corpus=20))
    entries = campaign.travel("0112", push=True, camp=True).entries
    assert [entry.time for entry in entries if entry.kind == "camp"] == ["20:00"]


def test_rounds_are_rounded_up_once_on_the_whole_journey(begin):
    campaign = begin(all_of("p"), start="0505", party=SURE)
    campaign.zoom("encounter")
    here = campaign.status().here_hex
    assert campaign.travel(here._replace(r=here.r + 6)).status.elapsed_s == 6 * 125


def test_unassigned_terrain_at_the_goal_is_asked_about(begin):
    campaign = begin("p p ?", party=SURE)
    assert campaign.travel("0103", asks="terrain").status.question.source == "fin"
    assert campaign.answer(terrain="swamp").status.position == "0103"


def test_a_journey_with_no_route_or_nowhere_to_go_changes_nothing(begin):
    campaign = begin("p w p p")
    revision = campaign.revision
    with pytest.raises(ForbiddenError, match="water takes a boat"):
        campaign.travel("0104")
    with pytest.raises(InputError, match="already in 0101"):
        campaign.travel("0101", camp=True)
    assert campaign.revision == revision
