from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hexmarch import ForbiddenError, InputError, Member
from hexmarch.play.encounter.field import Spot, grains
from hexmarch.play.encounter.state import Foes
from hexmarch.play.orders.encounter import (
    AddFoes,
    EditFoes,
    EndEncounter,
    RemoveFoes,
    RevealFoes,
    StartEncounter,
)
from hexmarch.play.orders.mounts import BuyMount
from hexmarch.play.orders.party import AddMember, EditMember, RemoveMember
from hexmarch.play.orders.rounds import Declare, PlaceTokens, PlayRounds
from hexmarch.rules.tactics import rounds_needed
from tests.commands import answer, refusal, said
from tests.encounter.field import MIRA, OSK, WOLVES, field, gap, meet, token
from tests.support import all_of

TO_THE_END = PlayRounds(None)


def test_an_encounter_opens_at_the_distance_named_or_rolled(begin):
    campaign = meet(begin, WOLVES, distance="31.25 m")
    assert (gap(campaign).metres, gap(campaign).band) == (Fraction("31.25"), "far")
    assert campaign.status().tier == "encounter"
    campaign.order(AddFoes((Foes("Troll"),), "2d6x10"), rolls=[3, 4])
    assert gap(campaign, other="Troll").metres == 70


@pytest.mark.parametrize("bearing", ["N", "NE", "E", "SE", "S", "SW", "W", "NW"])
def test_a_band_includes_its_edge_on_every_bearing(begin, bearing):
    campaign = meet(begin, WOLVES, distance=25, bearing=bearing)
    assert (gap(campaign).metres, gap(campaign).band) == (25, "near")
    campaign.order(
        PlaceTokens(("Wolves",), beside="Mira", metres=Fraction("25.001"), bearing=bearing)
    )
    assert gap(campaign).band == "far"


@given(st.integers(-999, 999), st.integers(1, 999), st.integers(1, 30), st.integers(1, 120))
def test_a_walk_takes_the_same_rounds_in_every_direction(dx, dy, base, strides):
    rate = Fraction(2 * base, 3)
    here, goal = Spot(), Spot().along(dx, dy, grains(rate * strides))
    for left in range(strides, 0, -1):
        assert rounds_needed(here.distance(goal), rate) == left
        here = here.toward(goal, grains(rate))
    assert here == goal


def test_a_walk_of_sixty_three_rounds_is_one_order_on_the_campaigns_clock(begin):
    campaign = meet(begin, WOLVES, party=[OSK], bearing="NW")
    campaign.order(Declare(("Osk",), "walk", toward="foes"))
    assert token(campaign, "Osk").course.rounds == 63
    status = campaign.order(TO_THE_END).status
    assert (status.elapsed_s, status.travelled_today_s, field(campaign).round) == (378, 0, 64)
    assert (gap(campaign, "Osk").metres, gap(campaign, "Osk").band) == (0, "close")
    assert campaign.undo().status.elapsed_s == 0


def test_a_chase_stops_each_time_that_the_band_changes(begin):
    campaign = meet(begin, WOLVES, distance=130)
    campaign.order(Declare(("party",), "run", away="foes"))
    campaign.order(Declare(("foes",), "run", toward="party"))
    stops = []
    for _ in range(3):
        campaign.order(PlayRounds(100))
        stops.append((field(campaign).round - 1, gap(campaign).metres, gap(campaign).band))
    assert stops == [(5, 100, "far"), (18, 22, "near"), (22, 0, "close")]


def test_the_gm_can_stop_at_every_band_or_at_none(begin):
    campaign = meet(begin, WOLVES)
    campaign.order(Declare(("Mira",), toward="Wolves"))
    campaign.order(PlayRounds(None, "band"))
    assert gap(campaign).metres == 95
    campaign.order(Declare(("Wolves",), "run", away="Mira"))
    campaign.order(PlayRounds(None, "never"))
    assert (gap(campaign).metres, gap(campaign).band) == (509, "beyond")


def test_a_chase_that_gains_nothing_plays_one_round_and_no_more(begin):
    campaign = meet(begin, Foes("Wolves", base=9))
    campaign.order(Declare(("party",), "run", away="foes"))
    campaign.order(Declare(("foes",), "run", toward="party"))
    assert campaign.order(TO_THE_END).status.elapsed_s == 6


def test_two_who_close_on_each_other_meet_and_do_not_pass(begin):
    campaign = meet(begin, WOLVES, distance=30)
    campaign.order(Declare(("Mira",), toward="Wolves"))
    campaign.order(Declare(("Wolves",), toward="Mira"))
    campaign.order(PlayRounds(None, "never"))
    assert (field(campaign).round - 1, gap(campaign).metres) == (3, 0)


