"""Getting lost, monsters and food, under the old-school rules (O3, O4, O6)."""

from fractions import Fraction
from itertools import product

import icepool
import pytest

from hexmarch import Campaign, ForbiddenError
from hexmarch.play.orders.house_rules import SetRules, UseRules
from hexmarch.play.orders.parties import JoinParty, SplitParty
from hexmarch.play.orders.places import AddPlace
from hexmarch.play.orders.supplies import Forage, SetSupplies
from hexmarch.play.orders.terrain_kinds import DefineTerrain, RemoveTerrain
from hexmarch.play.orders.time import Wait
from hexmarch.play.orders.wandering import (
    CheckEncounters,
    DismissEncounter,
    RollEncounter,
    SetTables,
)
from hexmarch.play.party import Manner, Member
from hexmarch.play.wandering.meeting import waiting
from hexmarch.world import Source
from tests.commands import said
from tests.support import HOUR, LETTERS, MIRA, all_of, world_of

YARD = Fraction("0.9144")
LOST_IN_6 = {"plains": 1, "hills": 2, "mountains": 2, "forest": 2}
LOST_IN_6 |= {"desert": 3, "jungle": 3, "swamp": 3}
MONSTERS_IN_6 = {"plains": 1, "desert": 2, "forest": 2, "hills": 2}
MONSTERS_IN_6 |= {"jungle": 3, "mountains": 3, "swamp": 3}


@pytest.fixture
def old(begin):
    def start(world=None, **options):
        return begin(world or all_of("p", 9, 30), rules="old-school", **{"start": "0502"} | options)

    return start


def land_of(terrain):
    world = world_of(all_of("p"))
    world.paint(dict.fromkeys(world.hexes(), Source.of(terrain)))
    return world


def lines(campaign, kind):
    return [entry for _, entry in campaign.journal() if entry.kind == kind]


@pytest.mark.parametrize(("terrain", "chance"), LOST_IN_6.items())
def test_the_way_is_lost_so_many_times_in_six(old, terrain, chance):
    campaign = old(land_of(terrain))
    assert campaign.preview("S").check == f"lost {chance} in 6"
    assert campaign.preview("S").p_lost == chance / 6
    for face in range(1, 7):
        status = campaign.travel("S", rolls=[face, 3]).status
        assert (status.lost, status.believed) == (face <= chance, "0503")
        assert status.position == ("0602" if face <= chance else "0503")
        campaign.undo()


def test_only_the_first_step_of_each_day_is_checked(old):
    campaign = old()
    unused = [campaign.travel("S", rolls=[6]).unused_rolls for _ in range(4)]
    assert unused == [(), (6,), (6,), (6,)]
    assert campaign.preview("S").dc is None
    campaign.camp()
    assert campaign.travel("S", rolls=[1, 1]).status.lost


def test_a_road_puts_the_check_off_until_the_party_leaves_it(old):
    campaign = old(world_of(all_of("p"), roads=["0502 0503"]))
    assert campaign.travel("S", rolls=[1]).unused_rolls == (1,)
    assert campaign.travel("S", rolls=[1, 1]).status.lost


def test_a_landmark_in_sight_needs_no_check(old):
    campaign = old()
    campaign.order(AddPlace("0503", "Tower", found="landmark"))
    assert campaign.travel("S", rolls=[1]).unused_rolls == (1,)


def test_the_die_is_never_asked_for_nor_told_to_the_players(old):
    campaign = old()
    assert campaign.travel("S", asks="dice").status.question is None
    assert "in secret" in lines(campaign, "roll")[0].text
    assert "1d6" not in repr(campaign.view())


def test_eight_plains_hexes_take_two_checks(old):
    campaign = old()
    assert campaign.plan.route("0510").p_lost == Fraction(11, 36)
    campaign.travel("S", rolls=[6])
    assert campaign.plan.route("0510").p_lost == Fraction(1, 6)
    assert campaign.plan.route("0506").p_lost == 0


def checked_terrains(campaign, goal):
    """Those that a journey really rolls for, when no roll fails."""
    campaign.travel(goal, camp=True, rolls=[6] * 20)
    assert campaign.status().position == goal
    return [entry.reasons[0].text.partition(":")[0].lower() for entry in lines(campaign, "roll")]


@pytest.mark.parametrize(
    ("ground", "road"),
    [*product(["ppfsdmhpffp", "pssssppdmmf", "pfffffffffh"], ["", "0203 0204 0205"])],
)
def test_a_routes_odds_agree_with_an_independent_dice_library(old, ground, road):
    picture = " ".join(f"w{letter}w" for letter in ground)
    campaign = old(world_of(picture, roads=[road] if road else []), start="0202")
    p_lost = campaign.plan.route("0211").p_lost
    terrains = checked_terrains(campaign, "0211")
    assert set(terrains) <= {LETTERS[letter] for letter in ground}
    failures = sum((icepool.d6 <= LOST_IN_6[terrain]) @ icepool.Die([1]) for terrain in terrains)
    assert p_lost == failures.probability(">", 0)


