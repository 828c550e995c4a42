"""An edit tells the players only what the GM chooses, and what she takes off can be put back."""

import pytest

from hexmarch import limits
from hexmarch.errors import InputError
from hexmarch.play.orders.editing import LayWay, Paint, SetLabel
from hexmarch.play.orders.places import AddMark, AddPlace, EditPlace, RemovePlace
from hexmarch.play.orders.revealing import Hide, HidePlace, Reveal, RevealPlace, SetFlag
from hexmarch.play.orders.whereabouts import DeclareFound, PlaceParty
from tests.commands import answer, said
from tests.knowledge.charts import WARDEN, charted, names_in
from tests.support import world_of

TOWN = ("0104",)
WITHHELD = [
    EditPlace("0104", "Tower", text="It has fallen.", symbol="ruin"),
    EditPlace("0104", "Inn", text="Burnt."),
    AddPlace("0104", "Gallows", found="landmark"),
    Paint(TOWN, "swamp"),
    LayWay("road", ("0104", "0105")),
    SetLabel("0104", "The Waste"),
]


@pytest.fixture
def campaign(begin):
    """The party has been to 0104, and is far from it."""
    campaign = begin(world_of("f f f f f"))
    campaign.order(AddPlace("0104", "Inn", "inn", "entering", "Warm."))
    campaign.order(AddPlace("0104", "Tower", "tower", "landmark", "It hums."))
    campaign.order(PlaceParty("0104"))
    campaign.order(PlaceParty("0101"))
    return campaign


def withhold(campaign):
    shown = campaign.view()
    for order in WITHHELD:
        campaign.order(order)
    assert campaign.view() == shown
    return shown


def tower(campaign):
    return charted(campaign)["0104"]["places"][1]


@pytest.mark.parametrize(
    "later",
    [
        EditPlace("0104", "Tower", notes="Mine."),
        EditPlace("0104", "Tower", notes="Mine.", tell=True),
        SetFlag(TOWN, "seen"),
        SetFlag(TOWN, "visited"),
        RevealPlace("0104", "Tower"),
    ],
)
def test_a_withheld_edit_is_not_sent_by_a_later_one(campaign, later):
    shown = withhold(campaign)
    campaign.order(later)
    assert campaign.view() == shown


def test_telling_of_one_change_tells_of_no_other_but_telling_alone_puts_all_right(campaign):
    withhold(campaign)
    campaign.order(EditPlace("0104", "Tower", name="Spire", tell=True))
    assert tower(campaign) == {"name": "Spire", "symbol": "tower", "text": "It hums."}
    said("place", "edit", campaign.path, "0104", "Spire", "--tell")
    assert tower(campaign) == {"name": "Spire", "symbol": "ruin", "text": "It has fallen."}


@pytest.mark.parametrize(
    ("found", "left"), [("exploring", ["Inn"]), ("entering", ["Inn", "Tower"])]
)
def test_a_place_made_too_hidden_for_them_to_have_found_goes_from_their_map(campaign, found, left):
    campaign.order(EditPlace("0104", "Tower", found=found, tell=True))
    assert names_in(campaign, "0104") == left


def test_a_mark_read_again_tells_nothing_of_what_has_changed_since(begin):
    campaign = begin(world_of("f f f f f"), party=[WARDEN])
    campaign.order(AddMark("0101", "Go south.", TOWN))
    known = charted(campaign)["0104"]
    campaign.order(Paint(TOWN, "swamp"))
    campaign.order(AddPlace("0104", "Gallows", found="landmark"))
    campaign.camp()
    assert charted(campaign)["0104"] == known


@pytest.mark.parametrize(("lost", "backwards"), [(False, False), (True, True)])
@pytest.mark.parametrize(
    "flags", [["seen"], ["visited"], ["seen", "visited"], ["visited", "seen"]], ids=" ".join
)
def test_flags_cleared_and_set_again_bring_back_what_they_knew(campaign, flags, lost, backwards):
    if lost:
        campaign.order(PlaceParty("0102", unawares=True))
    shown = withhold(campaign)
    for flag in flags:
        campaign.order(SetFlag(TOWN, flag, on=False))
    assert "Inn" not in names_in(campaign, "0104")
    for flag in sorted(flags, reverse=backwards):
        campaign.order(SetFlag(TOWN, flag))
    assert campaign.view() == shown


def test_a_place_struck_off_comes_back_as_they_knew_it(campaign):
    shown = withhold(campaign)
    campaign.order(HidePlace("0104", "Inn"))
    assert names_in(campaign, "0104") == ["Tower"]
    campaign.order(RevealPlace("0104", "Inn"))
    assert campaign.view() == shown


@pytest.mark.parametrize(
    ("off", "on"),
    [
        (HidePlace("0105", "Well"), RevealPlace("0105", "Well")),
        (SetFlag(("0105",), "seen", on=False), SetFlag(("0105",), "seen")),
    ],
)
def test_what_a_lost_party_found_comes_back_where_it_drew_it(campaign, off, on):
    campaign.order(AddPlace("0105", "Well", text="Deep."))
    campaign.order(PlaceParty("0105", unawares=True))
    shown = campaign.view()
    campaign.order(off)
    assert names_in(campaign, "0101") == []
    campaign.order(on)
    assert campaign.view() == shown
    campaign.order(DeclareFound())
    assert charted(campaign)["0105"]["places"][0]["text"] == "Deep."


def test_what_they_are_told_meanwhile_is_not_undone_by_setting_a_flag_again(campaign):
    campaign.order(SetFlag(TOWN, "seen", on=False))
    campaign.order(RemovePlace("0104", "Inn", tell=True))
    campaign.order(SetFlag(TOWN, "seen"))
    assert names_in(campaign, "0104") == ["Tower"]


def test_a_hex_that_was_wiped_is_wholly_forgotten(campaign):
    campaign.order(HidePlace("0104", "Inn"))
    campaign.order(Hide(TOWN))
    campaign.order(Reveal(TOWN))
    campaign.order(RevealPlace("0104", "Inn"))
    assert "Warm" not in str(charted(campaign))


def test_pins_that_were_taken_out_can_be_put_back_the_last_first(campaign):
    players = campaign.players
    for text in ("One", "Two", "Three"):
        players.pin("0101", text)
    pinned = players.pins()
    players.unpin(3)
    players.clear_pins()
    assert players.pin("0102", "Four") == 4
    listed = answer("pins", "list", campaign.path, "--removed")["pins"]
    assert [pin["text"] for pin in listed] == ["One", "Two", "Three"]
    assert answer("pins", "restore", campaign.path) == {"numbers": [1, 2]}
    assert players.put_back_pins() == [3]
    assert players.pins().items() > pinned.items()
    with pytest.raises(InputError, match="No pin has been taken out"):
        players.put_back_pins()


def test_a_player_can_put_back_only_what_they_took_out_themselves(campaign):
    players = campaign.players
    own, deleted = (players.pin("0101", text, "Mira") for text in ("Mine", "Rude"))
    players.unpin(own, "Mira")
    players.unpin(deleted)
    for number, who in ((deleted, "Mira"), (own, "Osk")):
        with pytest.raises(InputError, match="to put back"):
            players.put_back_pins(number, who=who)
    assert players.put_back_pins(own, who="Mira") == [own]


def test_no_more_removed_pins_are_kept_than_the_map_can_hold(campaign, monkeypatch):
    monkeypatch.setattr(limits, "PINS", 2)
    for _ in range(4):
        campaign.players.unpin(campaign.players.pin("0101", "Again"))
    assert list(campaign.players.removed_pins()) == [4, 3]
