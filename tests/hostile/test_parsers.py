"""The small parsers read any text or refuse it. Those for files are fuzzed beside their formats."""

import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hexmarch import InputError
from hexmarch.exact import parse_exact
from hexmarch.grid import Grid
from hexmarch.play.rolls import parse_rolls
from hexmarch.rules.calendar.lists import Lists, with_lists
from hexmarch.rules.calendar.spans import read_span
from hexmarch.rules.dice import Formula
from hexmarch.rules.loading import preset
from tests.commands import run, said
from tests.hostile.nonsense import TEXTS, mangled

CALENDAR = preset("combined").expedition.calendar
PARSERS = {
    "hex number": Grid().find,
    "direction": Grid().direction,
    "number": parse_exact,
    "duration": read_span,
    "dice": Formula.parse,
    "roll": lambda text: parse_rolls([text]),
    **{
        part: lambda text, part=part: with_lists(CALENDAR, Lists(**{part: text}), (), 1)
        for part in Lists.__struct_fields__
    },
}
PIECES = [*TEXTS, *"0123456789./:,-+%dxhm ", "Rust ", " 30", " 6:00", " full on day ", " like "]


@pytest.mark.parametrize("name", PARSERS)
@settings(max_examples=100)
@given(text=st.text() | st.lists(st.sampled_from(PIECES), max_size=6).map("".join))
def test_any_text_is_read_or_refused_in_a_short_sentence(name, text):
    refusals = []
    try:
        PARSERS[name](text)
    except InputError as refusal:
        refusals.append(str(refusal))
    assert all(0 < len(refusal) < 600 for refusal in refusals)


def test_mangled_json_makes_a_campaign_that_can_be_played_or_no_file(begin, tmp_path):
    campaign, luck = begin("pf ph"), random.Random(1)
    campaign.wait("1h")
    campaign.safekeeping.save("Here")
    campaign.hold()
    campaign.camp()
    text = campaign.safekeeping.to_json()
    document, source, made = json.loads(text), tmp_path / "in.json", tmp_path / "made"
    for _ in range(120):
        part, cut = luck.choice(list(document)), luck.randrange(len(text))
        changed = json.dumps(document | {part: mangled(luck, document[part])}).encode()
        source.write_bytes(luck.choice([changed] * 4 + [text[:cut] + b"\xff" + text[cut:]]))
        ran = run("load", made, source)
        assert (made.exists(), ran.err.count("\n")) in {(True, 0), (False, 1)}
        if made.exists():
            said("wait", made, "1h")
            made.unlink()
