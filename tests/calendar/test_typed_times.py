"""Dates, durations and calendars as GMs type them."""

import pytest

from hexmarch import InputError
from hexmarch.play.orders.activities import Undertake
from hexmarch.play.orders.expedition import EditCalendar, OverruleWeather, Remind, SetDate
from hexmarch.play.orders.time import Wait
from hexmarch.rules.calendar.lists import Lists
from tests.support import HOUR

DAY = 24 * HOUR


@pytest.fixture
def campaign(begin):
    return begin("pp", parts=["calendar"])


def today(campaign):
    return campaign.expedition.report().calendar


@pytest.mark.parametrize(
    ("typed", "seconds"),
    [
        ("2h 30m", 9000),
        ("2h30m", 9000),
        ("1d 6h", 30 * HOUR),
        ("an hour and 10 minutes", 4200),
        ("half an hour", 1800),
        ("an hour and a half", 5400),
        ("two days", 2 * DAY),
        ("1 week", 7 * DAY),
        ("a fortnight", 14 * DAY),
        ("1 month", 30 * DAY),
        ("1.5 months", 45 * DAY),
        ("in 2 years", 720 * DAY),
        ("1d6 hours", 4 * HOUR),
        ("d6+1 days", 5 * DAY),
        ("1d4 x 10 minutes", 2400),
    ],
)
def test_a_delay_is_understood_and_its_dice_are_rolled(campaign, typed, seconds):
    campaign.order(Remind("Look up", after=typed), rolls=[4])
    assert campaign.expedition.reminders()[0].at_s == seconds


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("1d6h", "two ways"), ("1d6", "not a duration"), ("h", "not a duration"), ("3", "1d6 days")],
)
def test_a_delay_that_is_in_doubt_is_refused(campaign, typed, cause):
    with pytest.raises(InputError, match=cause):
        campaign.order(Remind("Look up", after=typed))


def test_a_search_of_so_many_ticks_rolls_them(campaign):
    assert campaign.order(Undertake("searching", "1d4 ticks"), rolls=[3]).status.elapsed_s == 1800


def test_a_rolled_wait_that_is_interrupted_is_not_rolled_again(campaign):
    campaign.order(Remind("Look up", after="1h"))
    campaign.order(Wait("1d6 hours"), rolls=[5])
    outcome = campaign.order(Wait("1d6 hours"), rolls=[2])
    assert (outcome.status.elapsed_s, outcome.unused_rolls) == (5 * HOUR, (2,))


def test_the_editor_takes_fall_festivals_leap_days_and_an_era(campaign):
    months = "Frost 30 winter then spring from 20\nMidsummer\nLeaf 28 fall leap 29"
    campaign.order(EditCalendar(Lists(months, years="leap every 4 years, era DR")))
    for typed, shown, season in [
        ("3rd of Frost 1492 DR", "3 Frost 1492 DR", "winter"),
        ("the 20th of frost", "20 Frost 1492 DR", "spring"),
        ("Midsummer", "Midsummer 1492 DR", "spring"),
        ("Leaf 29, 1496", "29 Leaf 1496 DR", "autumn"),
    ]:
        campaign.order(SetDate(typed))
        assert (today(campaign).text.endswith(shown), today(campaign).season) == (True, season)
        assert not campaign.order(SetDate(today(campaign).text)).changed
    with pytest.raises(InputError, match="days 1 to 28 in 1493"):
        campaign.order(SetDate("29 Leaf 1493"))
    with pytest.raises(InputError, match="counts years in DR"):
        campaign.order(SetDate("1 Leaf 40 BC"))


def test_a_season_called_fall_has_the_weather_of_autumn(campaign):
    campaign.order(EditCalendar(Lists(seasons="Spring 6 20, Summer 5 21, Fall 7 18, Winter 8 16")))
    campaign.order(SetDate("1 Rust"))
    assert today(campaign).season == "Fall"
    assert campaign.rules.expedition.calendar.seasons["Fall"].like == "autumn"


def test_adding_a_festival_leaves_todays_date_alone(campaign):
    campaign.wait("40 days")
    before, months = today(campaign).text, campaign.expedition.calendar().months
    campaign.order(EditCalendar(Lists(months.replace("Blossom", "Mayday\nBlossom"))))
    assert today(campaign).text == before


def test_coming_weather_fits_a_new_date_but_for_what_the_gm_chose(begin):
    for seed in range(8):
        campaign = begin("pp", parts=["calendar", "weather"], seed=seed)
        campaign.order(SetDate("1 Deepfrost"))
        campaign.order(OverruleWeather("blizzard", ahead=9))
        campaign.order(SetDate("15 Haymaking"))
        coming = campaign.expedition.report().weather.watches
        assert [x.ahead for x in coming if x.weather == "blizzard" and x.ahead] == [9]
