from collections import Counter
from itertools import groupby

import pytest

from hexmarch.play.orders.expedition import (
    OverruleWeather,
    RollWeather,
    SetDate,
    SetParts,
)
from tests.support import HOUR


def coming(seen, campaign):
    return [watch.weather for watch in seen(campaign).weather.watches]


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