def test_the_rounds_to_close_or_escape_are_those_that_play_then_takes(begin):
    campaign = meet(begin, Foes("Wolves", base=6), distance=110)
    walk, run, _ = gap(campaign).chases
    assert (walk.close, walk.catch, walk.leave, walk.escape) == (19, None, 66, None)
    assert (run.close, run.catch, run.leave, run.escape) == (7, 19, 22, 66)
    for ours, theirs, rounds in (("toward", "away", run.catch), ("away", "toward", run.escape)):
        campaign.order(Declare(("Mira",), "run", **{ours: "Wolves"}))
        campaign.order(Declare(("Wolves",), "run", **{theirs: "Mira"}))
        assert campaign.order(PlayRounds(None, "never")).status.elapsed_s == rounds * 6
        campaign.undo()


@pytest.mark.parametrize(
    ("mode", "follows"),
    [
        ("walk", (6, True, False, False)),
        ("run", (18, False, True, False)),
        ("combat", (4.5, False, False, True)),
    ],
)
def test_each_mode_has_its_reach_and_all_that_follows(begin, mode, follows):
    campaign = meet(begin, WOLVES)
    campaign.order(Declare(("Mira",), mode))
    mira = token(campaign, "Mira")
    assert (mira.reach_m, mira.can_map, mira.may_be_heard, mira.action_left) == follows


def test_nobody_runs_when_encumbered_even_if_it_was_declared_before(begin):
    campaign = meet(begin, WOLVES, party=[MIRA, OSK])
    with pytest.raises(ForbiddenError, match="Osk cannot run: encumbered"):
        campaign.order(Declare(("party",), "run"))
    campaign.order(EditMember("Osk", filled=0))
    campaign.order(Declare(("Osk",), "run", toward="foes"))
    campaign.order(EditMember("Osk", filled=95))
    campaign.order(PlayRounds())
    assert token(campaign, "Osk").at == (2, 0)


@pytest.mark.parametrize(
    ("options", "caught"),
    [
        ({}, []),
        ({"party_surprised": True}, ["Mira"]),
        ({"foes_surprised": True}, ["Wolves"]),
        ({"party_mode": "run", "foes_surprised": True}, ["Mira"]),
        ({"foes_mode": "run", "party_surprised": True}, ["Wolves"]),
    ],
)
def test_a_runner_is_surprised_and_surprises_nobody(begin, options, caught):
    campaign = meet(begin, WOLVES, **options)
    assert [x.name for x in field(campaign).tokens if x.surprised] == caught
    campaign.order(PlayRounds())
    assert not any(x.surprised for x in field(campaign).tokens)


def test_whoever_is_running_when_a_hidden_foe_appears_is_surprised(begin):
    campaign = meet(begin, Foes("Troll", hidden=True), party=[MIRA, OSK])
    campaign.order(Declare(("Mira",), "run"))
    campaign.order(RevealFoes(("Troll",)))
    assert [x.name for x in field(campaign).tokens if x.surprised] == ["Mira"]


def test_a_rider_moves_by_the_mounts_base(begin):
    campaign = meet(begin, WOLVES, party=[OSK])
    campaign.order(BuyMount("riding horse", "Bess", "Osk"))
    osk = token(campaign, "Osk")
    assert (osk.borne_by, osk.base, osk.rates["run"]) == ("Bess", 15, 30)


def test_foes_can_stand_apart_be_edited_and_leave_the_field(begin):
    campaign = meet(begin, Foes("Wolf", 3), apart=True)
    campaign.order(EditFoes("wolf 2", base=6))
    campaign.order(Declare(("Mira",), toward="Wolf 1"))
    campaign.order(RemoveFoes(("Wolf 1",)))
    tokens = [(x.name, x.base, x.course) for x in field(campaign).tokens]
    assert tokens == [("Mira", 9, None), ("Wolf 2", 6, None), ("Wolf 3", 12, None)]


def test_tokens_follow_changes_to_the_party(begin):
    campaign = meet(begin, WOLVES, party=[MIRA, OSK])
    campaign.order(PlaceTokens(("Mira",), at=(10, 5)))
    campaign.order(EditMember("Mira", new_name="Mirabel"))
    assert token(campaign, "Mirabel").at == (10, 5)
    campaign.order(PlayRounds())
    campaign.order(RemoveMember("Osk"))
    campaign.order(AddMember(Member("Wolves")))
    assert [x.name for x in field(campaign).tokens] == ["Mirabel", "Wolves", "Wolves 2"]