def test_a_step_with_nowhere_to_stray_uses_up_the_days_check(old):
    campaign = old(world_of("wpw wpw ppp ppp"), start="0201")
    campaign.order(SetRules({"terrain.plains.dc": "5"}))
    assert campaign.plan.route("0204").p_lost == 0


def test_the_safest_route_keeps_to_the_road_and_is_never_riskier_than_the_fastest(old):
    road = "0102 0202 0302 0402 0502 0503 0504 0505 0506 0507 0407 0307 0207 0107"
    campaign = old(world_of(all_of("p"), roads=[road]), start="0102")
    fastest, safest = (campaign.plan.route("0107", by=by) for by in ("time", "safety"))
    assert (fastest.p_lost, safest.p_lost) == (Fraction(11, 36), 0)
    campaign.travel("S", rolls=[6])
    assert campaign.plan.route("0105", by="safety").path == ["0103", "0104", "0105"]


def test_a_forecast_agrees_with_the_exact_odds(old):
    forecast = old().plan.forecast("0510", trials=600)
    assert abs(forecast.p_lost - 11 / 36) < 1.5 * forecast.margins["p_lost"]


def test_the_days_check_stands_for_both_halves_of_a_party(old):
    campaign = old(party=(MIRA, Member("Osk")))
    campaign.travel("S", rolls=[6])
    campaign.order(SplitParty("Scouts", ("Osk",)))
    assert campaign.for_party("Scouts").travel("S", rolls=[1]).unused_rolls == (1,)


def wait_out(campaign, days):
    while campaign.status().day <= days:
        campaign.wait("1d")
        if meeting_of(campaign):
            campaign.order(DismissEncounter())


def meeting_of(campaign):
    with campaign.reading() as game:
        return waiting(game)


def test_monsters_are_checked_once_a_day_and_only_with_encounters_on(old):
    campaign = old(parts=["encounters"])
    wait_out(campaign, 6)
    assert [entry.day for entry in lines(campaign, "check")][:6] == [1, 2, 3, 4, 5, 6]
    assert len({entry.time for entry in lines(campaign, "check")}) > 1
    quiet = old()
    quiet.wait("6d")
    assert not lines(quiet, "check")


@pytest.mark.parametrize(("terrain", "chance"), MONSTERS_IN_6.items())
def test_monsters_come_so_many_times_in_six(old, seen, terrain, chance):
    campaign = old(land_of(terrain), parts=["encounters"])
    assert seen(campaign).encounters.reason.text == f"{chance} in 6 in {terrain}, once a day"
    for face, comes in ((chance, True), (chance + 1, False)):
        campaign.order(Wait("1d"), rolls=[face])
        assert (meeting_of(campaign) is not None) == comes
        campaign.undo()


def test_a_day_has_one_check_for_monsters_however_the_parties_part_and_meet(old):
    campaign = old(party=(MIRA, Member("Osk")), parts=["encounters"])
    campaign.order(SetRules({"checks.monsters.target": "0"}))
    campaign.wait("12h")
    campaign.order(SplitParty("Scouts", ("Osk",)))
    campaign.order(JoinParty("Scouts"))
    campaign.order(SetRules({"terrain.forest.dc": "3"}))
    campaign.wait("710m")
    assert len(lines(campaign, "check")) == 1


@pytest.mark.parametrize(
    ("surprise", "yards"), [((3, 3), 180), ((2, 3), 20), ((6, 1), 20), ((2, 2), 20)]
)
def test_surprise_needs_no_cover_and_brings_them_nearer(old, surprise, yards):
    campaign = old(parts=["encounters"])
    campaign.order(SetTables({"pack": "d2\n1-2 two wolves", "reaction": "d2\n1-2 wary"}))
    campaign.order(RollEncounter("pack"), rolls=[1, 3, 4, 5, 6, *surprise, 1, 2])
    met = meeting_of(campaign)
    assert (met.party_surprised, met.foes_surprised) == tuple(face <= 2 for face in surprise)
    assert met.metres == yards * YARD


def test_the_houses_ways_of_checking_are_not_on_offer(old):
    with pytest.raises(ForbiddenError, match=r"once a day.*checks\.monsters\.when"):
        old(parts=["encounters"]).order(CheckEncounters("hex"))


def food(seen, campaign):
    return next(kind.units for kind in seen(campaign).supplies.kinds if kind.name == "food")


