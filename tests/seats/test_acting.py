"""What a player does from a seat: rolling, moving items and proposing."""

import pytest

from hexmarch import ForbiddenError, InputError
from hexmarch.play.orders.fieldcraft import TrackParty
from hexmarch.play.orders.party import EditMember
from hexmarch.play.orders.supplies import Forage
from hexmarch.play.orders.whereabouts import DeclareLost
from tests.support import all_of, state_of


def items(seat):
    return [item.text for item in seat.view().characters[0].sheet.items]


def proposed(campaign):
    return [player for player, _ in campaign.view()["rows"].get("proposals", ())]


def test_a_die_goes_to_its_own_seat_and_plays_as_the_gms_answer_would(seated, campaign, ann, bo):
    campaign.travel("N", asks="dice")
    die = ann.view().die
    assert (die.who, die.what, die.dice, die.sides) == ("Mira", "Survival", 1, 20)
    assert bo.view().die is None
    with pytest.raises(ForbiddenError, match="not waiting for you"):
        bo.roll([20], die.call)
    ann.roll([17], die.call)
    other = seated()
    other.travel("N", rolls=[17])
    assert campaign.story() == other.story()
    assert ann.view().die is None


def test_a_die_says_what_it_is_for_under_rules_with_no_skill_for_it(begin):
    campaign = begin(all_of("f"), rules="old-school", parts=["supplies"])
    asked = campaign.order(Forage("water"), asks="dice").status.question
    assert asked.call.what == "Water"
    assert campaign.answer(["pass"]).status.question.call.what == "How much is found"


@pytest.mark.parametrize("faces", [[], [0], [21], [1, 6]])
def test_no_face_can_be_given_for_the_secret_die_that_may_follow(campaign, ann, faces):
    campaign.travel("N", asks="dice")
    with pytest.raises(InputError, match="Give 1 face, from 1 to 20"):
        ann.roll(faces)


def test_each_saves_in_turn_and_an_old_answer_is_never_taken_for_a_new_die(campaign, ann, bo):
    while not campaign.travel("N", rolls=["pass"]).status.leg:
        pass
    campaign.travel("N", push=True, asks="dice")
    calls = []
    while question := campaign.status().question:
        seat = {"Mira": ann, "Osk": bo}.get(question.call.who)
        assert [x for x in (ann, bo) if x.view().die] == ([seat] if seat else [])
        if seat:
            calls.append(seat.view().die.call)
            seat.roll([20], calls[-1])
            with pytest.raises(ForbiddenError, match="not waiting for you"):
                seat.roll([1], calls[-1])
        else:
            campaign.answer([20])
    assert len(set(calls)) == len(calls) >= 2


def test_no_secret_die_reaches_a_seat(seated, campaign, ann):
    before = ann.view()
    assert campaign.order(TrackParty("Mira"), asks="dice").status.question
    assert ann.view() == before
    with pytest.raises(ForbiddenError, match="not waiting for you"):
        ann.roll([1])
    old = seated(rules="old-school")
    assert old.travel("N", asks="dice").status.question is None


def test_behind_a_hold_a_seat_is_asked_for_nothing_and_changes_nothing(campaign, ann):
    campaign.hold()
    campaign.travel("N", asks="dice")
    before = state_of(campaign)
    assert ann.view().die is None
    for act in (lambda: ann.roll([9]), lambda: ann.give("Mira", "rope", "Osk")):
        with pytest.raises(ForbiddenError, match="paused"):
            act()
    assert state_of(campaign) == before
    campaign.hold(held=False)
    assert ann.view().die


def test_moving_an_item_is_an_order_that_the_gm_can_undo(campaign, ann, bo):
    ann.give("Mira", "rope", "Osk")
    ann.drop("Mira", "gear", 2)
    assert (items(ann), items(bo)) == (["4 slots of gear"], ["rope", "2 slots of gear"])
    campaign.undo()
    assert campaign.undo().remarks == ("Undone: Osk takes rope from Mira.",)
    assert items(ann) == ["rope", "6 slots of gear"]


def test_only_their_own_items_and_only_if_allowed(campaign, ann, bo):
    with pytest.raises(InputError, match="no character of yours called 'Mira'"):
        bo.give("Mira", "rope", "Osk")
    with pytest.raises(ForbiddenError, match="Sefa has room for 1 more slot"):
        ann.give("Mira", "gear", "Sefa")
    campaign.order(EditMember("Osk", vitality=0, corpus_score=0))
    with pytest.raises(ForbiddenError, match="Osk is down"):
        bo.drop("Osk", "gear")
    campaign.seats.allow_moving_items(False)
    with pytest.raises(ForbiddenError, match="The GM moves"):
        ann.drop("Mira", "rope")


def test_a_move_made_while_a_die_waits_outlasts_the_cancelling_of_that_order(campaign, ann, bo):
    campaign.travel("N", asks="dice")
    die = ann.view().die
    bo.drop("Osk", "gear", 1)
    assert ann.view().die == die
    campaign.undo()
    assert (campaign.status().question, items(bo)) == (None, ["1 slot of gear"])


def test_a_move_that_would_change_a_march_under_way_is_refused_without_a_word_of_it(seated):
    campaign = seated("ppppppppp " * 4 + all_of("f", rows=5), rules="combined")
    campaign.travel("0501", via=["0506"], camp=True, rolls=["pass"], asks="dice")
    assert campaign.status().question
    campaign.seats.assign("Bo", "Sefa")
    with pytest.raises(
        ForbiddenError, match=r"^That cannot be moved just now\. Try again shortly\.$"
    ):
        campaign.seats.of("Bo").drop("Sefa", "gear")


def test_a_proposal_moves_nobody_until_it_is_taken_and_comes_back_on_undo(seated):
    campaign = seated(all_of("p"))
    ann = campaign.seats.of("Ann")
    before = state_of(campaign)
    ann.propose("0504")
    assert (state_of(campaign), proposed(campaign)) == (before, ["Ann"])
    campaign.camp()
    assert campaign.seats.take("Ann", rolls=["pass"], push=True).status.position == "0504"
    assert proposed(campaign) == []
    campaign.travel("0505", rolls=["pass"], push=True)
    assert (campaign.status().position, proposed(campaign)) == ("0505", [])
    campaign.undo(), campaign.undo()
    assert proposed(campaign) == ["Ann"]
    campaign.seats.decline("Ann")
    with pytest.raises(ForbiddenError, match="Ann has proposed nothing"):
        campaign.seats.take("Ann")


def test_a_route_is_taken_by_its_waypoints_and_by_where_the_party_believes_it_is(seated):
    campaign = seated(all_of("p"))
    campaign.order(DeclareLost("0404"))
    campaign.seats.of("Ann").propose("0402", via=["0303"])
    status = campaign.seats.take("Ann", rolls=["pass"] * 9, camp=True).status
    assert (status.believed, status.lost) == ("0402", True)
    assert "0303" in campaign.story(player=True)


def test_a_proposal_is_its_own_partys(campaign, ann, bo):
    ann.propose("0504")
    campaign.parties.split("Scouts", "Mira")
    scouts = campaign.for_party("Scouts")
    assert proposed(campaign) == []
    ann.propose("0506")
    assert (proposed(campaign), proposed(scouts)) == ([], ["Ann"])
    campaign.seats.take("Ann", rolls=["pass"], push=True)
    assert (campaign.status().position, scouts.status().position) == ("0505", "0506")


def test_with_pins_turned_off_nothing_can_be_proposed(campaign, ann):
    campaign.players.allow_pinning(False)
    with pytest.raises(ForbiddenError, match="turned"):
        ann.propose("0504")
