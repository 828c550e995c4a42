import json

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from hexmarch.play.encounter.state import Foes
from hexmarch.play.orders.encounter import (
    AddFoes,
    EndEncounter,
    HideFoes,
    RevealFoes,
    StartEncounter,
)
from hexmarch.play.orders.hazards import Fall, HoldBreath, Hurt
from hexmarch.play.orders.rounds import Declare, PlaceTokens, PlayRounds
from tests.encounter.field import MIRA, WOLVES, meet, token
from tests.support import all_of

LURKERS = Foes("Wolves", 7, 15, hidden=True, vitality=9)
TROLL = Foes("Troll", hidden=True, vitality=30)
IN_THE_OPEN = [
    PlayRounds(),
    PlayRounds(3, "never"),
    Declare(("party",), "run", to=(40, -9), footing="ground"),
    Declare(("Mira",), "combat", hold=True),
    AddFoes((Foes("Wolves", 2),), "3d6x10", apart=True),
    AddFoes((Foes("Troll"),), "20", party_surprised=True),
    Hurt(("Mira",), "1d4"),
    Declare(("Mira",), "walk", footing="swim", against=11),
]
IN_SECRET = [
    AddFoes((LURKERS,), "2d6", apart=True),
    AddFoes((TROLL,), "50", foes_mode="run", party_surprised=True, foes_surprised=True),
    Declare(("Stalker",), "walk", toward="party"),
    PlaceTokens(("Stalker",), at=(1, 1)),
    Fall(("Stalker",), 12),
    HoldBreath(("Stalker",), 25),
]


def shown(campaign):
    return json.dumps(campaign.view(), default=str)


@settings(max_examples=20, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.sampled_from(IN_THE_OPEN + IN_SECRET), min_size=5, max_size=14))
def test_players_are_shown_the_same_whatever_hidden_foes_there_are_and_do(begin, orders):
    alone, stalked = meet(begin), meet(begin, Foes("Stalker", hidden=True), distance="4d6")
    for order in (*orders, EndEncounter()):
        if order in IN_SECRET:
            stalked.order(order)
        else:
            alone.order(order)
            stalked.order(order)
        assert shown(stalked) == shown(alone)


def test_an_ambush_looks_like_a_wait_until_it_is_sprung(begin):
    campaign = begin(all_of("p"), party=[MIRA])
    before = campaign.view()
    campaign.order(StartEncounter((TROLL,), "60", party_surprised=True))
    campaign.order(Declare(("Troll",), toward="party"))
    assert campaign.view() == before
    campaign.order(PlayRounds(5))
    waited = campaign.view()
    assert waited["rows"] == before["rows"]
    assert waited["parts"] | {"clock": None} == before["parts"] | {"clock": None}
    campaign.order(RevealFoes(("Troll",)))
    seen = campaign.view()["parts"]["encounter"]
    assert seen["round"] == 1
    assert [(x["name"], x["range"]["band"], x["surprised"]) for x in seen["tokens"]] == [
        ("Mira", "near", True),
        ("Troll", "near", False),
    ]


def test_a_foe_that_is_revealed_does_not_tell_its_place_among_the_hidden(begin):
    campaign = meet(begin, Foes("Wolf", 5, hidden=True), apart=True)
    campaign.order(RevealFoes(("Wolf 4",)))
    assert [x["name"] for x in campaign.view()["parts"]["encounter"]["tokens"]] == ["Mira", "Wolf"]
    campaign.order(Hurt(("Wolf 4",), "3"))
    assert "Wolf 4" not in shown(campaign)
    campaign.order(HideFoes(("foes",)))
    assert [x["name"] for x in campaign.view()["parts"]["encounter"]["tokens"]] == ["Mira"]


def test_the_party_makes_for_the_foes_that_it_can_see(begin):
    campaign = meet(begin, WOLVES)
    campaign.order(AddFoes((TROLL,), "10", bearing="N"))
    campaign.order(Declare(("party",), toward="foes"))
    assert token(campaign, "Mira").course.token == "Wolves"


def test_a_hidden_foe_asks_for_no_dice(begin):
    campaign = meet(begin, TROLL)
    for order in (Fall(("Troll",), 9), HoldBreath(("Troll",), 30), PlayRounds()):
        assert campaign.order(order, asks="dice").status.question is None


def test_a_lost_party_meets_its_foes_where_it_believes_it_is(begin):
    sure, lost = (begin(all_of("f", 12, 12), start="0505", party=[MIRA]) for _ in range(2))
    sure.travel("S", rolls=[20])
    assert lost.travel("S", rolls=[1, 2]).status.lost
    flight = Declare(("party",), "run", away="foes")
    for order in (StartEncounter((WOLVES,)), flight, PlayRounds(40, "never"), EndEncounter()):
        sure.order(order)
        lost.order(order)
        assert shown(lost) == shown(sure)
