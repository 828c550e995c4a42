"""Reminders keep to their dates, and repeat by the calendar."""

from itertools import pairwise

import pytest

from hexmarch import InputError
from hexmarch.play.orders.expedition import EditCalendar, Remind, SetDate
from hexmarch.rules.calendar.lists import Lists

MONTHS = "Long 31 winter\nShort 28 leap 29\nFair\nMoot 0 leap 1 outside the week\nHigh 31 summer"


@pytest.fixture
def campaign(begin):
    return begin("pp", parts=["calendar"])


@pytest.fixture
def uneven(campaign):
    campaign.order(EditCalendar(Lists(MONTHS, years="leap every 2 years")))
    campaign.order(SetDate("1 Long 401"))
    return campaign


def when(campaign):
    return [one.when for one in campaign.expedition.reminders()]


def rings(campaign, times):
    """The date and time of each of the next few."""
    for _ in range(times):
        while not (outcome := campaign.wait("300 days")).halted:
            pass
        yield campaign.expedition.report().calendar, outcome.status.time


def test_a_reminder_keeps_its_date_when_today_is_corrected(campaign):
    campaign.order(Remind("The rite", on="9 Seedfall"))
    campaign.order(Remind("The poison", after="2 days"))
    campaign.order(SetDate("6 Seedfall"))
    assert when(campaign) == ["day 3 (8 Seedfall), 06:00", "day 4 (9 Seedfall), 06:00"]
    campaign.order(SetDate("1 Seedfall 1492"))
    assert when(campaign)[1] == "day 9 (9 Seedfall), 06:00"


def test_a_reminder_whose_date_is_passed_over_falls_due_at_once(campaign):
    campaign.order(Remind("The rite", on="9 Seedfall"))
    assert campaign.order(SetDate("12 Seedfall")).entries[-1].text == "Reminder: The rite"


def test_a_reminder_keeps_its_date_when_the_months_are_edited(campaign):
    campaign.order(Remind("The rite", on="9 Blossom", time="12:00"))
    months = campaign.expedition.calendar().months.replace("Blossom", "Mayday\nBlossom")
    campaign.order(EditCalendar(Lists(months)))
    assert when(campaign) == ["day 40 (9 Blossom), 12:00"]


def test_todays_date_is_now_unless_its_time_has_gone(campaign):
    assert campaign.order(Remind("Go", on="1 Seedfall")).halted
    campaign.wait("4h")
    with pytest.raises(InputError, match="already come"):
        campaign.order(Remind("Go", on="1 Seedfall", time="07:00"))


def test_a_monthly_reminder_keeps_its_day_across_short_months_and_festivals(uneven):
    uneven.order(Remind("Rent", on="31 Long", every="month"))
    assert [(date.in_year, time) for date, time in rings(uneven, 4)] == [
        ("31 Long", "08:00"),
        ("28 Short", "08:00"),
        ("31 High", "05:00"),
        ("31 Long", "08:00"),
    ]


def test_a_weekly_reminder_keeps_its_weekday_across_festivals(uneven):
    uneven.order(Remind("Market", on="20 Short", time="10:00", every="1 week"))
    assert len({(date.weekday, time) for date, time in rings(uneven, 5)}) == 1


def test_a_yearly_reminder_on_a_leap_festival_comes_only_with_it(uneven):
    uneven.order(Remind("The moot", on="Moot", every="year"))
    assert [date.text for date, _ in rings(uneven, 2)] == ["Moot 402", "Moot 404"]


@pytest.mark.parametrize(("every", "phase"), [("full moon", "full"), ("new Lantern", "new")])
def test_a_reminder_can_come_with_every_full_or_new_moon(campaign, every, phase):
    campaign.order(Remind("Howling", every=every, time="23:00"))
    campaign.order(SetDate("20 Rust"))
    assert {(date.moons[0].phase, time) for date, time in rings(campaign, 4)} == {(phase, "23:00")}


def test_a_reminder_that_repeats_by_a_roll_rolls_each_time(campaign):
    campaign.order(Remind("A patrol", every="1d20 hours"))
    times = [campaign.status().elapsed_s for _ in rings(campaign, 6)]
    assert len({later - earlier for earlier, later in pairwise(times)}) > 1