@pytest.fixture
def fed(old):
    campaign = old(parts=["supplies"], party=(Member("Mira", slots=30),))
    campaign.order(SetSupplies({"food": 2}))
    return campaign


@pytest.mark.parametrize(("rolls", "found"), [([1, 5], 5), ([2], 0)])
def test_a_march_finds_food_one_day_in_six(fed, seen, rolls, found):
    assert fed.travel("S", rolls=[6, *rolls]).unused_rolls == ()
    assert fed.travel("S", rolls=[1]).unused_rolls == (1,)
    assert food(seen, fed) == 2 + found


def test_a_day_in_camp_finds_none(fed):
    fed.wait("2d")
    assert not lines(fed, "check")


def test_foraging_asks_for_a_d6(fed):
    question = fed.travel("S", asks="dice").status.question
    assert question.text == "The party: Foraging on 1d6, needing a 1"
    assert (question.dice, question.sides) == (1, 6)


@pytest.mark.parametrize(("rolls", "found"), [([1, 1, 2, 3, 4], 10), ([2], 0)])
def test_hunting_takes_the_day_and_meets_game_one_time_in_six(fed, seen, rolls, found):
    status = fed.order(Forage("hunt"), rolls=rolls).status
    assert (status.elapsed_s, food(seen, fed)) == (8 * HOUR, 2 + found)
    assert fed.travel("S").status.position == "0502"


def test_a_day_that_is_begun_cannot_be_given_to_hunting(fed):
    fed.travel("S", rolls=[6, 6])
    with pytest.raises(ForbiddenError, match="takes a whole day"):
        fed.order(Forage("hunt"))


def test_its_checks_and_its_hunting_stay_behind_when_the_rules_are_switched(fed):
    fed.order(UseRules("three-mile"))
    fed.travel("S", rolls=[20])
    assert not lines(fed, "check")
    assert fed.order(Forage("hunt"), rolls=[1]).status.elapsed_s == 6 * HOUR


def test_a_dc_for_a_d20_is_not_carried_over_to_a_d6_nor_back(begin):
    campaign = begin("p f", rules="three-mile")
    campaign.order(DefineTerrain("moor", like="hills"))
    campaign.order(SetRules({"terrain.forest.dc": "15"}))
    with pytest.raises(ForbiddenError, match=r"Forest › Navigation DC \(15\)"):
        campaign.order(UseRules("old-school"))
    campaign.order(UseRules("old-school", force=True))
    assert [campaign.rules.terrain[name].dc for name in ("forest", "moor")] == [2, 2]
    campaign.order(UseRules("three-mile", force=True))
    assert [campaign.rules.terrain[name].dc for name in ("jungle", "moor")] == [12, 12]


def test_a_terrain_that_a_check_names_can_be_removed(old):
    campaign = old()
    campaign.order(RemoveTerrain("jungle"))
    assert "jungle" not in campaign.rules.checks["monsters"].terrain


def test_the_safest_route_makes_the_days_check_on_easy_ground(old):
    campaign = old(world_of("sss pss sss sss"), start="0201")
    fastest, safest = (campaign.plan.route("0202", by=by) for by in ("time", "safety"))
    assert (fastest.p_lost, safest.p_lost) == (Fraction(1, 2), Fraction(1, 6))
    assert safest.path == ["0201", "0102", "0202"]


def test_a_stop_does_not_turn_the_safest_journey_onto_a_longer_way(tmp_path):
    said("new", path := tmp_path / "demo.hexmarch", "--rules", "old-school")
    with Campaign.open(path) as campaign:
        planned = campaign.plan.route("0410", by="safety", push=True)
        stopped = campaign.travel("0410", by="safety", push=True, camp=True, rolls=[6] * 3)
        assert stopped.halted == "The journey stops for Gullhaven."
        status = campaign.go_on(rolls=[6] * 3).status
        assert (status.position, status.elapsed_s) == ("0410", planned.arrival.after_s)


@pytest.mark.parametrize("in_mid_hex", [False, True])
@pytest.mark.parametrize("day_of_rest", [False, True])
def test_a_step_shows_its_own_time_when_the_party_can_push_no_further(old, in_mid_hex, day_of_rest):
    campaign = old(party=[Member("Ada", filled=401 * in_mid_hex)])
    hex_takes = 8 * HOUR // (3 if in_mid_hex else 4)
    for _ in range(6):
        campaign.travel("S", push=True, rolls=[6])
    if day_of_rest:
        campaign.camp()
    assert bool(campaign.status().leg) == in_mid_hex
    assert campaign.preview("N", Manner(push=True)).seconds == hex_takes
    assert campaign.preview_explore(push=True).seconds == 2 * hex_takes
