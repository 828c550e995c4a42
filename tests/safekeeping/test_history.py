"""Undo, redo, save points, and lines of play that were left behind."""

import pytest

from hexmarch import Campaign, ForbiddenError, InputError, Member
from hexmarch.play.orders.house_rules import SetRules
from hexmarch.play.orders.legend import AssignTerrain
from hexmarch.play.orders.party import AddMember
from tests.support import HOUR, all_of, state_of


def test_undo_and_redo_take_whole_orders_of_every_kind_across_restarts(begin):
    campaign = begin(all_of("f") + " ?", start="0505")
    states = [state_of(campaign)]
    for act in (
        lambda: campaign.travel("N", rolls=[1, 3]),
        lambda: campaign.order(AddMember(Member("Tam"))),
        lambda: campaign.order(SetRules({"day.travel_hours": "6"})),
        lambda: campaign.order(AssignTerrain({"fin": "swamp"})),
        lambda: campaign.travel("N", push=True),
        campaign.camp,
    ):
        act()
        states.append(state_of(campaign))
    for move, expected in ((Campaign.undo, states[-2::-1]), (Campaign.redo, states[1:])):
        for state in expected:
            with Campaign.open(campaign.path) as reopened:
                move(reopened)
            assert state_of(campaign) == state
        with pytest.raises(ForbiddenError, match="nothing to"):
            move(campaign)


def test_undoing_an_order_and_giving_it_again_gives_the_same_roll(begin):
    campaign = begin(all_of("f"), start="0505")
    first = campaign.travel("N")
    campaign.undo()
    assert campaign.travel("N").entries == first.entries


def test_an_order_that_changes_nothing_leaves_nothing_to_undo(begin):
    campaign = begin("p")
    assert not campaign.weather("clear").changed
    assert campaign.undo_and_redo() == (None, None)


def test_what_was_undone_and_then_overwritten_can_be_got_back(begin):
    campaign = begin(all_of("p"))
    campaign.wait("1h")
    campaign.wait("2h")
    lost_line = state_of(campaign)
    campaign.undo()
    campaign.undo()
    campaign.camp()
    new_line = state_of(campaign)
    for expected in (lost_line, new_line):
        (undone,) = campaign.safekeeping.points().undone
        campaign.safekeeping.restore(undone.id)
        assert state_of(campaign) == expected


def test_a_save_point_is_restored_by_name_and_redo_leads_back(begin):
    campaign = begin("p")
    campaign.wait("1h")
    campaign.safekeeping.save("Before the barrow")
    campaign.wait("2h")
    assert campaign.safekeeping.restore("before the barrow").status.elapsed_s == HOUR
    assert campaign.redo().status.elapsed_s == 3 * HOUR
    campaign.safekeeping.forget("Before the barrow")
    assert campaign.safekeeping.points().saved == []


@pytest.mark.parametrize("point", ["nowhere", 99, -1, 2**70])
def test_restoring_what_is_not_there_is_refused(begin, point):
    with pytest.raises(InputError):
        begin("p").safekeeping.restore(point)
