"""B3, B4, T1, C6, C8 and C9: how long a hex takes."""

from fractions import Fraction

import pytest

from hexmarch import ForbiddenError, Member
from hexmarch.play.orders.party import EditMember
from hexmarch.play.orders.time import SetWeather
from hexmarch.rules import Weather
from tests.support import HOUR, world_of


@pytest.mark.parametrize(
    ("filled", "slots", "load", "base", "kmh"),
    [
        (3, 10, "light", 12, 5),
        (4, 13, "medium", 9, 4),
        (6, 10, "medium", 9, 4),
        (9, 10, "heavy", 6, 3),
        (10, 11, "encumbered", 3, 2),
        (10, 10, "immobile", 0, 0),
    ],
)
def test_load_comes_from_the_exact_share_of_slots(begin, filled, slots, load, base, kmh):
    status = begin("p p", party=[Member("Tam", slots, filled)]).status()
    assert (status.party[0].load, status.party[0].base_movement, status.speed_kmh) == (
        load,
        base,
        kmh,
    )
    assert status.party[0].at_risk == (load == "immobile")


def test_an_immobile_member_stops_the_party_and_is_named(begin):
    with pytest.raises(ForbiddenError, match="Tam cannot move"):
        begin("p p", party=[Member("Ann"), Member("Tam", 10, 10)]).travel("S")


def test_the_slowest_final_speed_rules(begin):
    status = begin("p p", party=[Member("Ann", 10, 1, fatigue=1), Member("Tam", 10, 8)]).status()
    assert status.speed_kmh == 2.5
    assert status.slowest.text.startswith("Ann is slowest")


@pytest.mark.parametrize(
    ("letter", "by_speed", "by_hours", "dc"),
    [
        ("p", 2, 2, 10),
        ("f", 4, 4, 12),
        ("s", 4, 4, 12),
        ("h", 4, 4, 12),
        ("m", 8, 8, 14),
        ("d", 3, 3, 12),
        ("t", 3, 3, 12),
    ],
)
def test_each_terrain_has_its_time_and_dc(begin, letter, by_speed, by_hours, dc):
    for rules, hours in (("combined", by_speed), ("three-mile", by_hours)):
        step = begin(f"p {letter}", rules=rules).preview("S")
        assert (step.seconds, step.dc) == (hours * HOUR, dc)


@pytest.mark.parametrize(
    ("rules", "letter", "weather", "hours"),
    [
        ("three-mile", "f", "storm", 4),
        ("combined", "f", "clear", 2),
        ("combined", "m", "clear", 4),
        ("combined", "p", "clear", 2),
    ],
)
def test_a_road_helps_and_needs_no_roll(begin, rules, letter, weather, hours):
    campaign = begin(world_of(f"p {letter}", roads=["0101 0102"]), rules=rules)
    campaign.weather(weather)
    outcome = campaign.travel("S", rolls=[1])
    assert (outcome.status.position, outcome.status.elapsed_s) == ("0102", hours * HOUR)
    assert outcome.unused_rolls == (1,)


def test_a_party_that_leaves_the_road_pays_in_full_and_rolls(begin):
    campaign = begin(world_of("p f", roads=["0101 0102"]))
    outcome = campaign.travel("S", off_road=True, rolls=[15])
    assert (outcome.status.elapsed_s, outcome.unused_rolls) == (4 * HOUR, ())


def test_two_hexes_on_different_roads_are_not_joined(begin):
    world = world_of("ff ff", roads=["0101 0201", "0102 0202"])
    assert begin(world).preview("0102").seconds == 4 * HOUR


def test_a_river_costs_walkers_nothing(begin):
    assert begin(world_of("p p", rivers=["0101 0102"])).preview("S").seconds == 2 * HOUR


def test_speed_is_load_then_fatigue_then_terrain_and_weather(begin):
    campaign = begin("p d", party=[Member("Tam", 10, 6, fatigue=1)])
    campaign.weather("rain")
    step = campaign.preview("S")
    assert step.seconds == 8 / (Fraction(3) / 2 * Fraction(2, 3) * Fraction(3, 4)) * HOUR
    assert step.reasons[0].text == "8 km ÷ (1.5 km/h × ⅔ desert × ¾ rain) = 10 h 40 min"


def test_dropping_gear_changes_the_rest_of_the_current_hex(begin):
    campaign = begin("p p m", rules="bleak-forest")
    campaign.travel("S")
    campaign.travel("S")
    campaign.camp()
    campaign.order(EditMember("Mira", filled=3))
    assert campaign.travel("S").status.travelled_today_s == 2 * HOUR * 4 / 5


def test_time_is_exact_when_no_whole_second_fits(begin):
    campaign = begin(" ".join("p" * 8), rules="bleak-forest", party=[Member("Tam")])
    campaign.order(SetWeather("gale", Weather(Fraction(7), 0, 0)))
    for _ in range(7):
        status = campaign.travel("S").status
    assert status.elapsed_s == 5760


def test_reasons_mark_house_numbers_and_leave_published_ones(begin):
    campaign = begin("p f", rules="three-mile")
    campaign.weather("fog")
    step = campaign.preview("S")
    assert list(map(str, step.reasons)) == ["Forest: 4 h", "Fog adds 1 h (house)"]
    assert list(map(str, step.dc_reasons)) == ["Forest: DC 12", "Fog: +3 (house)"]


@pytest.mark.parametrize(
    ("weather", "dc"), [("clear", 12), ("rain", 12), ("fog", 15), ("blizzard", 15)]
)
def test_weather_and_night_together_add_at_most_five(begin, weather, dc):
    campaign = begin("p p")
    campaign.wait("14h")
    campaign.weather(weather)
    assert campaign.preview("S").dc == dc


def test_keys_that_a_rule_set_does_not_use_are_null(begin):
    hours, speeds = begin("p", rules="three-mile").status(), begin("p").status()
    member = hours.party[0]
    assert {hours.speed_kmh, hours.tier, member.load, member.base_movement, member.fatigue} == {
        None
    }
    assert {speeds.exhaustion_days, speeds.party[0].exhaustion} == {None}


def test_when_several_are_slowest_the_hint_says_what_each_must_shed(begin):
    party = [Member("Ann", filled=4), Member("Bo", filled=6)]
    hint = begin("pp", party=party).status().hint
    assert hint == "For 5 km/h, take 1 slot off Ann and 3 slots off Bo"


@pytest.mark.parametrize(
    ("loads", "said"),
    [
        ([5], "Ann sets the pace: medium, 5 of 10 slots"),
        ([5, 6, 5], "All are as fast as Ann: medium, 5 of 10 slots"),
        ([5, 6, 0], "Ann is slowest: medium, 5 of 10 slots (as slow: Tam)"),
    ],
)
def test_nobody_is_slowest_unless_somebody_is_faster(begin, loads, said):
    party = [Member(name, 10, x) for name, x in zip(("Ann", "Tam", "Osk"), loads, strict=False)]
    assert begin("p p", party=party).status().slowest.text == said
