import pytest

from hexmarch import ForbiddenError, InputError, Member
from hexmarch.play.orders.mounts import (
    BuyMount,
    CollectMounts,
    EditMount,
    Hitch,
    LeaveMounts,
    MoveLoad,
    Ride,
    SellMount,
)
from hexmarch.play.orders.party import AddMember
from hexmarch.rules.loading import preset
from tests.commands import answer, said
from tests.support import HOUR, MIRA, all_of, world_of

OSK = Member("Osk", slots=10, filled=7)
ANIMALS = {
    "donkey": (8, 4, 0),
    "pony": (12, 5, 2),
    "draft horse": (16, 5, 2),
    "riding horse": (13, 6, 4),
    "warhorse": (16, 6, 3),
    "courser": (15, 8, 5),
}


def give(campaign, *orders):
    return [campaign.order(order) for order in orders][-1].status


@pytest.mark.parametrize("rules", ["combined", "bleak-forest", "three-mile"])
def test_the_table_of_mounts_and_vehicles_is_that_of_m(rules):
    kinds = preset(rules).carriers
    vehicles = {"cart": (30, 4, 0), "wagon": (60, 3, 0), "boat": (60, 4, 0)}
    assert {
        name: (x.slots, x.kmh, x.extra_hours) for name, x in kinds.items()
    } == ANIMALS | vehicles


@pytest.mark.parametrize("kind", list(ANIMALS)[1:])
def test_a_rider_goes_at_the_mounts_speed_or_for_its_extra_hours(begin, kind):
    _, kmh, extra = ANIMALS[kind]
    assert give(begin(all_of("p")), BuyMount(kind, rider="Mira")).speed_kmh == kmh
    by_hours = give(begin(all_of("p"), rules="three-mile"), BuyMount(kind, rider="Mira"))
    assert by_hours.day_s == (8 + extra) * HOUR


def test_the_day_grows_by_the_smallest_bonus_and_only_if_everyone_rides(begin):
    campaign = begin(all_of("p"), rules="three-mile", party=[MIRA, OSK])
    assert give(campaign, BuyMount("courser", rider="Mira")).day_s == 8 * HOUR
    assert give(campaign, BuyMount("pony", rider="Osk")).day_s == 10 * HOUR
    assert give(campaign, Ride("Osk")).day_s == 8 * HOUR


def test_a_led_animal_holds_back_those_who_are_faster(begin):
    campaign = begin(all_of("p"))
    status = give(campaign, BuyMount("courser", rider="Mira"), BuyMount("donkey", "Nettle"))
    assert (status.speed_kmh, status.slowest.text) == (4, "Nettle is slowest: donkey")


def test_the_mount_makes_the_forced_march_save_at_plus_two(begin):
    campaign = begin(all_of("m"))
    give(campaign, BuyMount("pony", "Bess", "Mira"))
    campaign.travel("S", rolls=[20])
    status = campaign.travel("S", push=True, rolls=[20, 10, 9, 20, 20, 20, 20, 20, 20, 20]).status
    saves = [entry.text for _, entry in campaign.journal() if entry.kind == "strain"]
    assert "Bess holds up (Corpus save 10 + 2 = 12 against 12)" in saves[0]
    assert (status.party[0].fatigue, status.carriers[0].fatigue, status.speed_kmh) == (0, 1, 2.5)


@pytest.mark.parametrize("rules", ["combined", "three-mile"])
def test_an_overloaded_animal_does_not_move_and_says_why(begin, rules):
    campaign = begin(all_of("p"), rules=rules)
    give(campaign, BuyMount("pony", "Bess", "Mira"))
    assert campaign.order(EditMount("Bess", filled=3)).remarks == (
        "Bess cannot move: overloaded, 13 of 12 slots.",
    )
    with pytest.raises(ForbiddenError, match="Bess cannot move: overloaded, 13 of 12 slots"):
        campaign.travel("S")
    give(campaign, MoveLoad("Bess", "Mira"))
    assert campaign.travel("S", rolls=[20]).status.position == "0102"


def test_the_hint_says_what_to_shed_and_shifting_it_to_an_animal_does_so(begin):
    campaign = begin(all_of("p"), party=[MIRA, OSK])
    assert give(campaign, BuyMount("pony", "Bess")).hint == "Osk: 1 slot less makes 4 km/h"
    status = give(campaign, MoveLoad("osk", "bess"))
    assert (status.speed_kmh, status.party[1].filled, status.carriers[0].filled) == (4, 6, 1)


def test_load_cannot_come_from_nowhere_or_overfill_a_pack(begin):
    campaign = begin(all_of("p"), party=[MIRA, OSK])
    with pytest.raises(ForbiddenError, match="Mira has 6 slots of gear"):
        campaign.order(MoveLoad("Mira", "Osk", 7))
    with pytest.raises(ForbiddenError, match="Osk has room for 3 more slots"):
        campaign.order(MoveLoad("Mira", "Osk", 4))


def test_a_wagon_needs_two_animals_and_keeps_to_roads_and_plains(begin):
    campaign = begin(world_of("pf ff", roads=["0101 0102"]))
    status = give(campaign, BuyMount("wagon"), BuyMount("pony"), Hitch("Pony", "Wagon"))
    assert status.slowest.text == "Wagon cannot move: needs 2 animals to pull it"
    assert give(campaign, BuyMount("pony"), Hitch("Pony 2", "Wagon")).speed_kmh == 3
    with pytest.raises(ForbiddenError, match="cannot cross forest without a road"):
        campaign.travel("0201")
    assert campaign.travel("0102").status.elapsed_s == 160 * 60


