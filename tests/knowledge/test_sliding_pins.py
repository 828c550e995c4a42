"""Where pins and pointing go when a lost party finds its bearings."""

import pytest

from hexmarch.play.orders.revealing import Reveal
from hexmarch.play.orders.whereabouts import DeclareFound, PlaceParty
from tests.commands import answer
from tests.support import all_of


@pytest.fixture
def campaign(begin):
    return begin(all_of("f"), start="0505")


def placed(campaign):
    listed = answer("pins", "list", campaign.path)
    return [pin["hex"] for pin in listed["pins"]], listed["pointing"]


def test_what_is_on_blank_paper_keeps_its_place_beside_the_party(campaign):
    campaign.order(Reveal(("0202",)))
    campaign.players.pin("0502", "From before")
    campaign.order(PlaceParty("0506", unawares=True))
    for hex in ("0503", "0503/a", "0202"):
        campaign.players.pin(hex, "Smoke")
    campaign.players.point("0705", "Mira")
    campaign.players.point("0202", "Osk")
    campaign.order(DeclareFound())
    assert placed(campaign) == (["0502", "0504", "0504/a", "0202"], {"Mira": "0706", "Osk": "0202"})
    campaign.undo()
    assert placed(campaign) == (["0502", "0503", "0503/a", "0202"], {"Mira": "0705", "Osk": "0202"})


def test_a_straying_that_was_undone_never_moves_a_pin(campaign):
    campaign.order(PlaceParty("0506", unawares=True))
    campaign.players.pin("0505", "Camp")
    campaign.undo()
    campaign.wait("1h")
    campaign.order(PlaceParty("0506", unawares=True))
    campaign.order(DeclareFound())
    assert placed(campaign)[0] == ["0505"]


def test_a_pin_slides_by_as_much_of_the_straying_as_still_stands(campaign):
    campaign.order(PlaceParty("0506", unawares=True))
    campaign.order(PlaceParty("0508", unawares=True))
    campaign.players.pin("0505", "Camp")
    campaign.undo()
    campaign.order(DeclareFound())
    assert placed(campaign)[0] == ["0506"]
