"""A check that cannot come out as meant is refused by its key, and an odd one is not."""

import pytest

from hexmarch import InputError
from hexmarch.play.orders.house_rules import SetRules

CHECK = '[checks.ours]\nwhen = "morning"\n'
MEETS = f"{CHECK}success = {{ encounter = true }}\n"
SCORE = '[statistics]\nconstitution = "score"\n[strain]\nsucceeds = "at or under"\n'


@pytest.mark.parametrize(
    ("toml", "named"),
    [
        (MEETS, "checks.ours.target: .* must be given"),
        (f"{MEETS}terrain = {{ forest = 14 }}", "checks.ours.target: .* must be given"),
        (f"{MEETS}target = 25", "checks.ours.target: .* 1d20 goes from 1 to 20"),
        (f"{MEETS}target = 9\nterrain = {{ forest = 25 }}", "checks.ours.terrain.forest"),
        (f"{MEETS}target = 9\nwatches = [2]", "checks.ours.watches"),
        (f'{CHECK}target = 9\nsuccess = {{ finds = "food", amount = "1d6-10" }}', "success.amount"),
        (f"{SCORE}target = 25", "strain.target: .* comes off constitution"),
    ],
)
def test_nonsense_is_refused(written, toml, named):
    with pytest.raises(InputError, match=named):
        written(toml)


@pytest.mark.parametrize(
    "toml",
    [
        f"{CHECK}terrain = {{ tundra = 12 }}\nfailure = {{ stops = true }}",
        f"{MEETS}target = 21\nterrain = {{ swamp = 1 }}",
        "[strain]\ntarget = 40\nrest_hours = 600",
    ],
)
def test_what_may_be_meant_is_read(written, toml):
    assert written(toml).name == "ours"


@pytest.mark.parametrize("change", [{"terrain.plains.dc": "12"}, {"navigation.succeeds": "under"}])
def test_no_terrain_always_loses_the_way(begin, change):
    with pytest.raises(InputError, match=r"navigation can succeed against.* from 1 to 6"):
        begin("p p", rules="old-school").order(SetRules(change))


def test_a_check_that_leaves_the_watches_names_none(begin, written):
    toml = f"{MEETS}target = 9\nwatches = [2, 4]".replace("morning", "watch")
    campaign = begin("p p", rules=written(toml))
    campaign.order(SetRules({"checks.ours.when": "hex"}))
    assert campaign.rules.checks["ours"].watches == ()
