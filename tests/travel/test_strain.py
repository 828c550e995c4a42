"""B6 and T2: going on past the day's hours."""

from hexmarch import Member
from hexmarch.play.orders.house_rules import SetRules
from hexmarch.play.orders.party import SetGait
from tests.support import HOUR, world_of

PLAINS = " ".join("p" * 20)
ROAD = world_of(PLAINS, roads=[" ".join(f"01{row:02}" for row in range(1, 21))])


def spend_the_day(campaign):
    while campaign.status().day_left_s:
        campaign.travel("S")
    return campaign


def saves(outcome):
    return [entry.time for entry in outcome.entries if entry.kind == "strain"]


def test_forty_kilometres_pushed_with_only_the_ninth_hours_save_failed(begin):
    campaign = spend_the_day(begin(PLAINS, rules="bleak-forest"))
    outcome = campaign.travel("S", push=True, rolls=[11, 12, 20, 5])
    status = outcome.status
    assert (status.position, status.elapsed_s) == ("0106", 11 * HOUR + 40 * 60)
    assert (status.party[0].load, status.party[0].fatigue, status.speed_kmh) == ("heavy", 1, 1.5)
    assert (saves(outcome), outcome.unused_rolls) == (["15:00", "16:00", "17:00"], (5,))


def test_a_save_is_due_on_arriving_exactly_on_the_hour(begin):
    campaign = spend_the_day(begin(PLAINS, rules="bleak-forest"))
    outcome = campaign.travel("S", push=True, rolls=[20, 1])
    assert (saves(outcome), outcome.status.party[0].fatigue) == (["15:00", "16:00"], 1)
    assert outcome.status.elapsed_s == 10 * HOUR


def test_part_hours_add_up(begin):
    campaign = spend_the_day(begin(PLAINS, rules="bleak-forest", party=[Member("Tam")]))
    first, second = (campaign.travel("S", push=True, rolls=[20] * 2) for _ in range(2))
    assert (saves(first), saves(second)) == (["15:00"], ["16:00", "17:00"])


def test_saves_take_the_dice_in_party_order(begin):
    party = [Member("Ann", 10, 4), Member("Tam", 10, 4, corpus=2)]
    campaign = spend_the_day(begin(PLAINS, rules="bleak-forest", party=party))
    status = campaign.travel("S", push=True, rolls=[12, 10, 11, 10]).status
    assert [member.fatigue for member in status.party] == [1, 0]


def test_fatigue_can_fill_the_last_slot_and_stop_the_party_in_mid_hex(begin):
    campaign = spend_the_day(begin(PLAINS, rules="bleak-forest", party=[Member("Tam", 10, 9)]))
    status = campaign.travel("S", push=True, rolls=["fail"]).status
    assert (status.party[0].at_risk, status.elapsed_s, status.leg.spent_s) == (True, 9 * HOUR, HOUR)
    campaign.camp()
    assert campaign.travel("S").status.travelled_today_s == 100 * 60


def test_further_fatigue_halves_again_only_by_a_setting(begin):
    campaign = begin(PLAINS, party=[Member("Tam", fatigue=2)])
    assert campaign.status().speed_kmh == 2.5
    assert campaign.order(SetRules({"strain.slows_again": "yes"})).status.speed_kmh == 1.25


def test_only_eight_unbroken_hours_of_camp_clear_fatigue(begin):
    campaign = begin(PLAINS, party=[Member("Tam", fatigue=2)])
    campaign.wait("9h")
    campaign.camp(7)
    campaign.travel("S", rolls=["pass"])
    assert campaign.camp(4).status.party[0].fatigue == 2
    assert campaign.camp(4).status.party[0].fatigue == 0


def test_pushing_takes_one_constitution_save_a_day_and_counts_double(begin):
    party = [Member("Ann", constitution=2), Member("Tam")]
    campaign = spend_the_day(begin(ROAD, rules="three-mile", party=party))
    assert campaign.status().exhaustion_days == 1
    first = campaign.travel("S", push=True, rolls=[10, 11])
    again = campaign.travel("S", push=True, rolls=[1])
    assert (saves(first), saves(again)) == (["14:00", "14:00"], [])
    assert [member.exhaustion for member in again.status.party] == [0, 1]
    campaign.camp()
    assert campaign.travel("S").status.exhaustion_days == 3


def test_a_whole_day_without_travel_clears_the_count_and_one_level(begin):
    campaign = begin(ROAD, rules="three-mile", party=[Member("Tam", exhaustion=2)])
    campaign.travel("S")
    rested = [campaign.camp().status for _ in range(2)]
    assert [(x.exhaustion_days, x.party[0].exhaustion) for x in rested] == [(1, 2), (0, 1)]


def test_fifth_edition_paces_cover_their_miles_in_a_day(begin):
    for gait, miles in {"fast": 30, "normal": 24, "slow": 18}.items():
        campaign = begin(PLAINS, rules="fifth-edition")
        campaign.order(SetGait(gait))
        status = spend_the_day(campaign).status()
        assert (status.position, status.leg) == (f"01{1 + miles // 6:02}", None)


def test_fifth_edition_hours_past_the_eighth_go_at_the_hourly_rate(begin):
    campaign = begin(PLAINS, rules="fifth-edition")
    campaign.order(SetGait("slow"))
    outcome = spend_the_day(campaign).travel("S", push=True, rolls=["pass"] * 3)
    assert outcome.status.elapsed_s == 11 * HOUR


def test_fifth_edition_difficult_terrain_is_half_speed(begin):
    assert begin("p f", rules="fifth-edition").preview("S").seconds == 4 * HOUR


def test_fifth_edition_forced_march_has_a_rising_dc_and_exhaustion_levels(begin):
    campaign = spend_the_day(begin(PLAINS, rules="fifth-edition"))
    assert campaign.travel("S", push=True, rolls=[11, 11]).status.party[0].exhaustion == 1
    # Level 2 halves the last 3 miles, and level 3 takes the worse of two dice.
    outcome = campaign.travel("S", push=True, rolls=[12, 13, 20, 14])
    assert (outcome.status.elapsed_s, outcome.unused_rolls) == (13 * HOUR, ())
    assert outcome.status.party[0].exhaustion == 4


def test_fifth_edition_gives_back_one_level_a_day(begin):
    campaign = begin(PLAINS, rules="fifth-edition", party=[Member("Tam", exhaustion=5)])
    assert campaign.status().speed_kmh == 0
    assert [campaign.camp().status.party[0].exhaustion for _ in range(2)] == [4, 3]
