from collections import Counter
from itertools import groupby

import pytest

from hexmarch.errors import ForbiddenError, InputError
from hexmarch.play.orders.expedition import (
    DropReminder,
    EditCalendar,
    OverruleWeather,
    Remind,
    RollWeather,
    SetDate,
    SetParts,
)
from hexmarch.rules.calendar.lists import Lists, lists_of, with_lists
from hexmarch.rules.loading import preset
from tests.support import HOUR


def coming(seen, campaign):
    return [watch.weather for watch in seen(campaign).weather.watches]


def test_every_part_is_off_in_a_new_campaign(begin, seen):
    campaign = begin("pp")
    campaign.wait("30 days")
    state = seen(campaign)
    assert (state.calendar, state.weather, state.encounters, state.supplies) == (None,) * 4
    assert (campaign.status().weather, campaign.status().party[0].carried) == ("clear", 6)
    with pytest.raises(ForbiddenError, match="weather are off"):
        campaign.order(RollWeather())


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


def test_a_reminder_stops_a_step_in_the_middle_and_the_step_resumes(begin, seen):
    campaign = begin("pp", rules="bleak-forest")
    campaign.order(Remind("The poison bites", after="45m"))
    outcome = campaign.travel("0201")
    assert (outcome.status.position, outcome.status.time) == ("0101", "06:45")
    assert seen(campaign).fallen_due == ["The poison bites"]
    assert campaign.travel("0201").status.time == "08:00"
    assert "poison" not in repr(campaign.journal(player=True))


@pytest.mark.parametrize(
    ("when", "moment"),
    [
        ({"on": "3 Seedfall"}, (3, "06:00")),
        ({"on": "day 2", "time": "2:30"}, (2, "02:30")),
        ({"time": "6:00"}, (2, "06:00")),
        ({"time": "18:15"}, (1, "18:15")),
    ],
)
def test_a_reminder_falls_due_at_its_date_and_time(begin, when, moment):
    campaign = begin("pp", parts=["calendar"])
    campaign.order(Remind("Rent", **when))
    status = campaign.wait("9 days").status
    assert (status.day, status.time) == moment


def test_a_reminder_repeats_until_it_is_dropped(begin):
    campaign = begin("pp")
    campaign.order(Remind("Rent", after="1h", every="2h"))
    assert [campaign.wait("1 day").status.time for _ in range(2)] == ["07:00", "09:00"]
    campaign.order(DropReminder(1))
    assert campaign.wait("1 day").halted is None


def test_a_reminder_for_the_past_is_refused(begin):
    campaign = begin("pp")
    campaign.camp()
    with pytest.raises(InputError, match="has already come"):
        campaign.order(Remind("Rent", on="day 1"))


@pytest.mark.parametrize("date", ["1 Seedfall", "29 Smoke", "29 Wolfwane"])
def test_the_weather_that_the_gm_sees_coming_is_the_weather_that_comes(begin, seen, date):
    campaign = begin("pp", parts=["calendar"], seed=7)
    campaign.order(SetDate(date))
    campaign.camp()
    campaign.order(SetParts(on=("weather",)))
    foretold = {}
    for _ in range(40):
        status = campaign.wait("3h").status
        for watch in seen(campaign).weather.watches:
            assert foretold.setdefault((watch.day, watch.watch), watch.weather) == watch.weather
        assert foretold[status.day, status.watch] == status.weather
        assert len(coming(seen, campaign)) > 18
    assert len(set(foretold.values())) > 1


def test_weather_follows_climate_and_season_and_comes_in_spells(begin):
    def spells(date, climate):
        campaign = begin("pp", parts=["calendar", "weather"])
        campaign.order(SetDate(date))
        campaign.order(RollWeather(climate))
        entries = campaign.wait("85 days").entries
        return Counter(x.text.split()[-1] for x in entries if x.kind == "weather")

    winter, summer = spells("1 Longnight", "cold"), spells("1 Longlight", "cold")
    assert (winter["blizzard."] > 10, summer["blizzard."]) == (True, 0)
    assert summer.total() < 85 * 6 / 4
    assert set(spells("1 Longlight", "arid")) == {"clear.", "storm."}


def test_weather_by_day_changes_only_at_dawn(begin):
    campaign = begin("pp", parts=["weather"])
    campaign.order(RollWeather(changes="day"))
    changes = [x.time for x in campaign.wait("40 days").entries if x.kind == "weather"]
    assert set(changes) == {"06:00"}


def test_a_change_of_weather_in_mid_hex_acts_on_the_rest_of_it(begin):
    campaign = begin("pp", rules="bleak-forest", parts=["weather"])
    campaign.order(OverruleWeather("clear"))
    campaign.order(OverruleWeather("storm", ahead=1, watches=3))
    campaign.wait("3h")
    # 4 km in the clear hour that is left, and 4 km at half speed.
    assert campaign.travel("0201").status.travelled_today_s == 3 * HOUR


def test_weather_set_by_hand_lasts_a_spell_and_leaves_the_later_outlook_alone(begin, seen):
    campaign = begin("pp", parts=["weather"])
    before = coming(seen, campaign)
    campaign.weather("fog")
    after = coming(seen, campaign)
    name, spell = next((name, list(run)) for name, run in groupby(after))
    assert (name, after[len(spell) :]) == ("fog", before[len(spell) :])
    assert campaign.wait(f"{len(spell)} watches").status.weather == after[len(spell)]


def test_undo_takes_back_an_overruling(begin, seen):
    campaign = begin("pp", parts=["weather"])
    before = coming(seen, campaign)
    campaign.order(OverruleWeather("blizzard", watches=30))
    assert set(coming(seen, campaign)) == {"blizzard"}
    assert campaign.undo().status.weather == "clear"
    assert coming(seen, campaign) == before
