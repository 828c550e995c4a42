"""What the commands and the app show can be had from Python too."""

import pytest

from hexmarch import ForbiddenError, InputError
from hexmarch.play.orders.expedition import Remind, SetParts
from hexmarch.play.orders.factions import AddFaction, ClaimTerritory
from hexmarch.play.orders.mounts import BuyMount, LeaveMounts
from tests.support import all_of, state_of


def test_the_hexes_around_one_stop_at_the_edge_and_can_be_given_to_an_order(begin):
    campaign = begin(all_of("p"))
    campaign.order(AddFaction("Reavers"))
    hexes = campaign.map.around(["0101"], 1)
    assert campaign.map.number(hexes[0]) == "0101"
    campaign.order(ClaimTerritory("Reavers", hexes))
    (reavers,) = campaign.map.factions()
    assert (reavers.revealed, reavers.hexes) == (False, ["0101", "0102", "0201"])
    with pytest.raises(InputError, match="One order can take"):
        campaign.map.around(["0101"], 10**6)


def test_what_was_left_behind_is_listed_with_its_hex(begin):
    campaign = begin(all_of("p"))
    campaign.order(BuyMount("pony", "Bess"))
    campaign.order(LeaveMounts())
    assert [(one.name, one.hex) for one in campaign.left_behind()] == [("Bess", "0101")]


def test_an_expedition_reports_on_the_parts_that_are_on(begin):
    campaign = begin(all_of("p"))
    campaign.order(SetParts(on=("calendar",)))
    campaign.order(Remind("Rent", after="2d"))
    report = campaign.expedition.report()
    assert (report.calendar.day, report.supplies) == (
        campaign.rules.expedition.calendar.opens.day,
        None,
    )
    assert [one.text for one in campaign.expedition.reminders()] == ["Rent"]
    with pytest.raises(ForbiddenError, match="supplies are off"):
        campaign.expedition.report(needing="supplies")


def test_a_table_can_be_read_and_tried_without_touching_the_campaign(begin):
    campaign = begin(all_of("p"))
    campaign.order(campaign.expedition.read_tables("omens.csv", b"1-6,a crow").order())
    before = state_of(campaign)
    assert campaign.expedition.try_table("Omens").text == "a crow"
    assert "gap at 3" in campaign.expedition.read_table("x", "d4\n1-2 a\n4 b").fault
    assert state_of(campaign) == before


def test_any_number_of_the_last_entries_can_be_asked_for(begin):
    campaign = begin("p")
    assert campaign.journal(limit=10**30) == campaign.journal() != []
    assert campaign.journal(limit=-1) == campaign.journal(limit=0) == []
