"""Whatever stands in place of any value in a JSON map, it is read whole or plainly refused."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.formats import making_json as making
from tests.formats.test_fuzzing import EDITS, check, mangled
from tests.formats.test_perilous_shores import CHANNEL, DANGER, TOWN

MAPS = {
    "hexfriend": making.hexfriend(
        radius=1,
        coords={"system": 1, "offsets": {"row_col": {"row": 1, "col": 1}}},
        icons=[making.hexfriend_icon("Town", 0, 0), {"texId": "a_cave", "x": 1, "y": 40}],
        texts=[making.hexfriend_text("Ford", 0, 0), making.hexfriend_text("Wold", 1, 0)],
        text_styles=[{"display": "Region", "style": {"fontSize": 50}}],
        paths=[{"style": making.PATH, "points": [0, 0, 37, 21]}],
    ),
    "perilous shores": making.perilous_shores(
        side=3,
        hexes={"q0_r0": TOWN, "q1_r1": DANGER},
        roads={"a": ["q0_r0", "q1_r0"]},
        rivers={"a": {"channel": CHANNEL}, "b": {"parent": "a", "channel": CHANNEL[2:]}},
        features=[{"name": "Wold", "hexes": ["q0_r1", "q0_r2"]}],
    ),
    "hex kit": making.hex_kit(
        making.hex_kit_layer("1", {0: "K:/town.png", 1: "K:/road.png", 2: "K:/road.png"}),
        making.hex_kit_layer("FOW", {0: "Fog of War:/1.png"}),
        info={0: ("Ford", True, "A note"), 3: ("Wold", False, "")},
    ),
    "azgaar": making.azgaar(
        pack={"features": [0, {"i": 0, "type": "lake", "name": "Mere"}]},
        settings={"distanceUnit": "mi", "distanceScale": 0.1},
    ),
}
VALUES = [
    None,
    True,
    0,
    -1,
    7,
    9999,
    10**7,
    10**30,
    1e308,
    1e-4,
    0.5,
    "",
    " ",
    "nan",
    "\0",
    "\ud800",
]
VALUES += ["x" * 300, "Blank", "q9999_r0", [], [[]], [0], {}, {"a": {}}]


def slots(value):
    """Each list or object, with each of its indexes or keys."""
    keys = (
        value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    )
    for key in keys:
        yield value, key
        yield from slots(value[key])


@pytest.mark.parametrize("name", MAPS)
@settings(max_examples=150)
@given(st.lists(st.tuples(st.integers(0, 10_000), st.sampled_from(VALUES)), min_size=1, max_size=3))
def test_a_map_with_wrong_values_is_refused_or_can_be_saved_and_opened(name, edits):
    document = json.loads(json.dumps(MAPS[name]))
    found = list(slots(document))
    for at, value in edits:
        holder, key = found[at % len(found)]
        holder[key] = value
    check(json.dumps(document), "map.json")


@pytest.mark.parametrize("name", MAPS)
@given(EDITS)
def test_a_map_with_mangled_text_is_refused_or_can_be_saved_and_opened(name, edits):
    check(mangled(json.dumps(MAPS[name]), edits), "map.json")
