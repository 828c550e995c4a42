import pytest

from hexmarch.errors import InputError
from hexmarch.play.orders.expedition import (
    EditCalendar,
    SetDate,
    SetParts,
)
from hexmarch.rules.calendar.lists import Lists, lists_of, with_lists
from hexmarch.rules.loading import preset


def test_the_date_turns_at_dawn(begin, seen):
    campaign = begin("pp", parts=["calendar"])
    campaign.wait("23h")
    assert seen(campaign).calendar.text == "Hearthday, 1 Seedfall 412"
    campaign.wait("1h")
    assert seen(campaign).calendar.text == "Ploughday, 2 Seedfall 412"


def test_a_winter_night_begins_early_and_its_camp_ends_late(begin):
    campaign = begin("pp", parts=["calendar"])
    campaign.order(SetDate("5 Longnight"))
    assert campaign.wait("10h").status.night
    assert campaign.camp().status.time == "08:00"
    campaign.order(SetParts(off=("calendar",)))
    assert campaign.camp().status.time == "06:00"


def test_setting_the_date_carries_the_weekday_and_the_moon_with_it(begin, seen):
    waited, jumped = begin("pp", parts=["calendar"]), begin("pp", parts=["calendar"])
    waited.wait("8 days")
    assert jumped.order(SetDate("9 Seedfall")).status.elapsed_s == 0
    assert seen(jumped).calendar == seen(waited).calendar
    assert seen(jumped).calendar.moons[0].phase == "full"


def test_a_gm_types_their_own_calendar(begin, seen):
    campaign = begin("pp", parts=["calendar", "weather"])
    lists = Lists(
        months="Long Rain, 40, wet\nMud (2 days)\nDust 50 dry",
        weekdays="Sun, Moon",
        seasons="wet 6:30 17 like spring\ndry 5 19.5 harder 3 barren like summer",
        moons="Io 4 full on day 2, Kos 100",
    )
    campaign.order(EditCalendar(lists))
    campaign.wait("41 days 2h")
    today = seen(campaign).calendar
    assert (today.text, today.season, today.dawn) == ("Moon, 2 Mud 412", "wet", "06:30")
    assert [moon.phase for moon in today.moons] == ["full", "waning crescent"]


def test_the_lists_shown_for_editing_give_the_same_calendar_back():
    calendar = preset("combined").expedition.calendar
    assert with_lists(calendar, lists_of(calendar), calendar.seasons, 1) == calendar


@pytest.mark.parametrize(
    ("lists", "fault"),
    [
        (Lists(months="Thaw"), "Cannot read 'Thaw'"),
        (Lists(months="Thaw 30 monsoon"), "no season called 'monsoon'"),
        (Lists(months="Thaw 0 spring"), "“Months”, number 1"),
        (Lists(months="Thaw 3 spring\nthaw 4"), "a name of its own"),
        (Lists(months="A 3 wet", seasons="wet 6 18"), "no weather for wet"),
        (Lists(seasons="spring 19 6"), "must come before"),
        (Lists(moons="Io 1"), "“Moons”, number 1"),
    ],
)
def test_a_calendar_that_cannot_work_is_refused_by_name(begin, lists, fault):
    with pytest.raises(InputError, match=fault):
        begin("pp", parts=["calendar"]).order(EditCalendar(lists))
