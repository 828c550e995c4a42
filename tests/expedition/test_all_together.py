import tempfile
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from hexmarch import Member
from hexmarch.play.expedition.views import report
from hexmarch.play.orders.expedition import OverruleWeather, Remind, SetDate
from hexmarch.play.orders.supplies import Forage, LeaveCache, PlaceCache, SetSupplies
from hexmarch.play.orders.time import Camp, Wait
from hexmarch.play.orders.travel import Travel
from hexmarch.play.orders.wandering import DismissEncounter, RollEncounter, SetTables
from hexmarch.rules.loading import preset_names
from hexmarch.subjects import PARTS
from tests.support import HOUR, all_of, start_campaign


def story(seed, rules, date, hours):
    """All that happens in these waits, dismissing each encounter and waiting on."""
    with (
        tempfile.TemporaryDirectory() as folder,
        start_campaign(Path(folder, "a"), "pp", rules=rules, seed=seed, parts=PARTS) as campaign,
    ):
        campaign.order(SetDate(date))
        until = 0
        for wait in hours:
            until += wait * HOUR
            while left := until - campaign.status().elapsed_s:
                if campaign.wait(f"{left}s").halted:
                    campaign.order(DismissEncounter())
        told = [x for _, x in campaign.journal() if x.kind not in ("wait", "halt")]
        with campaign.reading() as game:
            return told, campaign.status(), report(game)


@settings(max_examples=20)
@given(
    st.integers(0, 999),
    st.sampled_from(preset_names()),
    st.sampled_from(["1 Seedfall", "29 Smoke", "28 Wolfwane"]),
    st.lists(st.integers(1, 40), min_size=2, max_size=10),
)
def test_one_long_wait_equals_many_short_ones(seed, rules, date, hours):
    assert story(seed, rules, date, hours) == story(seed, rules, date, [sum(hours)])


SHARED = [Travel("N"), Travel("SE"), Camp(), Wait("3h"), Forage(), LeaveCache({"food": 1})]
SECRET = [
    (RollEncounter(), DismissEncounter()),
    (Remind("The curse", after="300 days"),),
    (OverruleWeather("blizzard", ahead=170),),
    (PlaceCache("0101", {"food": 9}),),
    (SetTables({"forest": "1 dragon"}),),
]


@settings(max_examples=15)
@given(
    st.integers(0, 999), st.lists(st.tuples(*map(st.sampled_from, (SHARED, SECRET))), max_size=12)
)
def test_players_are_sent_the_same_whether_or_not_they_are_lost_and_the_gm_has_secrets(seed, moves):
    options = {"seed": seed, "start": "1515", "parts": PARTS}
    with (
        tempfile.TemporaryDirectory() as folder,
        start_campaign(Path(folder, "a"), all_of("f", 30, 30), **options) as plain,
        start_campaign(Path(folder, "b"), all_of("f", 30, 30), **options) as secretive,
    ):
        for campaign, rolls in ((plain, ["pass"]), (secretive, ["lost", 4])):
            campaign.order(OverruleWeather("clear", watches=100))
            campaign.order(SetSupplies({"food": 14, "water": 0, "light": 0}))
            campaign.order(Travel("N"), rolls=rolls)
        for shared, secrets in moves:
            for campaign in (plain, secretive):
                with campaign.reading() as game:
                    waiting = report(game).encounters.waiting
                if waiting:
                    campaign.order(DismissEncounter())
            for secret in secrets:
                secretive.order(secret)
            for campaign in (plain, secretive):
                campaign.order(shared, rolls=["pass"])
            assert secretive.view() == plain.view()


def test_a_forecast_plays_every_part_and_changes_none(begin, seen):
    campaign = begin(all_of("h", 1, 9), rules="bleak-forest", party=[Member("Tam")], parts=PARTS)
    usual = campaign.plan.forecast("0109", trials=40)
    campaign.order(OverruleWeather("storm", watches=100))
    campaign.order(Remind("Rent", after="1h"))
    before = seen(campaign)
    stormy = campaign.plan.forecast("0109", trials=40)
    assert stormy.mean_travel_s > 1.5 * usual.mean_travel_s
    assert (stormy.p_unfinished, seen(campaign)) == (0, before)
