"""Rule sets as TOML, and house rules in a campaign."""

import re
import tomllib
from importlib.resources import files
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import hexmarch
from hexmarch import InputError
from hexmarch.play.orders.house_rules import SetRules, UseRules
from hexmarch.rules.loading import load_rules, preset_names, read_rules, to_toml
from hexmarch.rules.settings import settings_of
from tests.support import HOUR

COMBINED = (files("hexmarch.rules") / "presets" / "combined.toml").read_text("utf-8")


def edited(old, new):
    assert old in COMBINED
    return COMBINED.replace(old, new, 1).encode()


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        ("dc = 14", "dcc = 14", "terrain.mountains.dcc.*Did you mean dc"),
        ("hours = 8, speed", "hours = -8, speed", "terrain.mountains.hours: “Hours to cross” must"),
        ('speed = "1/4"', 'speed = "1/0"', "terrain.mountains.speed"),
        ("base = 9", 'base = "nine"', "pace.loads.medium.base"),
        ("lost_by", "lostby", "navigation.lostby.*Did you mean lost_by"),
        ("dusk = 20", "dusk = 5", "“Hour of dawn” must come before “Hour of dusk”"),
        ("metres = 500", "metres = 400", "“Tiers” must"),
        ('unseen = "plains"', 'unseen = "moor"', "“Terrain” must include moor"),
        ("travel_hours = 8\n", "", "day.travel_hours.* is needed"),
        ("[night]", "[night", "not TOML"),
    ],
)
def test_a_misspelt_key_or_impossible_value_is_refused_by_name(old, new, named):
    with pytest.raises(InputError, match=named):
        read_rules(edited(old, new), "my.toml")


def test_a_gms_own_file_plays_and_its_changes_are_marked_as_house(begin, tmp_path):
    (tmp_path / "my.toml").write_bytes(b"\xef\xbb\xbf" + edited("dc = 14", "dc = 18"))
    step = begin("p m", rules=tmp_path / "my.toml").preview("S")
    assert (step.dc, step.dc_reasons[0].house) == (18, True)


def test_dice_that_cannot_be_rolled_are_refused_by_their_file_and_key():
    toml = to_toml(load_rules()).replace('"4d6x20"', '"far"', 1)
    with pytest.raises(InputError, match=r"my.toml, at expedition.country.plains.distance.*'far'"):
        read_rules(toml.encode(), "my.toml")


def test_a_value_is_marked_as_house_though_its_name_has_a_full_stop():
    fell = '\n[terrain."mt. fell"]\nspeed = 1\ndc = 9\nsight = 1\nelevation = 0\nsymbol = "hills"'
    rules = read_rules((to_toml(load_rules()) + fell).encode(), "my.toml")
    assert rules.is_house("terrain", "mt. fell", "dc")
    assert read_rules(to_toml(rules).encode(), "again.toml").house == rules.house


def test_rules_with_no_activities_are_given_none_by_a_house_rule(begin):
    campaign = begin("p", rules=read_rules(f"activities = {{}}\n{COMBINED}".encode(), "my.toml"))
    campaign.order(SetRules({"terrain.forest.dc": "15"}))
    assert campaign.rules.activities == {}


@pytest.mark.parametrize("name", preset_names())
def test_saved_rules_come_back_the_same(begin, name):
    with begin("p", rules=name).reading() as game:
        saved = read_rules(to_toml(game.rules).encode(), "saved.toml")
    assert settings_of(saved) == settings_of(load_rules(name))
    assert saved.house == load_rules(name).house
    assert begin("p", rules=saved).status().weather == "clear"


def test_the_engine_never_tests_a_rule_sets_name():
    names = "|".join(preset_names())
    for path in Path(hexmarch.__file__).parent.rglob("*.py"):
        assert not re.search(rf'(==|!=|\bin) [({{]?"({names})"', path.read_text("utf-8")), path


@given(
    st.integers(0, len(COMBINED) - 1), st.integers(0, 6), st.text('0-9.=[]{}"/ \nae', max_size=4)
)
def test_a_mangled_rule_file_is_read_or_refused_plainly(start, length, text):
    try:
        rules = read_rules(
            (COMBINED[:start] + text + COMBINED[start + length :]).encode(), "my.toml"
        )
    except InputError as error:
        refusal = str(error)
        assert "my.toml" in refusal
    else:
        assert rules.terrain


def setting(campaign, name):
    return next(one for one in campaign.house_rules.settings() if one.name == name)


def test_a_house_rule_applies_from_now_on_and_never_rewrites_the_past(begin):
    campaign = begin("p f f", rules="three-mile")
    campaign.travel("S", rolls=[20])
    past = campaign.journal()
    campaign.order(SetRules({"terrain.forest.hours": "2.5"}))
    assert campaign.journal()[: len(past)] == past
    assert str(campaign.preview("S").reasons[0]) == "Forest: 2 h 30 min (house)"
    assert campaign.travel("S", rolls=[20]).status.elapsed_s == 6.5 * HOUR


def test_a_setting_shows_its_published_value_and_goes_back_to_it(begin):
    campaign = begin("p f")
    campaign.order(SetRules({"terrain.forest.dc": "15"}))
    changed = setting(campaign, "terrain.forest.dc")
    assert (changed.value, changed.usual, changed.published) == ("15", "12", True)
    campaign.order(SetRules({"terrain.forest.dc": None}))
    assert str(campaign.preview("S").dc_reasons[0]) == "Forest: DC 12"


def test_a_gms_own_rules_go_back_to_how_they_were_loaded(begin):
    campaign = begin("p f")
    campaign.order(UseRules("my.toml", edited('"combined"', '"ours"').decode()))
    for dc in ("15", "16", None):
        campaign.order(SetRules({"terrain.forest.dc": dc}))
    assert campaign.preview("S").dc == 12


@pytest.mark.parametrize("name", preset_names())
def test_every_number_in_a_rule_set_is_a_setting(name):
    def numbers(value, path):
        if isinstance(value, dict | list):
            entries = value.items() if isinstance(value, dict) else enumerate(value, 1)
            for key, entry in entries:
                yield from numbers(entry, (*path, str(key)))
        elif re.fullmatch(r"-?[\d./]+", str(value)):
            yield path

    rules = load_rules(name)
    written = set(numbers(tomllib.loads(to_toml(rules)), ()))
    assert len(written) > 100
    assert written <= set(settings_of(rules))


def test_an_impossible_or_unknown_setting_is_refused_by_name(begin):
    campaign = begin("p f")
    with pytest.raises(InputError, match="Speed ×” must be"):
        campaign.order(SetRules({"terrain.forest.speed": "0"}))
    with pytest.raises(InputError, match=r"Did you mean terrain\.forest\.dc"):
        campaign.order(SetRules({"terrain.forrest.dc": "3"}))


def test_the_rule_set_can_change_in_mid_campaign_and_be_undone(begin):
    campaign = begin("p f")
    campaign.zoom("exploration")
    before = campaign.status()
    assert campaign.order(UseRules("three-mile")).status.tier is None
    assert campaign.travel("S", rolls=[20]).status.position == "0102"
    campaign.undo()
    assert campaign.undo().status == before
