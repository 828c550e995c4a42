"""Orders that stop for a real die, a ruling, or unassigned terrain."""

import pytest

from hexmarch import Campaign, ForbiddenError, InputError, Member
from hexmarch.play.orders.house_rules import SetRules
from hexmarch.play.orders.legend import AssignTerrain
from hexmarch.play.orders.places import SetNotes
from tests.support import all_of, world_of


def test_a_question_waits_across_a_restart_and_one_undo_takes_back_the_whole_order(begin):
    campaign = begin(all_of("f"), start="0505")
    before = campaign.status()
    question = campaign.travel("N", asks="dice").status.question
    assert (question.dice, question.sides, question.rulings) == (1, 20, ("pass", "fail", "lost"))
    with Campaign.open(campaign.path) as later:
        assert later.status().question == question
        assert later.answer([10]).status.position == "0504"
    assert campaign.undo().status == before
    assert campaign.redo().status.position == "0504"


def test_each_roll_can_come_from_a_different_source(begin):
    campaign = begin("p m p", rules="combined")
    campaign.travel("S", rolls=["pass"])
    campaign.travel("S", push=True, asks="dice")
    assert "Corpus save" in campaign.answer(["pass"]).status.question.text
    assert campaign.answer([20]).status.time == "16:00"
    status = campaign.answer().status
    assert (status.position, status.question) == ("0103", None)


def test_a_later_answer_is_never_taken_for_a_die_already_rolled_in_secret(begin):
    campaign = begin(all_of("p"), start="0509", rules="combined")
    for _ in range(4):
        campaign.travel("N", rolls=["pass"])
    campaign.travel("N", push=True, asks="dice")
    campaign.answer([1])
    campaign.answer([20])
    status = campaign.answer([20]).status
    assert (status.lost, status.party[0].fatigue, status.question) == (True, 0, None)


def test_a_bad_answer_leaves_the_question_waiting(begin):
    campaign = begin("p p")
    waiting = campaign.travel("S", asks="dice").status
    for wrong in ({"rolls": [21]}, {"terrain": "swamp"}):
        with pytest.raises(InputError):
            campaign.answer(**wrong)
    with pytest.raises(ForbiddenError, match="waiting"):
        campaign.camp()
    assert campaign.status() == waiting
    assert campaign.undo().status.question is None


def test_the_campaigns_dice_answer_as_they_would_have_rolled(begin):
    asked, rolled = (begin(all_of("f"), start="0505", seed=7) for _ in range(2))
    asked.travel("N", asks="dice")
    assert asked.answer().entries == rolled.travel("N").entries


def test_unassigned_terrain_is_asked_about_before_it_is_entered(begin):
    campaign = begin("p ? ?")
    assert campaign.travel("S", asks="terrain", rolls=[20]).status.question.source == "fin"
    status = campaign.answer(terrain="Swamp").status
    assert (status.position, status.terrain) == ("0102", "swamp")
    assert campaign.hex("0103").terrain == "swamp"


def test_with_nobody_to_ask_unassigned_terrain_is_refused_until_the_legend_says(begin):
    campaign = begin("p ?")
    with pytest.raises(ForbiddenError, match="'fin'"):
        campaign.travel("S")
    campaign.order(AssignTerrain({"FIN": "hills"}))
    assert campaign.travel("S", rolls=[20]).status.terrain == "hills"


def test_one_face_for_a_roll_of_two_dice_asks_for_the_other(begin):
    campaign = begin(all_of("p"), start="0505", party=(Member("Mira", fatigue=1),))
    campaign.order(SetRules({"strain.checks_hindered_at": "1"}))
    assert campaign.travel("N", asks="dice").status.question.dice == 2
    question = campaign.answer([19]).status.question
    assert (question.dice, question.rulings) == (1, ())
    assert "You rolled 19" in question.text
    told = " ".join(entry.text for entry in campaign.answer([18]).entries)
    assert "(of 19 and 18)" in told


def test_a_dc_that_is_given_for_reorienting_is_rolled_against_even_on_a_road(begin):
    campaign = begin(world_of("ppp\nppp", roads=["0101 0102"]))
    assert "no need to roll" in campaign.reorient().entries[-1].text
    assert "fails to take" in campaign.reorient(dc=25, rolls=[3]).entries[-1].text


def test_prep_goes_on_while_a_terrain_is_asked_for(begin):
    campaign = begin(world_of("pp ?p"))
    question = campaign.travel("S", asks="terrain").status.question
    assert campaign.order(SetNotes("0201", "Later.")).status.question == question
    campaign.answer(terrain="plains", rolls=["pass"])
    assert campaign.hex("0201").notes == "Later."
