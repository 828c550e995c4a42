"""Travel, sight, routes and forecasts all go by local detail."""

import pytest

from hexmarch import Member
from hexmarch.plan.lands import Land
from hexmarch.plan.layers import Layers
from hexmarch.plan.step_kinds import StepKinds
from hexmarch.play.encounter.state import Foes
from hexmarch.play.knowledge.sight import visible
from hexmarch.play.orders.detail import RerollHex
from hexmarch.play.orders.editing import Paint
from hexmarch.play.orders.encounter import StartEncounter
from hexmarch.play.orders.expedition import SetParts
from hexmarch.play.orders.house_rules import SetRules
from hexmarch.play.orders.whereabouts import PlaceParty
from hexmarch.world import Bounds
from tests.commands import answer, refusal, said
from tests.detail.lands import game_on, inside, random_world, seen_in
from tests.support import all_of


@pytest.fixture
def campaign(begin):
    """With no navigation checks, and no hazards to stop a journey."""
    options = {"rules": "bleak-forest", "party": [Member("Tam")], "parts": ["detail"]}
    campaign = begin(all_of("f"), start="0505", **options)
    campaign.order(SetRules({"expedition.detail.site_chance": "0"}))
    return campaign


def test_a_step_into_a_clearing_is_twice_as_quick_and_is_charted_as_one(campaign):
    ground = seen_in(campaign, inside(campaign, "0404") + inside(campaign, "0606"))
    clearing = next(hex for hex, (_, surface, _) in ground.items() if surface.cover == "clearing")
    wood = next(x for x in clearing.neighbours() if campaign.hex(x).terrain == "forest")
    campaign.zoom("operational")
    campaign.order(PlaceParty(wood))
    into = campaign.travel(clearing).status.elapsed_s
    assert campaign.travel(wood).status.elapsed_s == 3 * into
    with campaign.reading() as game:
        charted = game.name(clearing)
    assert (campaign.hex(charted).cover, campaign.hex(charted).seen) == ("clearing", True)


def test_a_knoll_in_the_forest_gives_a_view(begin):
    campaign = begin(all_of("f"), start="0505", parts=["detail"])
    ground = seen_in(campaign, campaign.map.find("0505").at(1).within(10))
    campaign.zoom("operational")
    campaign.order(PlaceParty(next(hex for hex, x in ground.items() if x[1].cover == "knoll")))
    with campaign.reading() as game:
        assert len(visible(game, 1)) > 7


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("depth", [1, 2, 4])
def test_the_planner_reads_the_same_ground_as_play_does(seed, depth):
    game = game_on(random_world(seed), seed)
    middle = game.world.grid.layout.hex(2, 2).children()[8].at(depth)
    game.world.paint({x: game.world.source(game.party.here) for x in [middle] if x in game.world})
    bounds = Bounds.around(game.world.grid.layout.offset(middle)).widened(12)
    kinds = StepKinds(Layers(Land(game, "true"), bounds, depth), game.rules)
    for hex in filter(game.world.__contains__, middle.within(10)):
        step = kinds.steps[kinds.kinds[0, kinds.window.cell(hex)]]
        assert (step and step.going and step.going.terrain) == game.world.terrain(hex.neighbour(0))


def test_a_route_uses_the_clearings_and_takes_as_long_as_the_journey_and_the_forecast(campaign):
    campaign.zoom("exploration")
    route = campaign.plan.route("0705")
    assert campaign.plan.forecast("0705", trials=3).mean_travel_s == pytest.approx(route.travel_s)
    assert campaign.travel("0705").status.elapsed_s == route.travel_s
    campaign.undo()
    campaign.order(SetParts(off=("detail",)))
    assert campaign.plan.route("0705").travel_s > route.travel_s


def test_a_route_follows_a_reroll_and_paint(campaign):
    campaign.zoom("exploration")
    first = campaign.plan.route("0705")
    campaign.order(RerollHex("0605"))
    campaign.order(RerollHex("0705"))
    second = campaign.plan.route("0705")
    assert second.path != first.path
    campaign.order(Paint((second.path[-4],), "water"))
    assert second.path[-4] not in campaign.plan.route("0705").path


def test_the_players_see_the_ground_of_an_encounter_but_not_of_an_ambush_unsprung(campaign):
    def combat_hexes():
        return [shown for hex, shown in campaign.view()["rows"]["hexes"] if hex[2] == 4]

    campaign.order(StartEncounter((Foes("Troll", hidden=True),), "90"))
    assert not combat_hexes()
    campaign.undo()
    campaign.order(StartEncounter((Foes("Wolves", 3),), "90"))
    assert len(combat_hexes()) == 91
    assert any("surface" in shown for shown in combat_hexes())


def test_it_is_all_done_by_command(tmp_path):
    file, table = tmp_path / "march.hexmarch", tmp_path / "finds.txt"
    said("new", file, "--seed", 1, "--with", "detail")
    assert answer("expedition", "show", file)["detail"]
    shown = answer("detail", "show", file, "0709")
    assert [sub["hex"][-1] for sub in shown["sub_hexes"]] == list("abcdefghijklmnop")
    find = shown["finds"][0]
    assert find["text"] in said("finds", "list", file, "0709")
    said("finds", "move", file, find["hex"], "0709/a")
    assert answer("hex", file, "0709/a")["finds"][0]["name"] == find["name"]
    assert find["name"] in said("hex", file, "0709/a")
    said("finds", "keep", file, "0709/a")
    assert answer("hex", file, "0709/a")["places"][0]["notes"] == find["text"]
    table.write_text(said("finds", "table", file, "desert"), "utf-8")
    said("finds", "load", file, "forest", table)
    assert answer("finds", "table", file, "forest")["text"] == table.read_text("utf-8").strip()
    said("expedition", "off", file, "detail")
    assert "detail are off" in refusal("detail", "reroll", file, "0709")