def test_travel_waits_for_the_end_and_then_keeps_the_time_and_a_part_paid_hex(begin):
    campaign = begin(all_of("m"), start="0505", party=[Member("Sefa", filled=7)])
    before = campaign.travel("S", rolls=[20]).status
    campaign.order(StartEncounter((WOLVES,)))
    campaign.order(Declare(("party",), "run", away="foes"))
    campaign.order(PlayRounds(10, "never"))
    with pytest.raises(ForbiddenError, match="encounter is under way"):
        campaign.travel("S")
    after = campaign.order(EndEncounter()).status
    assert (after.tier, after.position, after.leg.to) == ("overland", "0505", "0506")
    assert after.leg.spent_s == before.leg.spent_s
    # Running across its way, the party ends within a combat hex of as far along it.
    assert after.leg.left_s == pytest.approx(before.leg.left_s, abs=31.25 / 750 * 3600)
    assert (after.elapsed_s, after.today[-1]) == (before.elapsed_s + 60, ("encounter", 60))
    assert field(campaign) is None


def test_the_party_travels_on_from_where_the_encounter_took_it(begin):
    campaign = meet(begin)
    campaign.order(Declare(("party",), "run", to=(0, -500)))
    campaign.order(TO_THE_END)
    campaign.order(EndEncounter())
    assert campaign.zoom("exploration").status.here == "0505/ab"


@pytest.mark.parametrize(
    ("order", "cause"),
    [
        (StartEncounter(), "already under way"),
        (AddFoes((Foes("Rat", 600),), apart=True), "500 tokens"),
        (AddFoes((WOLVES,), "-5"), "A distance must be"),
        (AddFoes((WOLVES,), "near"), "not a distance"),
        (AddFoes((WOLVES,), bearing="up"), "no bearing"),
        (AddFoes((Foes("Slug", base=2),), foes_mode="run"), "cannot run"),
        (Declare(("Mira",), toward="Mira"), "another token"),
        (Declare(("Mira",), toward="Wolves", hold=True), "one way"),
        (Declare(("Mira",), to=(10**9, 0)), "at most"),
        (Declare(("Tam",)), "no token called"),
        (RemoveFoes(("Mira",)), "is in the party"),
        (PlayRounds(0), "from 1 to"),
    ],
)
def test_a_bad_order_is_refused_and_changes_nothing(begin, order, cause):
    campaign = meet(begin, WOLVES)
    before = field(campaign)
    with pytest.raises((InputError, ForbiddenError), match=cause):
        campaign.order(order)
    assert field(campaign) == before


def test_the_commands_run_an_encounter_as_a_list_of_bands(begin):
    file = begin(all_of("p"), party=[MIRA]).path
    assert "No encounter" in refusal("encounter", "status", file)
    said("encounter", "start", file, "--foe", "Wolves:4:12", "--distance", 125)
    said("encounter", "add", file, "--hidden", "Troll:1:6", "--distance", "d6x10", "--roll", 2)
    said("encounter", "declare", file, "foes", "--mode", "run", "--toward", "party")
    played = answer("encounter", "next", file, 2)
    assert (played["elapsed_s"], played["encounter"]["round"]) == (12, 3)
    lines = [line.split()[:2] for line in said("encounter", "status", file).splitlines()[1:]]
    assert lines == [["party", "Mira"], ["close", "Troll"], ["far", "Wolves"]]
    assert answer("encounter", "between", file, "Mira", "Wolves")["metres"] == 77
    assert answer("encounter", "end", file)["encounter"] is None


@pytest.mark.parametrize("bearing", ["E", "NE"])
@pytest.mark.parametrize("quarry", [{"away": "Wolves"}, {"toward": "Wolves"}, {"to": (0, 90)}])
def test_the_rounds_shown_for_a_pursuit_are_those_that_it_takes(begin, quarry, bearing):
    campaign = meet(begin, WOLVES, distance=200, bearing=bearing)
    campaign.order(Declare(("Mira",), **quarry))
    campaign.order(Declare(("Wolves",), mode="run", toward="Mira"))
    shown = token(campaign, "Wolves").course.rounds

    campaign.order(PlayRounds(shown - 1, stop="never"))
    assert gap(campaign).metres > 0
    campaign.order(PlayRounds(1))
    assert gap(campaign).metres == 0


def test_a_pursuer_who_is_no_faster_is_shown_as_never_arriving(begin):
    campaign = meet(begin, WOLVES)
    campaign.order(Declare(("Wolves",), away="Mira"))
    campaign.order(Declare(("Mira",), toward="Wolves"))
    assert token(campaign, "Mira").course.rounds is None
