"""A bad value anywhere in a rule file, a party sheet or a calendar's lists is refused plainly."""

import random

import pytest
import tomli_w
from msgspec import inspect

from hexmarch import InputError
from hexmarch.fields import label
from hexmarch.formats import read_party
from hexmarch.play.party import Member
from hexmarch.rules import RuleSet
from hexmarch.rules.calendar.lists import Lists, with_lists
from hexmarch.rules.loading import preset, preset_names, read_rules, to_tables, to_toml
from tests.refusals.plain import assert_names, assert_plain, bare, spoilings


def refusal(read, *given):
    with pytest.raises(InputError) as refused:
        read(*given)
    return str(refused.value)


@pytest.mark.parametrize("name", preset_names())
def test_each_key_of_a_rule_file_is_refused_by_its_path_and_label(name):
    tables = to_tables(preset(name))
    tables["expedition"]["tables"] = {}
    spoilt = [x for x in spoilings(inspect.type_info(RuleSet), tables) if x[1][0] in x[0]]
    for bad, keys, said in random.Random(name).sample(spoilt, 120):
        if len(keys) == 2 and keys[0] == "expedition" and keys[1] not in bad["expedition"]:
            continue  # A part of the expedition may be left out.
        sentence = refusal(read_rules, tomli_w.dumps(bad).encode(), "ours.toml")
        path = sentence.removeprefix("In ours.toml, at ").partition(":")[0]
        assert path.startswith(".".join(keys)), sentence
        assert_names(sentence, said if path == ".".join(keys) else "“")


@pytest.mark.parametrize(
    "line", ["dawn = 2/3", "dawn", "dawn = six", 'dawn = "6', "[day", "dusk = 1"]
)
def test_a_line_that_is_not_toml_is_quoted(line):
    text = to_toml(preset("combined")).replace("dusk = 20\n", f"dusk = 20\n{line}\n", 1)
    number = text.split("\n").index(line) + 1
    sentence = refusal(read_rules, text.encode(), "ours.toml")
    assert_plain(sentence)
    assert f"at line {number}, “{line}”" in sentence


@pytest.mark.parametrize("cell", ["ten", "2.5", "100000"])
def test_each_number_of_a_party_sheet_is_refused_by_its_row_and_label(tmp_path, cell):
    fields = inspect.type_info(Member).fields
    refused = 0
    for key in (x.name for x in fields if isinstance(bare(x.type), inspect.IntType)):
        (sheet := tmp_path / "party.csv").write_text(f"name,{key}\nTam,{cell}")
        try:
            assert read_party(sheet).members == [Member("Tam")]
        except InputError as error:
            assert_names(str(error), f"row 2, “{label(Member, key)}”")
            refused += 1
    assert refused >= 8


@pytest.mark.parametrize(
    ("lists", "name"),
    [
        (Lists(months="Thaw 0 spring"), "“Months”, number 1: “Days”"),
        (Lists(months="A 1 spring\nA 1"), "“Months” must"),
        (Lists(weekdays="a" * 201), "“Weekdays”, number 1, must"),
        (Lists(moons="Luna 30\n" * 13), "“Moons” must be a list of at most 12"),
        (Lists(moons="Luna 1"), "“Days between full moons”"),
        (Lists(seasons="spring 20 6"), "“Seasons”, spring: “Hour of dawn”"),
    ],
)
def test_a_calendars_lists_are_refused_by_name(lists, name):
    assert_names(refusal(with_lists, preset("combined").expedition.calendar, lists, (), 1), name)
