"""Distances are in the rule set's units, wherever they are shown or typed."""

import re
from fractions import Fraction
from pathlib import Path

import pytest

import hexmarch
from hexmarch import InputError
from hexmarch.play.orders.house_rules import SetRules
from hexmarch.rules.loading import from_tables, preset, preset_names, read_rules, to_tables, to_toml
from hexmarch.rules.units import MILE, Measures
from hexmarch.subjects import PARTS
from tests.commands import answer, run, said
from tests.support import all_of

METRIC = re.compile(r"\d ?k?m\b|\bkm\b|(?<!value is )metres?\b", re.IGNORECASE)
IMPERIAL = re.compile(
    r"\d (?:feet|foot|yards?|miles?)\b|\bmph\b|\b(?:feet|yards|miles) a", re.IGNORECASE
)
FOOT = Fraction("0.3048")

A_BIT_OF_EVERYTHING = """
status; look; preview N; travel N --roll pass; route 0101; forecast 0303 --trials 5
reach --days 1
wandering roll; wandering show; wandering keep; wandering roll; wandering keep
camp; wandering dismiss
zoom operational; travel N --roll pass; zoom encounter; preview N; travel N; zoom overland
encounter start --foe Wolves:3 --distance 4d6x10; encounter declare Wolves --toward party
encounter next 2; encounter between Mira Wolves; encounter through Mira Wolves
encounter place Wolves --from Mira --distance 99999999; encounter place Wolves --at 99999999,0
encounter end; fall Mira 20; fall Mira 999999; journal; journal --player; view; rules show
"""
NEEDS_TIERS = ("zoom", "encounter", "fall")


def ruled(base, units):
    return from_tables(to_tables(preset(base)) | {"units": units})


def everything_said(path, folder, *, has_tiers):
    for line in re.split(r"[;\n]\s*", A_BIT_OF_EVERYTHING.strip()):
        first, *rest = line.split()
        if has_tiers or first not in NEEDS_TIERS:
            command = (
                [first, rest.pop(0)]
                if first in ("encounter", "wandering", "rules") and rest
                else [first]
            )
            output = "".join(run(*command, path, *rest)[1:])
            assert "--help" not in output, line
            # A setting's name says what a rule file gives it in.
            yield re.sub(r"(?m)^[\w.]+", "", output) if first == "rules" else output
    said("export", path, folder / "map.svg")
    lettering = re.findall(r"<text.*?</text>", (folder / "map.svg").read_text("utf-8"))
    assert any("One hex is" in text for text in lettering)
    yield from (re.sub(r"<[^>]*>", " ", text) for text in lettering)


@pytest.mark.parametrize(
    ("base", "units"),
    [
        *((x, preset(x).units) for x in preset_names()),
        ("combined", "feet"),
        ("fifth-edition", "metres"),
    ],
)
def test_no_foreign_unit_is_said_anywhere(begin, tmp_path, base, units):
    rules = ruled(base, units)
    campaign = begin(all_of("p"), rules=rules, start="0505", parts=set(PARTS) - {"detail"})
    labels = [one.labels[-1] for one in campaign.house_rules.settings()]
    campaign.close()
    told = everything_said(campaign.path, tmp_path, has_tiers=bool(rules.tiers))
    text = "\n".join([*told, *labels, *rules.expedition.tables.values()])
    own, foreign = (METRIC, IMPERIAL) if units == "metres" else (IMPERIAL, METRIC)
    assert [line for line in text.splitlines() if foreign.search(line)] == []
    assert len(own.findall(text)) > 5


@pytest.mark.parametrize(
    ("units", "metres", "worded"),
    [
        ("metres", Fraction(125, 4), "31.25 m"),
        ("metres", 8000, "8 km"),
        ("feet", FOOT, "1 foot"),
        ("feet", 2, "6.6 feet"),
        ("feet", 500, "1,640 feet"),
        ("yards", 360 * FOOT, "120 yards"),
        ("yards", MILE, "1 mile"),
        ("feet", 8000, "4.97 miles"),
    ],
)
def test_how_a_distance_is_worded(units, metres, worded):
    assert Measures(units).distance(metres) == worded


