import pytest

from hexmarch import InputError
from hexmarch.play.factions.territory import territory_of
from hexmarch.play.orders.factions import AddFaction, ClaimTerritory, EditFaction, RemoveFaction
from tests.commands import answer, said
from tests.support import all_of


def holder(campaign, hex):
    with campaign.reading() as game:
        return territory_of(game, game.world.find(hex))


def founded(campaign, name, *hexes, revealed=False):
    campaign.order(AddFaction(name, notes="They serve the Reed King."))
    campaign.order(ClaimTerritory(name, hexes))
    campaign.order(EditFaction(name, revealed=revealed))


def test_territory_lies_on_the_maps_own_tier_and_the_latest_claim_holds(begin):
    campaign = begin(all_of("p"))
    founded(campaign, "Reavers", "0203/af", "0204")
    founded(campaign, "Crown", "0204")
    assert [holder(campaign, x) for x in ("0203", "0204/b", "0205")] == ["Reavers", "Crown", None]
    campaign.order(ClaimTerritory("reavers", ("0203", "0204"), release=True))
    assert [holder(campaign, x) for x in ("0203", "0204")] == [None, "Crown"]


def test_a_faction_is_secret_until_it_is_revealed_and_its_notes_always_are(begin):
    campaign = begin(all_of("p"))
    before = campaign.view()
    founded(campaign, "Reavers", "0203")
    assert campaign.view() == before
    campaign.order(EditFaction("Reavers", colour="#112233", revealed=True))
    view = campaign.view()
    assert view["parts"]["factions"] == {"Reavers": "#112233"}
    assert "Reavers" in str(view["rows"]["territory"])
    assert "Reed King" not in str(view)
    campaign.undo()
    assert campaign.view() == before


def test_secret_factions_change_nothing_in_what_is_shown_of_a_revealed_one(begin):
    plain, plotted = begin(all_of("p")), begin(all_of("p"))
    founded(plotted, "Cult", "0203", "0505")
    for campaign in (plain, plotted):
        founded(campaign, "Crown", "0203", "0204", revealed=True)
    founded(plotted, "Reavers", "0204")
    assert holder(plotted, "0204") == "Reavers"
    assert plotted.view() == plain.view()


def test_removing_a_faction_frees_its_land_and_its_name(begin):
    campaign = begin(all_of("p"))
    founded(campaign, "Reavers", "0203")
    with pytest.raises(InputError, match="already a faction"):
        campaign.order(AddFaction("REAVERS"))
    campaign.order(RemoveFaction("Reavers"))
    campaign.order(AddFaction("Reavers"))
    assert holder(campaign, "0203") is None


def test_the_commands_found_and_reveal_a_faction(begin):
    file = begin(all_of("p")).path
    said("faction", "add", file, "Reavers", "--colour", "#b3372b")
    said("faction", "claim", file, "Reavers", "2,3", "0204")
    said("faction", "reveal", file, "Reavers")
    assert answer("faction", "list", file)["factions"] == [
        {
            "name": "Reavers",
            "colour": "#b3372b",
            "revealed": True,
            "notes": "",
            "hexes": ["0203", "0204"],
        }
    ]
