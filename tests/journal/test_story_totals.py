"""The totals at the end of each story, and the players' story while their screen is held."""

import pytest

from hexmarch.play.orders.places import AddPlace, EditPlace
from hexmarch.play.orders.time import SetWeather
from hexmarch.play.orders.whereabouts import PlaceParty
from tests.support import all_of

EITHER = pytest.mark.parametrize("player", [False, True])


@pytest.fixture
def campaign(begin):
    return begin(all_of("p"), start="0505")


def totals(campaign, player):
    lines = campaign.story(player=player).partition("## Totals\n\n")[2].splitlines()
    return dict(line.removeprefix("- ").split(": ") for line in lines)


@EITHER
def test_days_on_which_nothing_was_written_count(campaign, player):
    campaign.wait("792h")
    assert (campaign.status().day, totals(campaign, player)["Days"]) == (34, "34")


@EITHER
@pytest.mark.parametrize("ending", ["left part paid", "given up", "put elsewhere"])
def test_all_of_a_full_day_counts_as_time_on_the_move(begin, player, ending):
    campaign, hours = begin(all_of("m"), start="0505"), "8 h"
    campaign.order(SetWeather("storm"))
    campaign.travel("N", rolls=["pass"])
    assert campaign.status().position == "0505"
    if ending == "put elsewhere":
        campaign.order(PlaceParty("0505"))
    elif ending == "given up":
        campaign.camp()
        campaign.travel("S", rolls=["pass"])
        hours = "16 h"
    assert totals(campaign, player)["Time on the move"] == hours


@EITHER
def test_a_place_is_one_discovery_however_often_it_is_told_of(campaign, player):
    for hex in ("0504", "0506"):
        campaign.order(AddPlace(hex, "Tower", "tower", "landmark", "It hums, in D. Loudly."))
    campaign.travel("N", rolls=["pass"])
    campaign.order(EditPlace("0504", "Tower", text="It is still."))
    assert totals(campaign, player)["Discoveries"] == "2"


def test_the_players_story_says_that_it_stops_at_the_hold_and_nothing_of_what_followed(
    campaign, tmp_path
):
    notice = "screen is held, so this story stops at day 1, 06:00."
    campaign.hold()
    held = campaign.story(player=True)
    campaign.travel("N", rolls=["pass"])
    campaign.export_story(tmp_path / "ours.html", player=True)
    assert campaign.story(player=True) == held
    assert notice in held
    assert notice in (tmp_path / "ours.html").read_text("utf-8")
    assert "is held" not in campaign.story() + str(campaign.view())
    campaign.hold(False)
    assert "is held" not in campaign.story(player=True)
