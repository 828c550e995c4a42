"""Loading the files of Simple Calendar."""

import datetime
import json
from calendar import day_name, month_name, monthrange
from contextlib import suppress
from random import Random

import pytest

from hexmarch import HexmarchError, InputError
from hexmarch.play.orders.expedition import EditCalendar
from tests.calendar.saved_calendars import month, saved_calendar, season
from tests.commands import answer, refusal


@pytest.fixture
def campaign(begin):
    return begin("pp")


def read(campaign, saved, **options):
    return campaign.expedition.read_calendar("saved.json", json.dumps(saved).encode(), **options)


def test_festivals_leap_days_and_the_week_run_as_in_the_file(campaign):
    campaign.wait("3 days")
    campaign.order(read(campaign, saved_calendar()).order())
    calendar = campaign.rules.expedition.calendar
    assert campaign.expedition.report().calendar.text == "Deal, 9 Frost 703 AV"
    assert [str(calendar.date(day)) for day in (5, 6, 7, 16, 17, 48, 49)] == [
        "Elm, 10 Frost 703 AV",
        "Kindling 703 AV",
        "Ash, 1 Bloom 703 AV",
        "Elm, 10 Bloom 703 AV",
        "Ash, 1 Reaping 703 AV",
        "Moot 704 AV",
        "Ash, 1 Reaping 704 AV",
    ]


def test_seasons_begin_in_mid_month_with_their_own_sun_and_the_usual_weather(campaign):
    calendar = read(campaign, saved_calendar()).calendar
    seasons = [calendar.date(day).season for day in (1, 6, 7, 14, 20, 21)]
    assert seasons == ["winter", "winter", "spring", "fall", "fall", "winter"]
    assert (calendar.seasons["fall"].like, calendar.season(1).dawn) == ("autumn", 6.5)
    assert not calendar.season(1).pasture


def test_a_moon_is_new_on_the_day_that_the_file_says(campaign):
    (moon,) = read(campaign, saved_calendar()).calendar.moons
    assert [moon.phase(day) for day in (1, 5)] == ["new", "full"]


def test_a_gregorian_calendar_agrees_with_pythons_own(campaign):
    saved = saved_calendar(
        currentDate={"year": 1895, "month": 2, "day": 27},
        leapYear={"rule": "gregorian"},
        months=[month(month_name[n], *(monthrange(y, n)[1] for y in (1, 4))) for n in range(1, 13)],
        weekdays=[{"name": name} for name in day_name],
        year={"yearZero": 1970, "firstWeekday": 3},
    )
    calendar = read(campaign, saved).calendar
    for days in range(-700, 45_000, 37):
        real = datetime.date(1895, 3, 28) + datetime.timedelta(days)
        assert str(calendar.date(1 + days)) == f"{real:%A}, {real.day} {real:%B %Y}"


def test_what_was_loaded_comes_through_the_editor_unchanged(campaign):
    campaign.order(read(campaign, saved_calendar()).order())
    assert not campaign.order(EditCalendar(campaign.expedition.calendar())).changed


def test_notes_to_come_can_become_reminders_and_the_rest_are_reported(campaign):
    reading = read(campaign, saved_calendar())
    campaign.order(reading.order(notes=True))
    (one,) = campaign.expedition.reminders()
    assert (one.text, one.when, one.repeats) == (
        "Fire night: Bring wood",
        "day 3 (Kindling), 06:30",
        "every year",
    )
    assert any("The old war" in remark for remark in reading.remarks)


def test_an_export_with_several_calendars_names_those_not_read(campaign):
    one = saved_calendar()["calendar"]
    other = one | {"name": "Elven", "id": "e", "months": [month("Song", 99)], "seasons": []}
    export = {"calendars": [one | {"name": "Common"}, other], "notes": {"e": []}}
    assert any("Elven" in remark for remark in read(campaign, export).remarks)
    assert read(campaign, export, name="elven").today.endswith("9 Song 703 AV")


def test_a_damaged_season_costs_only_itself(campaign):
    seasons = [season("Rains", 0, 0), {"name": 7}, season("Never", 40, 0)]
    reading = read(campaign, saved_calendar(seasons=seasons))
    assert list(reading.calendar.seasons) == ["rains"]
    assert all(word in " ".join(reading.remarks) for word in ("number 2", "Never", "Rains"))


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        ({"monthSettings": []}, "Simple Calendar 1"),
        ({"name": "a table"}, "holds no calendar"),
        ([1], "not JSON"),
        (saved_calendar(months=[{"name": "Frost"}]), "damaged, in its months"),
    ],
)
def test_what_is_no_calendar_is_refused_by_its_cause(campaign, saved, cause):
    with pytest.raises(InputError, match=cause):
        read(campaign, saved)


def test_no_mangled_file_is_a_fault_of_our_own(campaign):
    luck, loaded = Random(1), 0
    for _ in range(300):
        part = saved = saved_calendar()
        while isinstance(inner := part[key := luck.choice(_keys(part))], dict | list):
            if luck.random() < 0.15:
                break
            part = inner
        part[key] = luck.choice([None, 0, -1, 1, 999, 10**20, 2.5, "", "x", [], {}, True])
        with suppress(HexmarchError):
            campaign.order(read(campaign, saved).order(notes=luck.random() < 0.2))
            loaded += bool(campaign.expedition.report().calendar)
    assert loaded > 50


def _keys(part):
    return list(part) if isinstance(part, dict) else list(range(len(part)))


def test_the_command_loads_it_and_says_what_it_left_out(campaign, tmp_path):
    (file := tmp_path / "saved.json").write_text(json.dumps(saved_calendar()), "utf-16")
    told = answer("calendar", "load", campaign.path, file)
    assert told["date"] == "Deal, 9 Frost 703 AV"
    assert "With --notes" in told["report"][-1]
    assert "only in leap years" in refusal("calendar", "date", campaign.path, "Moot 703")
