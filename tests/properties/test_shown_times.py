"""What is shown is what happens, when every roll succeeds and the weather is fixed."""

from contextlib import suppress
from random import Random

import pytest

from hexmarch import HexmarchError
from hexmarch.plan.journey import Journey
from hexmarch.play.orders.expedition import Remind
from hexmarch.play.orders.time import Camp
from hexmarch.play.orders.travel import Explore, Travel, Zoom
from hexmarch.play.party import Manner
from tests.properties.expeditions import (
    DIRECTIONS,
    GOALS,
    PASSES,
    dismiss_any_encounter,
    expedition,
    fix_weather,
    see_through,
    some_order,
)

WEATHERS = ["clear", "rain", "fog", "storm"]


def _play_a_little(campaign, luck):
    """Leave the party anywhere in its day, often in mid-hex, and under another sky."""
    with suppress(HexmarchError):
        order = some_order(luck)
        if not isinstance(order, Journey):
            see_through(campaign, order, rolls=PASSES)
    fix_weather(campaign, luck.choice(WEATHERS))


def _time_taken(campaign, order):
    """With what the day had no hours for, as it is then shown."""
    before = campaign.status().elapsed_s
    after = see_through(campaign, order, rolls=PASSES)
    return after.elapsed_s - before + (after.leg.left_s if after.leg else 0)


@pytest.mark.parametrize("seed", range(12))
def test_a_step_takes_the_time_that_is_shown_for_it(tmp_path, seed):
    luck, compared = Random(seed), 0
    with expedition(tmp_path / "a", seed) as campaign:
        for _ in range(20):
            _play_a_little(campaign, luck)
            status, push = campaign.status(), luck.random() < 0.5
            if luck.random() < 0.2:
                shown, order = campaign.preview_explore(push=push), Explore(push)
            else:
                going_on = status.leg and not status.leg.exploring
                to = status.leg.to if going_on else luck.choice(DIRECTIONS)
                shown, order = campaign.preview(to, Manner(push=push)), Travel(to, push)
            if shown.seconds is None or not (status.day_left_s or (push and status.can_push_on)):
                continue
            assert shown.left_s is None or shown.dc is None
            assert _time_taken(campaign, order) == pytest.approx(shown.left_s or shown.seconds)
            compared += 1
    assert compared


@pytest.mark.parametrize("seed", range(12))
def test_the_time_left_on_a_step_is_the_time_that_it_then_takes(tmp_path, seed):
    luck, compared = Random(seed), 0
    with expedition(tmp_path / "a", seed) as campaign:
        for _ in range(8):
            fix_weather(campaign, luck.choice(WEATHERS))
            campaign.order(Remind("Look up", after=f"{luck.randint(5, 55)}m"))
            with suppress(HexmarchError):
                campaign.travel(luck.choice(DIRECTIONS), push=luck.random() < 0.5, rolls=PASSES)
            dismiss_any_encounter(campaign)
            fix_weather(campaign, luck.choice(WEATHERS))
            if (leg := campaign.status().leg) and campaign.status().speed_kmh != 0:
                order = Travel(leg.to, leg.push)
                assert _time_taken(campaign, order) == pytest.approx(leg.left_s)
                compared += 1
            if not campaign.status().day_left_s:
                see_through(campaign, Camp())
    assert compared


@pytest.mark.parametrize("seed", range(10))
def test_what_is_shown_starts_from_where_the_party_has_walked_to(tmp_path, seed):
    luck, tiers = Random(seed), ["overland", "operational", "exploration"]
    with expedition(tmp_path / "a", seed, rules="combined") as campaign:
        fix_weather(campaign, luck.choice(WEATHERS))
        for _ in range(5):
            campaign.zoom(luck.choice(tiers))
            to, status = luck.choice(DIRECTIONS), campaign.status()
            if status.day_left_s < 4 * 3600:
                see_through(campaign, Camp())
            shown = campaign.preview(to)
            if shown.seconds and luck.random() < 0.5:
                assert _time_taken(campaign, Travel(to)) == pytest.approx(
                    shown.left_s or shown.seconds
                )
            elif shown.seconds:
                campaign.order(Remind("Stop", after=f"{int(shown.seconds * luck.random()) + 1}s"))
                campaign.travel(to, rolls=PASSES)
                dismiss_any_encounter(campaign)
        campaign.zoom(luck.choice(tiers[:2]))
        order = Journey(luck.choice(["0806", "1110"]), camp=True)
        plan, began = campaign.plan.preview(order), campaign.status().elapsed_s
        while (status := campaign.status()).here_hex != plan.hexes[-1]:
            see_through(campaign, order, rolls=PASSES)
        assert status.elapsed_s - began == pytest.approx(plan.arrival.after_s)


@pytest.mark.parametrize("seed", range(16))
def test_a_journey_arrives_when_its_plan_says(tmp_path, seed):
    luck = Random(seed)
    with expedition(tmp_path / "a", seed) as campaign:
        for _ in range(3):
            _play_a_little(campaign, luck)
        if campaign.status().tier:
            campaign.order(Zoom("overland"))
        push = luck.random() < 0.5
        order = Journey(luck.choice(GOALS), push=push, camp=not push or luck.random() < 0.5)
        plan, began = campaign.plan.preview(order), campaign.status().elapsed_s
        assert plan.arrival
        while (status := campaign.status()).position != order.to:
            see_through(campaign, order, rolls=PASSES)
        assert status.elapsed_s - began == pytest.approx(plan.arrival.after_s)
        assert (status.day, status.time) == (plan.arrival.day, plan.arrival.time)