def test_a_boat_goes_on_water_and_along_rivers_and_is_left_on_landing(begin):
    campaign = begin(world_of("pp fp wp pp pp", rivers=["0101 0102 0103"]))
    give(campaign, BuyMount("boat", "Heron"))
    with pytest.raises(ForbiddenError, match="Heron keeps to water and rivers"):
        campaign.travel("0201")
    assert campaign.travel("S", rolls=[20]).status.elapsed_s == 2 * HOUR
    campaign.travel("S", rolls=[20])
    with pytest.raises(ForbiddenError, match="must land"):
        campaign.order(LeaveMounts())
    campaign.travel("S", rolls=[20])
    give(campaign, LeaveMounts())
    assert campaign.travel("S", rolls=[20]).status.position == "0105"


def test_a_boat_carries_six_with_their_gear_and_no_more(begin):
    campaign = begin("pw", party=[Member(name) for name in "ABCDEF"])
    assert give(campaign, BuyMount("boat")).speed_kmh == 4
    assert "overloaded, 70 of 60" in give(campaign, AddMember(Member("G"))).slowest.text
    assert give(campaign, BuyMount("boat")).speed_kmh == 4


def test_what_is_left_stays_where_the_party_really_was_and_is_collected_there(begin):
    campaign = begin(all_of("p"), start="0505")
    give(campaign, BuyMount("pony", "Bess", "Mira"), EditMount("Bess", filled=2))
    lost = campaign.travel("S", rolls=[1, 1]).status
    assert (lost.position, lost.believed) == ("0504", "0506")
    status = give(campaign, LeaveMounts(("bess",)))
    assert (status.carriers, status.party[0].rides) == ([], None)
    assert campaign.journal(player=True)[-1][1].text == "The party leaves Bess here."
    campaign.travel("S", rolls=[20])
    with pytest.raises(ForbiddenError, match="Bess was left in 0504"):
        campaign.order(CollectMounts(("Bess",)))
    with pytest.raises(InputError, match="two called"):
        campaign.order(BuyMount("donkey", "BESS"))
    campaign.travel("N", rolls=[20])
    assert [(x.name, x.filled) for x in give(campaign, CollectMounts()).carriers] == [("Bess", 2)]


def test_an_animal_left_for_a_full_rest_loses_its_fatigue(begin):
    campaign = begin(all_of("p"))
    give(campaign, BuyMount("pony"), EditMount("Pony", fatigue=1), LeaveMounts())
    assert give(campaign, CollectMounts()).carriers[0].fatigue == 1
    give(campaign, LeaveMounts())
    campaign.wait("8h")
    assert give(campaign, CollectMounts()).carriers[0].fatigue == 0


def test_riders_and_teams_follow_a_new_name_and_let_go_of_what_is_sold(begin):
    campaign = begin(all_of("p"))
    give(campaign, BuyMount("cart", rider="Mira"), BuyMount("pony"), Hitch("Pony", "Cart"))
    status = give(campaign, EditMount("Cart", new_name="Rattler"))
    assert (status.party[0].rides, status.carriers[1].pulls) == ("Rattler", "Rattler")
    status = give(campaign, SellMount("Rattler"))
    assert (status.party[0].rides, status.carriers[0].pulls) == (None, None)
    assert campaign.undo().status.party[0].rides == "Rattler"


def test_the_commands_keep_a_stable(begin):
    file = begin(all_of("p")).path
    said("mount", "buy", file, "Riding Horse", "--name", "Bess", "--rider", "Mira")
    assert "13 of 13 slots  carries Mira" in (
        said("mount", "shift", file, "Mira", "Bess", 3) + said("mount", "list", file)
    )
    assert answer("mount", "lead", file, "Mira")["speed_kmh"] == 5
    said("mount", "leave", file)
    assert [(x["name"], x["hex"]) for x in answer("mount", "list", file)["left"]] == [
        ("Bess", "0101")
    ]
    said("mount", "sell", file, "Bess")
    assert answer("mount", "list", file)["left"] == []


def test_an_unnamed_boat_is_not_said_to_be_slowest_for_being_a_boat(begin):
    assert give(begin("pw"), BuyMount("boat")).slowest.text == "The boat sets the pace"


@pytest.mark.parametrize("rules", ["combined", "three-mile"])
def test_an_animal_is_tired_by_whichever_penalty_the_rules_use(begin, rules):
    campaign = begin("pp", rules=rules)
    (bess,) = give(campaign, BuyMount("pony", "Bess"), EditMount("Bess", fatigue=2)).carriers
    assert (bess.fatigue, bess.carried) == (2, 2 if rules == "combined" else 0)


def test_mounts_for_several_riders_are_one_order_and_bear_the_name_given(begin):
    campaign = begin(all_of("p"), party=(MIRA, OSK))
    said("mount", "buy", campaign.path, "pony", "--name=Bess", "--rider=Mira", "--rider=Osk")
    assert [member.rides for member in campaign.status().party] == ["Bess", "Bess 2"]
    assert campaign.undo().remarks == ("Undone: Mira and Osk each get a pony.",)
    assert not campaign.status().carriers


def test_several_riders_share_one_wagon(begin):
    campaign = begin(all_of("p"), party=(MIRA, OSK))
    status = campaign.order(BuyMount("wagon", "Old Creaky", ("Mira", "Osk"))).status
    assert [carrier.name for carrier in status.carriers] == ["Old Creaky"]
    assert [member.rides for member in status.party] == ["Old Creaky"] * 2
