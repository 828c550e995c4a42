import json

import pytest

from hexmarch import limits
from hexmarch.errors import InputError
from tests.commands import answer, refusal, said
from tests.formats.making import labels, notes, places, stretches
from tests.support import all_of, state_of
from tests.web.serving import serving

SHEET = (
    "hex,name,hidden,notes,road,river,label\n"
    "0101,Ashford,Smugglers' cave,The reeve lies,0102,,\n"
    "0505,Old Mill,,,,S,The Weald\n"
)


def merge(campaign, text):
    return campaign.order(campaign.map.second_sheet("more.csv", text.encode()).order)


def test_a_sheet_with_no_terrain_adds_to_the_map_and_one_undo_takes_it_back(begin):
    campaign = begin(all_of("p"))
    before = state_of(campaign)
    outcome = merge(campaign, SHEET)
    assert outcome.entries[0].text == (
        "more.csv adds 1 label, 1 note, 3 places, 1 river link and 1 road link to the map."
    )
    with campaign.reading() as game:
        assert places(game.world)["0505"] == [("Old Mill", "entering")]
        assert notes(game.world) == {"0101": "The reeve lies"}
        assert labels(game.world) == {"0505": ("The Weald", False)}
        assert stretches(game.world) == {"0101-0102"}
        assert stretches(game.world, "rivers") == {"0505-0506"}
    campaign.undo()
    assert state_of(campaign) == before


def test_players_learn_only_what_they_stand_by(begin):
    campaign = begin(all_of("p"))
    merge(campaign, SHEET)
    view = json.dumps(campaign.view())
    assert "Ashford" in view
    assert not [word for word in ("Smugglers", "reeve", "Mill", "more.csv") if word in view]


def test_a_sheet_can_be_merged_again_as_it_grows(begin):
    campaign = begin(all_of("p"))
    merge(campaign, SHEET)
    assert not merge(campaign, SHEET).changed
    merge(campaign, SHEET + "0101,smugglers' cave,,He owes them,,,")
    with campaign.reading() as game:
        assert places(game.world)["0101"] == [
            ("Ashford", "entering"),
            ("Smugglers' cave", "exploring"),
        ]
        assert notes(game.world) == {"0101": "The reeve lies\n\nHe owes them"}


def test_terrain_is_left_alone_and_hexes_off_the_map_are_reported(begin):
    campaign = begin(all_of("p"))
    order, remarks = campaign.map.second_sheet(
        "a.csv", b"hex,terrain,notes\n202,sea,Wet\n5050,,Far"
    )
    campaign.order(order)
    assert (campaign.hex("0202").terrain, campaign.hex("0202").notes) == ("plains", "Wet")
    assert remarks[1:] == [
        "Kept the map's own terrain where the sheet differs: 0202.",
        "Skipped rows for hexes that are not on the map: 5050.",
    ]


def test_a_sheet_that_would_overfill_a_hex_changes_nothing(begin):
    campaign = begin(all_of("p"))
    merge(campaign, "hex,notes\n0202," + "a" * limits.TEXT_LENGTH)
    before = state_of(campaign)
    with pytest.raises(InputError, match="more than hex 0202 can hold"):
        merge(campaign, "hex,notes\n0101,One\n0202,Two")
    assert state_of(campaign) == before


def test_the_merge_command_can_first_say_what_a_sheet_holds(begin, tmp_path):
    campaign = begin(all_of("p"))
    (sheet := tmp_path / "more.csv").write_text(SHEET)
    assert "Read 3 places" in said("merge", campaign.path, sheet, "--dry-run")
    assert not campaign.hex("0101").notes
    assert "more.csv adds" in said("merge", campaign.path, sheet)
    assert campaign.hex("0101").notes == "The reeve lies"


def test_the_inspect_command_gives_the_legend_with_unknown_terrain_first(tmp_path):
    (key := tmp_path / "key.csv").write_text("hex,terrain\n101,sea\n102,sea\n201,fin")
    found = answer("inspect", key, "--layout", "pointy-odd")
    assert (found["format"], found["layout"], found["hexes"]) == ("hex key", "pointy-odd", 3)
    assert found["legend"][0] == {"name": "fin", "terrain": None, "hexes": 1}
    assert "flat-even (assumed" in said("inspect", key)
    assert "cannot be read" in refusal("inspect", tmp_path / "missing.csv")


def test_a_sheet_from_a_tab_that_has_fallen_behind_is_refused(begin):
    campaign = begin(all_of("p"))
    query = {"name": "more.csv", "merge_at": campaign.revision}
    campaign.wait("1h")
    with serving(campaign) as served:
        reply = served.client.post("/api/import/sheet", params=query, content=SHEET)
    assert reply.status_code == 409
    assert not campaign.hex("0101").notes
