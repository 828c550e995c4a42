import pytest

from hexmarch import ForbiddenError, Member
from hexmarch.grid import Layout
from hexmarch.play.orders.activities import Undertake
from hexmarch.play.orders.encounter import StartEncounter
from hexmarch.play.orders.hazards import Fall
from hexmarch.world import Source
from tests.support import HOUR, all_of, world_of

TIERS = ("overland", "operational", "exploration", "encounter", "combat")


def on_tier(begin, tier, world=None, **options):
    campaign = begin(world or all_of("p"), start="0505", **options)
    campaign.zoom(tier)
    return campaign


def test_changing_tier_moves_nobody_and_takes_no_time(begin):
    campaign = on_tier(begin, "exploration")
    campaign.travel("N")
    before = campaign.status()
    for tier in (*TIERS, *reversed(TIERS), "exploration"):
        status = campaign.zoom(tier).status
        assert (status.tier, status.position, status.elapsed_s) == (tier, "0505", before.elapsed_s)
    assert status.here == before.here


@pytest.mark.parametrize(
    ("tier", "seconds"), list(zip(TIERS, (2 * HOUR, 1800, 450, 21 * 6, 7 * 6), strict=True))
)
def test_a_step_takes_its_tiers_time(begin, tier, seconds):
    assert on_tier(begin, tier).travel("N", rolls=[20]).status.elapsed_s == seconds


def test_careful_movement_takes_a_tick_after_all_modifiers(begin):
    assert on_tier(begin, "exploration").travel("N", careful=True).status.elapsed_s == 600
    forest = on_tier(begin, "exploration", all_of("f"))
    assert forest.travel("N", careful=True).status.elapsed_s == 900


def test_a_walk_over_several_hexes_is_rounded_up_once(begin):
    slow = Member("Osk", slots=100, filled=95)
    campaign = on_tier(begin, "encounter", party=[slow])
    far = campaign.status().here_hex.neighbour(0).neighbour(0)
    assert campaign.travel(far).status.elapsed_s == 125 * 6
    with pytest.raises(ForbiddenError, match="cannot run"):
        campaign.travel("N", mode="run")


def test_fatigue_halves_a_trek_but_not_a_tactical_rate(begin):
    campaign = on_tier(begin, "encounter", party=[Member("Sefa", filled=1, fatigue=1)])
    status = campaign.travel("N", mode="run").status
    assert (status.speed_kmh, status.elapsed_s) == (2.5, 6 * 6)


@pytest.mark.parametrize("layout", Layout)
@pytest.mark.parametrize("way", range(6))
def test_a_check_is_made_only_on_crossing_into_another_hex_of_the_maps_own_tier(begin, layout, way):
    campaign = on_tier(begin, "operational", world_of(all_of("p"), layout=layout))
    start = campaign.status().here_hex.at(0)
    steps = [campaign.travel(layout.compass[way], rolls=[20]) for _ in range(4)]
    crossing = 2 if way < 3 else 1
    assert [not step.unused_rolls for step in steps] == [n == crossing for n in range(4)]
    assert steps[-1].status.here_hex == start.neighbour(way).at(1)


def test_a_delay_and_a_stray_are_one_hex_of_the_tier_being_travelled(begin):
    campaign = on_tier(begin, "operational")
    edge = campaign.travel("S").status
    delayed = campaign.travel("S", rolls=[7]).status
    assert (delayed.here, delayed.elapsed_s) == (edge.here, edge.elapsed_s + 1800)
    strayed = campaign.travel("S", rolls=[1, 1]).status
    assert (strayed.lost, strayed.here) == (True, "0505/a")
    assert (strayed.position, strayed.believed) == ("0505", "0506")


def test_a_road_runs_through_the_sub_hexes_between_two_centres(begin):
    world = world_of(all_of("f"), roads=["0505 0506"])
    campaign = on_tier(begin, "exploration", world)
    steps = [campaign.travel("S", rolls=[1]) for _ in range(16)]
    assert all(step.unused_rolls for step in steps)
    assert (steps[-1].status.here, steps[-1].status.elapsed_s) == ("0506/aa", 2 * HOUR)
    assert campaign.preview("S").seconds == 900


def test_a_sub_hex_has_its_parents_terrain_until_it_is_painted(begin):
    world = world_of(all_of("p"))
    world.paint({world.find("0505").at(1).neighbour(0): Source("bog", "swamp")})
    campaign = on_tier(begin, "operational", world)
    assert (campaign.preview("N").seconds, campaign.preview("S").seconds) == (3600, 1800)


def test_a_map_on_a_finer_tier_has_none_above(begin):
    campaign = begin(all_of("p"), start="0505", tier="exploration")
    with pytest.raises(ForbiddenError, match="none above"):
        campaign.zoom("overland")
    assert not campaign.travel("N", rolls=[20]).unused_rolls


def test_activities_take_their_time_and_show_in_the_days_watches(begin):
    campaign = begin(all_of("p"))
    campaign.travel("S", rolls=[20])
    entry = campaign.order(Undertake("Tracking")).entries[0]
    assert entry.text == "The party spends 1 Tick (10 min) on tracking."
    assert entry.reasons[0].house
    status = campaign.order(Undertake("repairs", "2 marks", note="The axle is sawn.")).status
    assert status.today == [("trekking", 2 * HOUR), ("tracking", 600), ("repairs", 2 * HOUR)]
    assert status.travelled_today_s == 2 * HOUR
    theirs = " ".join(entry.text for _, entry in campaign.journal(player=True))
    assert "2 Marks (2 h) on repairs" in theirs
    assert "axle" not in theirs


def test_foraging_looks_for_food_when_supplies_are_on(begin):
    campaign = begin(all_of("f"), parts=["supplies"])
    outcome = campaign.order(Undertake("foraging"), rolls=[20])
    assert "food" in outcome.entries[0].text
    assert not outcome.unused_rolls


@pytest.mark.parametrize("order", [StartEncounter(), Fall(("Mira",), 9)])
def test_a_rule_set_without_tiers_says_so(begin, order):
    campaign = begin(all_of("p"), rules="three-mile")
    with pytest.raises(ForbiddenError, match="has no play by the round"):
        campaign.order(order)
    with pytest.raises(ForbiddenError, match="has no tiers"):
        campaign.zoom("operational")
