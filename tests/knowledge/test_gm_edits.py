"""The GM's hand on places and on what the party knows."""

import pytest
from msgspec.structs import replace

from hexmarch.errors import InputError
from hexmarch.play.knowledge.chart import FLAGS
from hexmarch.play.orders.legend import AssignTerrain
from hexmarch.play.orders.merge import Addition, Merge
from hexmarch.play.orders.places import (
    AddMark,
    AddPlace,
    EditMark,
    EditPlace,
    RemoveMark,
    RemovePlace,
    SetNotes,
)
from hexmarch.play.orders.revealing import (
    GiveMap,
    Hide,
    HidePlace,
    Mislead,
    Reveal,
    RevealPlace,
    SetFlag,
)
from hexmarch.play.orders.whereabouts import DeclareFound, DeclareLost, PlaceParty
from hexmarch.store import CampaignFile
from tests.commands import answer, refusal, said
from tests.knowledge.charts import charted, names_in, terrains
from tests.support import all_of, world_of

STRIP = ("0101", "0102", "0103", "0104", "0105")
TOWER = AddPlace("0104", "Tower", "tower", "landmark", "It hums.", "A wizard's.")
TOMB = AddPlace("0104", "Tomb", "barrow", "exploring")


@pytest.fixture
def campaign(begin):
    campaign = begin(world_of("f f s h f", roads=["0104 0105"]))
    for order in (TOWER, TOMB, AddMark("0104", "Hello"), SetNotes("0104", "Wolves.")):
        campaign.order(order)
    return campaign


@pytest.mark.parametrize(
    "edit",
    [{"name": "Spire"}, {"symbol": "ruin"}, {"found": "entering"}, {"text": ""}, {"notes": "New."}],
)
def test_editing_a_place_touches_only_the_field_edited(campaign, edit):
    before = campaign.hex("0104")
    campaign.order(EditPlace("0104", "tower", **edit))
    places = (replace(before.places[0], **edit), before.places[1])
    assert campaign.hex("0104") == replace(before, places=places)


def test_setting_notes_touches_only_the_notes(campaign):
    before = campaign.hex("0104")
    campaign.order(SetNotes("0104", ""))
    assert campaign.hex("0104") == replace(before, notes="")


@pytest.mark.parametrize("lost", [False, True])
@pytest.mark.parametrize("flag", FLAGS)
def test_the_gm_can_reverse_every_flag(campaign, flag, lost):
    if lost:
        campaign.order(PlaceParty("0102", unawares=True))
    if flag != "seen":
        campaign.order(Reveal(("0104",)))
    before, shown = campaign.hex("0104"), charted(campaign)
    campaign.order(SetFlag(("0104",), flag))
    assert campaign.hex("0104") == replace(before, **{flag: True})
    assert any(flag in hex["flags"] and hex != shown.get(n) for n, hex in charted(campaign).items())
    campaign.order(SetFlag(("0104",), flag, on=False))
    assert campaign.hex("0104") == before
    assert _outline(charted(campaign)) == _outline(shown)


def _outline(chart):
    """Words once read are not unread."""
    return {
        number: (
            hex["terrain"],
            hex["flags"],
            [x["name"] for x in hex.get("places", ())],
            "signs" in hex,
        )
        for number, hex in chart.items()
    }


@pytest.mark.parametrize("flag", ["mapped", "marked", "familiar"])
def test_a_flag_that_tells_of_no_sight_reveals_no_terrain(campaign, flag):
    campaign.order(SetFlag(("0104",), flag))
    assert charted(campaign)["0104"] == {"number": "0104", "flags": [flag]}


EDITS = [
    AddPlace("0101", "Hut"),
    EditPlace("0104", 1, name="Spire", tell=True),
    RemovePlace("0104", "Tomb"),
    SetNotes("0101", "Bears."),
    AddMark("0101", cache="Rope"),
    EditMark("0104", message="Goodbye"),
    RemoveMark("0104"),
    Reveal(STRIP),
    Hide(STRIP),
    SetFlag(STRIP, "explored"),
    GiveMap(STRIP, "Old survey", wrong=50),
    Mislead(STRIP, "water", road=True, place="Gold"),
    RevealPlace("0104", "Tomb"),
    PlaceParty("0104"),
    PlaceParty("0104", unawares=True),
    DeclareLost("0103"),
]


