import json

import pytest

from hexmarch import Campaign, limits
from hexmarch.errors import InputError
from hexmarch.world import Place
from tests.commands import answer, refusal, said
from tests.formats.making import labels, notes, places, stretches
from tests.support import all_of, state_of
from tests.web.serving import serving

SHEET = (
    "hex,name,hidden,notes,road,river,label\n"
    "0101,Ashford,Smugglers' cave,The reeve lies,0102,,\n"
    "0505,Old Mill,,,,S,The Weald\n"
)


def merge(campaign, text, **choices):
    return campaign.order(campaign.map.second_sheet("more.csv", text.encode(), **choices).order)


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


FIRST = "hex,name,landmark,player text,label,notes\n0505,Old Mill,yes,It turns,Weald,Miller lies"
REVISED = "hex,name,hidden,player text,label,notes\n0505,old mill,yes,It burns,Wold,Miller is dead"


def mill(campaign):
    with campaign.reading() as game:
        (place,) = game.world.places_in(game.find("0505"))
        return place, labels(game.world)["0505"][0], notes(game.world)["0505"]


def test_a_second_sheet_fills_the_empty_fields_of_a_place(begin):
    campaign = begin(all_of("p"))
    merge(campaign, "hex,name,label,notes\n0505,Old Mill,Weald,Damp")
    more = "hex,name,hidden,symbol,player text,place notes\n0505,Old Mill,yes,ruin,It turns,Rats"
    outcome = merge(campaign, more)
    assert (outcome.entries[0].text, outcome.remarks) == ("more.csv revises 1 place.", ())
    assert mill(campaign)[0] == Place("Old Mill", "ruin", "exploring", "It turns", "Rats")


def test_conflicts_are_shown_and_change_nothing_until_the_gm_chooses(begin):
    campaign = begin(all_of("p"))
    merge(campaign, FIRST)
    order, _ = campaign.map.second_sheet("more.csv", REVISED.encode())
    assert [(one.name, one.on_map, one.in_sheet) for one in campaign.map.conflicts(order)] == [
        ("0505 Old Mill: how it is found", "a landmark", "hidden"),
        ("0505 Old Mill: player text", "It turns", "It burns"),
        ("0505 note", "Miller lies", "Miller is dead"),
        ("0505 label", "Weald", "Wold"),
    ]
    outcome = campaign.order(order)
    assert not outcome.changed
    assert "Kept the map's “Miller lies”, not the sheet's “Miller is dead”" in outcome.remarks[2]


def test_the_gm_chooses_for_all_conflicts_or_for_each(begin):
    campaign = begin(all_of("p"))
    merge(campaign, FIRST)
    merge(campaign, REVISED, keep="sheet", choices={"0505 note": "both", "0505 label": "map"})
    place = Place("Old Mill", "site", "exploring", "It burns")
    assert mill(campaign) == (place, "Weald", "Miller lies\n\nMiller is dead")
    campaign.undo()
    merge(campaign, REVISED, choices={"0505": "sheet"})
    assert mill(campaign) == (place, "Wold", "Miller is dead")
    with pytest.raises(InputError, match="no conflict called '0606'"):
        merge(campaign, FIRST, choices={"0606": "sheet"})


def test_a_symbol_that_the_gm_chose_is_no_conflict_with_a_guess(begin):
    campaign = begin(all_of("p"))
    merge(campaign, "hex,name,symbol\n0505,Crow Keep,ruin")
    order, _ = campaign.map.second_sheet("more.csv", b"hex,name\n0505,Crow Keep")
    assert campaign.map.conflicts(order) == []


def test_a_folder_whose_numbers_give_the_row_first_is_merged(begin):
    campaign = begin(all_of("p"))
    files = {"Hexes/0205.md": "Старая башня".encode("cp866")}
    sheet = campaign.map.second_sheet("Vault", files, numbering="row-first", encoding="cp866")
    campaign.order(sheet.order)
    assert campaign.hex("0502").notes == "Старая башня"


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
        merge(campaign, "hex,notes\n0101,One\n0202,Two", keep="both")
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


def test_the_merge_command_shows_conflicts_and_takes_the_gms_choices(begin, tmp_path):
    campaign = begin(all_of("p"))
    merge(campaign, FIRST)
    (sheet := tmp_path / "more.csv").write_text(REVISED)
    shown = said("merge", campaign.path, sheet, "--dry-run")
    assert "0505 note\n  Map:   Miller lies\n  Sheet: Miller is dead" in shown
    assert len(answer("merge", campaign.path, sheet)["conflicts"]) == 4
    said("merge", campaign.path, sheet, "--keep", "sheet", "--choose", "0505 label=map")
    assert mill(campaign)[1:] == ("Weald", "Miller is dead")


def test_the_commands_take_a_folder_a_numbering_and_an_encoding(tmp_path):
    (vault := tmp_path / "vault").mkdir()
    (vault / "0101.md").write_text("Terrain: Wolds")
    (vault / "0103.md").write_bytes("Terrain: bog\n\n Лес".encode("cp866"))
    options = ["--numbering", "row-first", "--encoding", "cp866"]
    found = answer("inspect", vault, *options)
    assert (found["columns"], found["rows"], found["guesses"]) == (3, 1, {"Wolds": "hills"})
    file = tmp_path / "march.hexmarch"
    assert "“Wolds” as hills" in said("new", file, "--map", vault, *options)
    assert "nothing that the map lacks" in said("merge", file, vault, *options)
    with Campaign.open(file) as campaign:
        assert campaign.hex("0103").notes == "Лес"


def test_the_app_is_told_a_sheets_conflicts_and_nothing_changes(begin):
    campaign = begin(all_of("p"))
    merge(campaign, FIRST)
    before = state_of(campaign)
    with serving(campaign) as served:
        reply = served.client.post("/api/import/sheet", params={"name": "a.csv"}, content=REVISED)
    assert len(reply.json()["conflicts"]) == 4
    assert state_of(campaign) == before