def test_old_school_meets_its_monsters_in_yards(begin):
    campaign = begin("p", rules="old-school", parts=["encounters"])
    campaign.close()
    said("table", "set", campaign.path, "plains", "1-2 an ogre")
    for _ in range(5):
        assert re.search(r"\b\d+0 yards away", said("wandering", "roll", campaign.path))


@pytest.mark.parametrize(
    ("typed", "metres"),
    [
        (("--distance", "30"), 30 * 3 * FOOT),
        (("--distance", "30 ft"), 30 * FOOT),
        (("--distance", "30m"), 30),
        (("--metres", "30"), 30),
    ],
)
def test_what_is_typed_is_in_the_rules_units_and_json_is_in_metres(begin, typed, metres):
    campaign = begin("p", rules=ruled("combined", "yards"))
    campaign.close()
    assert "100 yards from Mira" in said("encounter", "start", campaign.path, "--foe", "Orc")
    said("encounter", "place", campaign.path, "Orc", "--from", "Mira", *typed)
    gap = answer("encounter", "between", campaign.path, "Mira", "Orc")
    assert gap["metres"] == pytest.approx(float(metres))


@pytest.mark.parametrize(("typed", "metres"), [("10 ft", "3.048"), ("4 m", "4"), ("5", "5")])
def test_a_setting_in_metres_can_be_typed_in_any_unit(begin, typed, metres):
    campaign = begin("p")
    campaign.order(SetRules({"tactics.fall_metres": typed}))
    with campaign.reading() as game:
        assert game.rules.tactics.fall_metres == Fraction(metres)


def test_a_fall_is_in_feet_and_its_die_can_be_set_in_them(begin):
    campaign = begin("p", rules=ruled("combined", "yards"))
    campaign.order(SetRules({"tactics.fall_metres": "10 ft"}))
    (setting,) = (x for x in campaign.house_rules.settings() if x.name == "tactics.fall_metres")
    assert (setting.labels[-1], setting.value) == ("Feet fallen for each die", "10 feet")
    with pytest.raises(InputError, match=r"from 3\.28 to 328\.08, not"):
        campaign.order(SetRules({"tactics.fall_metres": "1000 feet"}))
    campaign.close()
    assert "Mira falls 20 feet" in said("fall", campaign.path, "Mira", "20", "--roll", "1,1")


def test_a_setting_takes_a_bare_figure_in_the_unit_that_it_is_named_for(begin):
    campaign = begin("p", rules="fifth-edition")
    far, dice = (
        "expedition.fieldcraft.surprise.farthest_metres",
        "expedition.country.plains.distance",
    )
    campaign.order(
        SetRules({far: "30", dice: "2d6x30 feet", "expedition.fieldcraft.tracking.kmh": "3 mph"})
    )
    expedition = campaign.rules.expedition
    assert expedition.fieldcraft.surprise.farthest_metres == 30
    assert expedition.fieldcraft.tracking.kmh == 3 * MILE / 1000
    assert expedition.country["plains"].metres_off(lambda _: 1) == 60 * FOOT


@pytest.mark.parametrize(("base", "units"), [("combined", "metres"), ("three-mile", "feet")])
def test_a_rule_file_that_names_no_units_goes_by_its_hexes(base, units):
    toml = re.sub(r'(?m)^units = "\w+"\n', "", to_toml(preset(base)), count=1)
    assert read_rules(toml.encode(), "old.toml").units == units


def test_the_finds_of_close_country_name_no_unit():
    world = Path(hexmarch.__file__).parent / "world"
    files = list(world.glob("detail/house_finds/*.txt"))
    unit = re.compile(r"\d ?k?m\b|\b(?:miles?|yards?|metres?|\w+ty feet)\b")
    assert len(files) > 1
    assert [found for file in files for found in unit.findall(file.read_text("utf-8"))] == []