@pytest.mark.parametrize("order", EDITS, ids=lambda order: type(order).__name__)
def test_every_edit_can_be_undone_and_redone(campaign, order):
    def state():
        return campaign.view(), campaign.status(), [campaign.hex(number) for number in STRIP]

    before = state()
    campaign.order(order)
    after = state()
    campaign.undo()
    assert state() == before != after
    campaign.redo()
    assert state() == after


def test_an_edit_out_of_sight_reaches_the_players_only_if_they_are_told(campaign):
    campaign.order(Reveal(("0104",)))
    campaign.order(EditPlace("0104", "Tower", text="It has fallen."))
    campaign.order(EditPlace("0104", "Tower", name="Stump", tell=True))
    assert charted(campaign)["0104"]["places"] == [{"name": "Stump", "symbol": "tower"}]
    campaign.order(RemovePlace("0104", "Stump"))
    assert names_in(campaign, "0104") == ["Stump"]
    campaign.order(HidePlace("0104", "Stump"))
    assert names_in(campaign, "0104") == []


def test_a_secret_added_where_the_party_stands_redraws_nothing(campaign):
    campaign.order(Hide(("0101",)))
    campaign.order(AddPlace("0101", "Trap", found="exploring"))
    assert charted(campaign) == {}


@pytest.mark.parametrize(
    "secret",
    [
        Merge("more.csv", (Addition("0105", note="Owls."),)),
        AssignTerrain({"hills": "mountains"}),
    ],
)
def test_nor_does_a_sheet_or_a_legend_that_changes_nothing_in_sight(campaign, secret):
    campaign.order(Hide(("0101",)))
    assert campaign.order(secret).changed
    assert charted(campaign) == {}


def test_a_hex_revealed_to_a_lost_party_is_drawn_where_it_believes_and_hidden_from_there(campaign):
    campaign.order(PlaceParty("0102", unawares=True))
    campaign.order(Reveal(("0103",)))
    assert terrains(campaign) == {"0101": "forest", "0102": "swamp"}
    campaign.order(Hide(("0103",)))
    assert terrains(campaign) == {"0101": "forest"}
    campaign.order(DeclareFound())
    assert "0103" not in terrains(campaign)


def test_hiding_a_hex_hides_the_sub_hexes_in_it(campaign):
    campaign.zoom("exploration")
    campaign.order(Hide(("0101",)))
    assert charted(campaign) == {}
    assert not campaign.hex("0101/a").seen


def test_hiding_a_hex_hides_deep_sub_hexes_whose_parents_were_never_known(campaign):
    campaign.order(Reveal(("0104/bcd",)))
    campaign.order(Mislead(("0104/ef", "0105/ef"), "water"))
    campaign.order(Hide(("0101", "0104")))
    assert set(charted(campaign)) == {"0105/ef"}


def test_hiding_a_hex_does_not_read_all_that_is_known(begin, monkeypatch):
    campaign = begin(all_of("p"))
    read, rows = [], CampaignFile.rows
    monkeypatch.setattr(CampaignFile, "rows", lambda file, x: read.append(x) or rows(file, x))
    campaign.order(Hide(("0101",)))
    assert {"chart", "deeds"}.isdisjoint(read)


def test_a_bought_map_shows_terrain_roads_and_landmarks_that_are_not_yet_seen(campaign):
    campaign.order(GiveMap(STRIP, "Old survey"))
    hex = charted(campaign)["0104"]
    assert (hex["terrain"], hex["ways"], "flags" in hex) == ("hills", [8, 0], False)
    assert (names_in(campaign, "0104"), campaign.hex("0104").seen) == (["Tower"], False)
    assert "hums" not in str(campaign.view())


def test_a_map_bought_while_lost_keeps_its_own_numbers_and_outlasts_the_bearings(campaign):
    campaign.order(PlaceParty("0102", unawares=True))
    campaign.order(Reveal(("0104",)))
    campaign.order(GiveMap(("0103", "0105")))
    assert terrains(campaign) == {"0101": "forest", "0103": "hills", "0105": "forest"}
    campaign.order(DeclareFound())
    assert (terrains(campaign)["0103"], terrains(campaign)["0104"]) == ("swamp", "hills")


