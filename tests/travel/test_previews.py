"""A preview says what the order will then do."""

import pytest
from msgspec.structs import replace

from hexmarch.plan.journey import Journey
from hexmarch.play.orders.expedition import Remind
from hexmarch.play.orders.whereabouts import PlaceParty
from hexmarch.play.party import Manner
from tests.support import HOUR, MIRA, all_of, world_of


@pytest.mark.parametrize("rules", ["combined", "three-mile", "bleak-forest", "fifth-edition"])
def test_exploring_takes_the_time_that_was_previewed(begin, rules):
    campaign = begin(all_of("p"), rules=rules)
    seconds = campaign.preview_explore().seconds
    assert campaign.explore(rolls=["pass"]).status.elapsed_s == seconds


def test_a_preview_of_exploring_gives_the_odds_and_what_is_left_to_pay(begin):
    campaign = begin(all_of("m"), rules="three-mile")
    before = campaign.preview_explore()
    assert (before.dc, before.guide, before.p_arrive, before.p_lost) == (14, "Mira", 0.45, 0.35)
    assert (before.seconds, before.left_s) == (16 * HOUR, None)
    campaign.explore(rolls=["pass"])
    assert campaign.preview_explore().left_s == 8 * HOUR


def test_a_preview_of_exploring_asks_nothing_about_unassigned_terrain(begin):
    assert "not assigned" in begin("?p").preview_explore().warning


def test_a_preview_of_charting_gives_the_refusal_or_the_time_and_the_dc(begin):
    campaign = begin(all_of("p"))
    assert "must be explored" in campaign.preview_chart().refusal
    campaign.explore(rolls=["pass"])
    chart = campaign.preview_chart()
    assert (chart.refusal, chart.warning) == (None, None)
    assert (chart.seconds, chart.dc, chart.p_arrive) == (HOUR, 12, 0.45)


def test_the_gm_is_warned_when_a_lost_party_would_chart_the_wrong_hex(begin):
    campaign = begin(all_of("p"))
    campaign.explore(rolls=["pass"])
    campaign.order(PlaceParty("0505", unawares=True))
    chart = campaign.preview_chart()
    assert (chart.hex, chart.true_hex) == ("0101", "0505")
    assert "worthless" in chart.warning


def test_time_paid_on_a_road_is_not_previewed_as_paid_off_it(begin):
    world = world_of("p p m", roads=["0101 0102 0103"])
    campaign = begin(world, rules="three-mile")
    campaign.explore(rolls=["pass"])
    campaign.travel("S")
    assert campaign.travel("S").status.leg.left_s == HOUR
    assert campaign.preview("S").left_s == HOUR
    assert campaign.preview("S", Manner(off_road=True)).left_s is None


def test_the_time_left_on_a_step_follows_the_weather(begin):
    campaign = begin("ph", party=[replace(MIRA, filled=1)])
    campaign.weather("storm")
    campaign.order(Remind("A lull", after="288m"))
    campaign.travel("0201", rolls=["pass"])

    status, preview = campaign.weather("clear").status, campaign.preview("0201")

    assert status.leg.left_s == preview.left_s == 48 * 60
    assert (preview.dc, preview.p_lost) == (None, None)
    assert campaign.plan.preview(Journey("0201")).travel_s == 48 * 60
    assert campaign.travel("0201").status.elapsed_s == (288 + 48) * 60
