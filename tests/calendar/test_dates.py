from collections import Counter
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hexmarch.errors import InputError
from hexmarch.rules.calendar.dates import find_day
from hexmarch.rules.calendar.schema import Calendar, Month, Moon, Opening, Season

CALENDAR = Calendar(
    opens=Opening(year=9, month=2, day=4, weekday=3),
    months=(Month("Long Rain", 10, "wet"), Month("Dust", 5, "dry"), Month("Feast", 1, "dry")),
    seasons={"wet": Season(7, 17), "dry": Season(Fraction(11, 2), 21)},
    weekdays=("One", "Two", "Three"),
)


def test_dates_run_through_months_of_any_length_and_into_the_next_year():
    assert [str(CALENDAR.date(day)) for day in range(1, 5)] == [
        "Three, 4 Dust 9",
        "One, 5 Dust 9",
        "Two, 1 Feast 9",
        "Three, 1 Long Rain 10",
    ]


def test_dawn_and_dusk_follow_the_season():
    assert [CALENDAR.season(day).dawn for day in (3, 4)] == [5.5, 7]


@pytest.mark.parametrize(
    ("typed", "day"),
    [("2 long rain", 5), ("2nd of Long Rain", 5), ("Long Rain 2, 11", 21), ("4 Dust", 17)],
)
def test_a_date_with_no_year_is_the_next_one(typed, day):
    assert find_day(CALENDAR, typed, today=2) == day


@settings(derandomize=True)
@given(st.integers(1, 100_000))
def test_every_date_is_found_again(day):
    date = CALENDAR.date(day)
    assert find_day(CALENDAR, f"{date.day} {date.month.name} {date.year}", today=1) == day


@pytest.mark.parametrize(
    ("typed", "fault"),
    [("6 Dust", "days 1 to 5"), ("3 June", "no month called 'June'"), ("soon", "not a date")],
)
def test_a_date_that_the_calendar_lacks_is_refused(typed, fault):
    with pytest.raises(InputError, match=fault):
        find_day(CALENDAR, typed, today=1)


def test_a_moon_is_full_on_one_day_of_each_cycle_even_if_that_is_not_whole_days():
    moon = Moon("Lantern", Fraction(59, 2), full_on=9)
    phases = Counter(moon.phase(day) for day in range(1, 591))
    assert [phases[name] for name in ("full", "last quarter", "new", "first quarter")] == [20] * 4
    assert [moon.phase(day) for day in (8, 9, 10, 25)] == [
        "waxing gibbous",
        "full",
        "waning gibbous",
        "waxing crescent",
    ]