def test_a_wholly_wrong_map_is_wrong_everywhere_but_where_the_party_has_been(campaign):
    campaign.order(GiveMap(STRIP, wrong=100))
    right = [
        number for number in STRIP if terrains(campaign)[number] == campaign.hex(number).terrain
    ]
    assert right == ["0101"]


def test_a_false_map_cannot_be_told_from_a_true_one_of_another_land(begin):
    fooled, honest = begin("f f f f"), begin(world_of("f f p p", roads=["0103 0104"]))
    honest.order(AddPlace("0103", "Inn", "inn"))
    honest.order(GiveMap(("0103", "0104"), shows="entering"))
    fooled.order(Mislead(("0103", "0104"), "plains", road=True, place="Inn", symbol="inn"))
    assert fooled.view() == honest.view()


def test_a_lie_lasts_until_the_party_is_near_enough_to_know_better(begin):
    campaign = begin("p p p")
    campaign.order(Mislead(("0103",), "hills", place="Inn"))
    campaign.travel("S", rolls=["pass"])
    assert (terrains(campaign)["0103"], names_in(campaign, "0103")) == ("plains", ["Inn"])
    campaign.travel("S", rolls=["pass"])
    assert names_in(campaign, "0103") == []


def test_a_rumour_gives_a_name_and_a_hex_and_nothing_else(campaign):
    campaign.order(RevealPlace("0104", "Tomb"))
    rumour = {"number": "0104", "places": [{"name": "Tomb", "symbol": "barrow"}]}
    assert charted(campaign)["0104"] == rumour


@pytest.mark.parametrize(
    ("order", "cause"),
    [
        (AddPlace("0104", "tower"), "already has a place called"),
        (AddPlace("0104", "  "), "needs a name"),
        (AddPlace("0909", "Hut"), "not on the map"),
        (EditPlace("0104", "Hut"), "no place in 0104 called 'Hut'"),
        (RemovePlace("0104", 3), "has 2 places"),
        (AddMark("0101"), "needs a message"),
        (RemoveMark("0101"), "no Warden's mark"),
        (Mislead(("0101",)), "Say what is false"),
        (Mislead(("0101",), road=True), "A road runs through"),
        (HidePlace("0104", "Tower"), "no place on the players' map"),
    ],
)
def test_a_senseless_edit_is_refused_with_its_cause(campaign, order, cause):
    revision = campaign.revision
    with pytest.raises(InputError, match=cause):
        campaign.order(order)
    assert campaign.revision == revision


def test_the_commands_make_the_same_edits(campaign):
    file = campaign.path
    said("place", "add", file, "0102", "Hut", "--found", "landmark", "--notes", "Empty.")
    said("reveal", file, "0102", "--radius", "1")
    said("flag", file, "visited", "0101", "--clear")
    said("mark", "edit", file, "0104", "--reveals", "0105 1,3")
    assert answer("view", file) == campaign.view()
    assert (list(terrains(campaign)), names_in(campaign, "0102")) == (list(STRIP[:3]), ["Hut"])
    assert (campaign.hex("0101").visited, len(campaign.hex("0104").warden_marks[0].reveals)) == (
        False,
        2,
    )
    assert answer("put", file, "0104", "--unawares")["lost"]
    assert answer("look", file) == {"visible": ["0102", "0103", "0104", "0105"]}
    assert not answer("found", file)["lost"]
    assert "not on the map" in refusal("hide", file, "0909")


def test_the_journal_counts_every_hex_that_a_false_road_runs_through(begin):
    (told,) = begin("f f f f").order(Mislead(("0101", "0104"), road=True)).entries
    assert told.text.endswith("a road in 4 hexes.")


@pytest.mark.parametrize(
    "order",
    [RemovePlace("0103", "Ashes", tell=True), EditPlace("0103", 1, found="exploring", tell=True)],
)
def test_the_gm_is_told_that_the_players_keep_a_place_under_its_former_name(begin, order):
    campaign = begin("f f f")
    campaign.order(AddPlace("0103", "Town", found="landmark"))
    campaign.order(RevealPlace("0103", "Town"))
    campaign.order(EditPlace("0103", "Town", name="Ashes"))
    assert campaign.order(order).remarks[-1] == "It shows Town, which you can strike off."
