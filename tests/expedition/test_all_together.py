import tempfile
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from hexmarch.play.expedition import PARTS
from hexmarch.play.expedition.report import report
from hexmarch.play.orders.expedition import SetDate
from hexmarch.play.orders.wandering import DismissEncounter
from hexmarch.rules.loading import preset_names
from tests.support import HOUR, start_campaign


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
