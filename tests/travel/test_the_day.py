"""C1 to C5: the clock, the day's hours, and part-paid hexes."""

import pytest

from hexmarch import InputError
from tests.support import HOUR, all_of

PASS = ["pass"]


def column(letters):
    return " ".join(letters)


def walk(campaign, hexes, **options):
    for _ in range(hexes):
        status = campaign.travel("S", rolls=PASS * 9, **options).status
    return status


def test_a_campaign_opens_on_day_one_at_dawn_in_clear_weather(begin):
    status = begin("p p").status()
    assert (status.day, status.time, status.watch, status.weather) == (1, "06:00", 1, "clear")


def test_time_paid_is_kept_overnight(begin):
    campaign = begin(column("ppppf"), rules="three-mile")
    status = walk(campaign, 4)
    assert (status.position, status.leg.spent_s, status.leg.left_s) == ("0104", 2 * HOUR, 2 * HOUR)
    campaign.camp()
    resumed = campaign.travel("0105", rolls=[1])
    assert (resumed.status.position, resumed.status.day, resumed.status.time) == (
        "0105",
        2,
        "08:00",
    )
    assert resumed.unused_rolls == (1,)


def test_choosing_another_hex_forfeits_the_time_paid(begin):
    campaign = begin(column("ppppf"), rules="three-mile")
    walk(campaign, 4)
    campaign.camp()
    campaign.travel("N", rolls=PASS)
    assert walk(campaign, 2).travelled_today_s == 8 * HOUR


def test_a_spent_day_means_no_roll_and_no_change(begin):
    campaign = begin(all_of("p"))
    before = walk(campaign, 4)
    outcome = campaign.travel("S", rolls=[1])
    assert (outcome.changed, outcome.status, outcome.unused_rolls) == (False, before, (1,))
    assert "push" in outcome.remarks[0]


def test_waiting_and_camping_do_not_count_toward_the_days_hours(begin):
    campaign = begin(all_of("p"))
    walk(campaign, 1)
    campaign.wait("3 ticks")
    campaign.camp(1.5)
    status = walk(campaign, 1)
    assert (status.travelled_today_s, status.elapsed_s) == (4 * HOUR, 6 * HOUR)
    assert [activity for activity, _ in status.today] == ["trekking", "waiting", "camp", "trekking"]


@pytest.mark.parametrize(
    ("hours_after_dawn", "ends"),
    [
        (8, (2, "06:00")),
        (16, (2, "06:00")),
        (17, (2, "07:00")),
        (23, (2, "13:00")),
        (24, (3, "06:00")),
    ],
)
def test_a_camp_lasts_until_dawn_and_at_least_eight_hours(begin, hours_after_dawn, ends):
    campaign = begin("p p")
    campaign.wait(f"{hours_after_dawn}h")
    status = campaign.camp().status
    assert (status.day, status.time) == ends


def test_after_a_night_march_the_hours_renew_only_after_eight_hours_halt(begin):
    campaign = begin(all_of("p"))
    campaign.wait("18h")
    walk(campaign, 2)
    assert campaign.wait("7h 59m").status.travelled_today_s == 4 * HOUR
    assert campaign.wait("1m").status.travelled_today_s == 0


def test_hours_that_are_owed_renew_at_the_next_dawn_if_no_halt_is_long_enough(begin):
    campaign = begin(all_of("p"))
    campaign.wait("21h")
    for _ in range(3):
        walk(campaign, 1)
        campaign.wait("7h")
    assert (campaign.status().time, campaign.status().day) == ("06:00", 3)
    assert campaign.status().travelled_today_s == 0


def test_jumps_and_undo_are_right_across_midnight_and_dawn(begin):
    campaign = begin("p p")
    seen = [campaign.status()]
    seen += [campaign.wait(span).status for span in ("14h", "4h", "359m", "1m")]
    assert [(x.day, x.time, x.night) for x in seen[1:]] == [
        (1, "20:00", True),
        (1, "00:00", True),
        (1, "05:59", True),
        (2, "06:00", False),
    ]
    assert [campaign.undo().status for _ in range(4)] == seen[-2::-1]


@pytest.mark.parametrize(
    ("typed", "seconds"),
    [
        ("45m", 2700),
        ("2h", 7200),
        ("3 ticks", 1800),
        ("1 Watch", 14400),
        ("1h30m", 5400),
        ("1.5 marks", 5400),
        ("2 rounds", 12),
    ],
)
def test_durations_read_as_they_are_said(begin, typed, seconds):
    assert begin("p p").wait(typed).status.elapsed_s == seconds


@pytest.mark.parametrize("typed", ["soon", "5", "-2h", "0h", "2 aeons", "9999 days", "1/0h"])
def test_a_duration_that_makes_no_sense_changes_nothing(begin, typed):
    campaign = begin("p p")
    with pytest.raises(InputError):
        campaign.wait(typed)
    assert campaign.status().elapsed_s == 0


def test_on_a_map_with_no_terrain_yet_the_party_starts_in_the_middle(begin):
    assert begin(all_of("?"), start=None).status().position == "0505"
