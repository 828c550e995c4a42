import pytest

from hexmarch import Campaign
from hexmarch.errors import InputError
from hexmarch.formats.sources import choose_map
from hexmarch.rules.loading import preset
from tests.formats.making import read

RULES = preset("combined")
COAST = "hex,terrain\n0101,plains\n0102,sea\n0103,sea\n0104,sea"


def test_with_no_file_the_map_is_made_up_or_the_demos():
    made = choose_map(RULES, size=(12, 9), seed=4)
    assert (made.world.bounds.columns, made.world.bounds.rows) == (12, 9)
    demo = choose_map(RULES)
    assert demo.world.places_in(demo.world.find(demo.start))


@pytest.mark.parametrize(
    ("choices", "reason"),
    [
        ({"climate": "arid"}, "climate is for"),
        ({"hexes": (4, 4)}, "that is a picture"),
        ({"numbering": "row-first"}, "for a hex key"),
        ({"hex_width": "6mi"}, "from Azgaar"),
    ],
)
def test_a_choice_that_does_not_apply_is_refused(choices, reason):
    with pytest.raises(InputError, match=reason):
        choose_map(RULES, **choices)


def test_a_party_cannot_begin_in_open_water(tmp_path):
    with pytest.raises(InputError, match=r"0104 is open water.*such as 0101"):
        Campaign.create(tmp_path / "a.hexmarch", read(COAST).world, start="0104")
    assert not (tmp_path / "a.hexmarch").exists()


@pytest.mark.parametrize(("key", "start"), [(COAST, "0102"), ("hex,terrain\n0101,sea", "0101")])
def test_it_may_begin_beside_the_shore_or_on_a_map_of_nothing_but_water(tmp_path, key, start):
    with Campaign.create(tmp_path / "a.hexmarch", read(key).world, start=start) as campaign:
        assert campaign.status().position == start
