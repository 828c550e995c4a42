import pytest
from msgspec.structs import replace

from hexmarch import ForbiddenError, Item, Member
from hexmarch.play.encounter.state import Foes
from hexmarch.play.orders.activities import Undertake
from hexmarch.play.orders.encounter import EndEncounter, StartEncounter
from hexmarch.play.orders.fallen import CarryMember, CollectMember, LeaveMember
from hexmarch.play.orders.fieldcraft import SetCampRoutine
from hexmarch.play.orders.hazards import Hurt
from hexmarch.play.orders.inventory import TakeItem
from hexmarch.play.orders.mounts import BuyMount, Ride
from hexmarch.play.orders.party import ChooseGuide, EditMember
from hexmarch.play.orders.rounds import Declare, PlayRounds
from tests.commands import answer, said
from tests.support import MIRA, all_of

PARTY = (
    replace(MIRA, vitality=9, corpus_score=2, items=(Item("map"),)),
    Member("Osk", slots=14, filled=2, survival=1),
    Member("Tam", filled=2),
)


@pytest.fixture
def felled(begin):
    campaign = begin(all_of("p"), party=PARTY)
    campaign.order(Hurt(("Mira",), "11"))
    return campaign


def carried(campaign):
    return [one.carried for one in campaign.status().party]


def test_one_at_corpus_0_is_down_on_both_screens_and_stops_the_party(felled):
    status = felled.status()
    assert [(x.down, x.guide) for x in status.party] == [
        (True, False),
        (False, True),
        (False, False),
    ]
    assert felled.view()["parts"]["party"]["members"][0]["down"]
    with pytest.raises(ForbiddenError, match="Mira cannot move: down, and must be carried or left"):
        felled.travel("S")
    with pytest.raises(ForbiddenError, match="cannot guide"):
        felled.order(ChooseGuide("Mira"))
    with pytest.raises(ForbiddenError, match="no other navigator"):
        felled.reorient(anywhere=True)


def test_bearers_share_ten_slots_until_the_gm_raises_her(felled):
    assert answer("party", "carry", felled.path, "Mira")["speed_kmh"] == 4
    assert carried(felled) == [7, 8, 6]
    felled.order(EditMember("Osk", new_name="Oskar"))
    assert felled.travel("S", rolls=[20]).status.position == "0102"
    status = felled.order(EditMember("Mira", corpus_score=1)).status
    assert (carried(felled), status.party[0].guide) == ([7, 2, 2], True)


def test_too_few_bearers_are_refused_and_one_who_falls_or_rides_sets_her_down(felled):
    with pytest.raises(ForbiddenError, match="takes 10 slots, and there is room on Tam for 7"):
        felled.order(CarryMember("Mira", ("Tam",)))
    felled.order(CarryMember("Mira", ("Osk", "Tam")))
    assert felled.order(BuyMount("pony", rider="Tam")).status.speed_kmh == 0
    assert carried(felled) == [7, 2, 2]
    felled.order(Ride("Tam"))
    status = felled.order(CarryMember("Mira")).status
    assert (status.party[0].rides, status.carriers[0].carried, status.speed_kmh) == ("Pony", 10, 5)


@pytest.mark.parametrize("rules", ["bleak-forest", "three-mile"])
def test_she_makes_no_save(begin, rules):
    campaign = begin(
        all_of("m"), party=[replace(PARTY[0], corpus_score=0), *PARTY[1:]], rules=rules
    )
    campaign.order(CarryMember("Mira"))
    campaign.travel("S", rolls=["pass"])
    saves = [
        x.text
        for x in campaign.travel("S", push=True, rolls=["pass"] * 40).entries
        if x.kind == "strain"
    ]
    assert saves
    assert not any("Mira" in save for save in saves)


def test_she_is_left_with_her_pack_and_collected_where_she_lies(felled):
    said("party", "leave", felled.path, "Mira")
    with pytest.raises(ForbiddenError, match=r"Mira was left in 0101\. Collect them first"):
        felled.order(EditMember("mira", corpus_score=1))
    felled.order(TakeItem("Osk", "map"))
    felled.travel("S", rolls=[20])
    with pytest.raises(ForbiddenError, match="Mira was left in 0101"):
        felled.order(CollectMember("Mira"))
    felled.travel("N", rolls=[20])
    mira = felled.order(CollectMember("Mira")).status.party[-1]
    assert (mira.down, mira.carried, felled.inventory.members_left()) == (True, 6, [])


@pytest.mark.parametrize(("is_carried", "metres"), [(False, 0), (True, -18)])
def test_the_rest_can_run_and_she_goes_with_them_only_if_she_is_carried(felled, is_carried, metres):
    if is_carried:
        felled.order(CarryMember("Mira"))
    start = felled.zoom("encounter").status.here
    felled.order(StartEncounter((Foes("Wolves"),)))
    with pytest.raises(ForbiddenError, match="Mira cannot run: down"):
        felled.order(Declare(("Mira",), "run"))
    felled.order(Declare(("party",), "run", away="Wolves"))
    felled.order(PlayRounds(1))
    mira, osk, *_ = felled.encounter().tokens
    assert (mira.at[0], osk.at[0]) == (metres, metres or -24)
    felled.order(PlayRounds(9, stop="never"))
    felled.order(EndEncounter())
    assert (felled.status().here == start) != is_carried


def test_one_who_was_left_can_be_given_up(felled):
    felled.order(LeaveMember("Mira"))
    assert "with map and 6 slots of gear" in said("party", "remove", felled.path, "mira")
    assert (felled.inventory.members_left(), felled.inventory.caches()) == ([], [])


def test_only_the_fallen_are_carried_or_left(felled):
    for order in (CarryMember("Osk"), LeaveMember("Osk")):
        with pytest.raises(ForbiddenError, match="Osk is not down"):
            felled.order(order)


def test_a_party_that_is_all_down_goes_nowhere_even_on_horseback(begin):
    campaign = begin("pp", party=[replace(MIRA, corpus_score=0)])
    assert campaign.order(BuyMount("pony", rider="Mira")).status.speed_kmh == 0


def test_a_party_that_is_all_down_neither_searches_nor_makes_camp(begin):
    campaign = begin("pp", party=[replace(MIRA, corpus_score=0)])
    with pytest.raises(ForbiddenError, match="All are down"):
        campaign.order(Undertake("searching"))
    campaign.order(SetCampRoutine(makes_camp=True))
    assert not any("Survival" in entry.text for entry in campaign.camp().entries)


def test_a_full_rest_restores_vitality_and_not_corpus(felled):
    felled.order(EditMember("Osk", vitality=1))
    assert [x.vitality for x in felled.camp(7).status.party] == [0, 1, 6]
    party = felled.camp(1).status.party
    assert [(x.vitality, x.down) for x in party] == [(9, True), (6, False), (6, False)]


def test_the_maximum_follows_a_higher_vitality_and_can_be_set(felled):
    assert felled.order(EditMember("Osk", vitality=8)).status.party[1].max_vitality == 8
    assert felled.order(EditMember("Osk", max_vitality=4)).status.party[1].vitality == 4
    felled.order(EditMember("Osk", max_vitality=12))
    assert felled.camp().status.party[1].vitality == 12


def test_nobody_loses_more_corpus_than_they_have(begin):
    campaign = begin("pp", party=[Member("Tam", vitality=5, corpus_score=6)])
    campaign.order(Hurt(who=("Tam",), damage="12"))
    assert "12 damage: 5 Vitality and 6 Corpus lost" in campaign.story()
