import pytest

from hexmarch import Campaign, limits
from hexmarch.campaign.checking import check
from hexmarch.errors import ForbiddenError, HexmarchError
from hexmarch.play.orders.fallen import CarryMember
from hexmarch.play.orders.inventory import AddItems
from hexmarch.play.orders.mounts import BuyMount, Hitch, Ride
from hexmarch.play.orders.parties import RenameParty
from hexmarch.play.orders.party import AddMember, EditMember
from hexmarch.play.orders.supplies import SetSupplies
from hexmarch.play.orders.travel import Travel
from hexmarch.play.party import Member
from tests.support import HOUR, all_of, state_of


def company_of(campaign):
    with campaign.reading() as game:
        return game.party.company


def names(campaign):
    return [one.name for one in company_of(campaign).everyone]


def test_a_new_party_has_the_old_ones_place_clock_hours_and_map(four):
    campaign = four()
    campaign.travel("N", rolls=["pass"])
    campaign.parties.split("Scouts", "sefa", "Mira")
    scouts = campaign.for_party("Scouts")
    status = scouts.status()
    assert (status.position, status.elapsed_s, status.travelled_today_s) == ("0504", 7200, 7200)
    assert (names(campaign), names(scouts)) == (["Osk", "Brother Wen"], ["Mira", "Sefa"])
    assert scouts.hex("0505").visited


def test_each_party_has_its_own_clock_and_map(apart):
    campaign, scouts = apart()
    for _ in range(3):
        scouts.travel("N", rolls=["pass"])
    assert (campaign.status().position, campaign.status().elapsed_s) == ("0505", 0)
    assert (scouts.hex("0501").seen, campaign.hex("0501").seen) == (True, False)
    lines = [(x.name, x.position, x.behind_s, x.playing) for x in campaign.parties.list()]
    assert lines == [("Main party", "0505", 6 * HOUR, True), ("Scouts", "0502", 0, False)]


def test_the_party_last_chosen_is_played_after_reopening(apart):
    campaign, _ = apart()
    campaign.parties.use("scouts")
    with Campaign.open(campaign.path) as again:
        assert names(again) == ["Mira"]
        assert check(again.path)


def test_undo_says_whose_order_it_takes_back_and_can_unmake_the_party_played(apart):
    campaign, scouts = apart()
    scouts.travel("N", rolls=["pass"])
    campaign.parties.use("Scouts")
    assert campaign.undo().remarks[0].startswith("Undone: Scouts: The party reaches 0504")
    assert len(campaign.undo().status.party) == 4
    campaign.parties.split("Rear", "Osk")
    assert "Osk" not in names(campaign)


def test_a_mount_goes_with_its_rider_and_a_team_with_its_vehicle(four):
    campaign = four(rules="combined")
    for order in (
        BuyMount("riding horse", "Bess", "Mira"),
        BuyMount("cart", "Cart", "Osk"),
        BuyMount("donkey", "Ned"),
        Hitch("Ned", "Cart"),
        Ride("Sefa", "Cart"),
    ):
        campaign.order(order)
    before = company_of(campaign)
    campaign.parties.split("Scouts", "Mira")
    campaign.parties.split("Carters", "Osk", "Ned")
    assert names(campaign.for_party("Scouts")) == ["Mira", "Bess"]
    assert names(campaign.for_party("Carters")) == ["Osk", "Cart", "Ned"]
    assert company_of(campaign).member("Sefa").rides is None
    campaign.parties.join("Scouts")
    campaign.parties.join("Carters")
    assert company_of(campaign) == before


@pytest.mark.parametrize(
    ("name", "members", "why"),
    [
        ("Rear", [], "needs at least one member"),
        ("Rear", ["Osk", "Sefa", "Brother Wen"], "would leave Main party empty"),
        ("Rear", ["Mira"], "Mira is with Scouts, and cannot be in two parties"),
        ("Rear", ["Tam"], "Tam"),
        ("scouts", ["Osk"], "a party called scouts already"),
        (" ", ["Osk"], "Give the party a name"),
    ],
)
def test_a_split_that_makes_no_sense_is_refused(apart, name, members, why):
    campaign, _ = apart()
    before = state_of(campaign)
    with pytest.raises(HexmarchError, match=why):
        campaign.parties.split(name, *members)
    assert state_of(campaign) == before


def test_nobody_takes_the_name_of_somebody_in_another_party(apart):
    campaign, _ = apart(rules="combined")
    for order in (AddMember(Member("mira")), EditMember("Osk", "Mira"), BuyMount("donkey", "Mira")):
        with pytest.raises(HexmarchError, match="cannot have two called"):
            campaign.order(order)


def test_the_fallen_are_not_parted_from_their_bearers(four):
    campaign = four(rules="combined")
    campaign.order(EditMember("Sefa", corpus_score=0))
    campaign.order(CarryMember("Sefa"))
    with pytest.raises(HexmarchError, match="Sefa is down, and carried by"):
        campaign.parties.split("Scouts", "Sefa")


def test_on_the_water_each_party_needs_a_boat(four):
    campaign = four("pww www www", start="0101", rules="combined")
    campaign.order(BuyMount("boat"))
    campaign.travel("S", rolls=["pass"])
    with pytest.raises(HexmarchError, match="each part of it needs a boat"):
        campaign.parties.split("Scouts", "Mira")


def test_there_is_a_limit_of_parties(begin):
    campaign = begin(all_of("p", 2, 2), party=[Member(f"M{n}") for n in range(limits.PARTIES + 1)])
    for n in range(1, limits.PARTIES):
        campaign.parties.split(f"P{n}", f"M{n}")
    with pytest.raises(HexmarchError, match=f"can have {limits.PARTIES} parties"):
        campaign.parties.split("More", "M0")
    assert len({line.colour for line in campaign.parties.list()}) == limits.PARTIES


def test_a_party_can_be_renamed(apart):
    campaign, scouts = apart()
    scouts.order(RenameParty("Outriders"))
    assert [line.name for line in campaign.parties.list()] == ["Main party", "Outriders"]


def test_a_die_that_holds_up_another_party_says_whose_it_is(apart):
    campaign, scouts = apart()
    scouts.order(Travel("N"), asks="dice")
    with pytest.raises(ForbiddenError, match="An order of Scouts is waiting"):
        campaign.wait("1h")


def test_the_gm_is_told_when_a_split_leaves_somebody_with_no_food(four):
    campaign = four(rules="combined", parts=["supplies"])
    campaign.order(SetSupplies({"food": 0, "water": 0}))
    campaign.order(AddItems("Mira", "2 food"))
    remarks = campaign.parties.split("Scouts", "Mira").remarks
    assert [x for x in remarks if "has no" in x] == [
        "Main party has no food: Scouts carries it all."
    ]
