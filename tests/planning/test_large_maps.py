"""A large map's roads are read from an index, and its steps are priced without being counted."""

import sqlite3
from contextlib import closing
from random import Random

import pytest

from hexmarch import Campaign
from hexmarch.plan import step_kinds
from hexmarch.play.orders.editing import EraseWay, LayWay
from hexmarch.store import CampaignFile
from tests.planning.plain import equip, random_world
from tests.planning.test_routes import check_against_plain_search
from tests.support import world_of

SIDE = 30
ROW = [f"{column:02}05" for column in (1, SIDE)]


@pytest.fixture
def paved(begin):
    """Forest, with a road down every column: enough of them to be indexed."""
    world = world_of(" ".join(["f" * SIDE] * SIDE))
    for column in range(1, SIDE + 1):
        world.join("roads", [world.grid.layout.hex(column, row) for row in range(1, SIDE + 1)])
    return begin(world, start="0105")


def require_right(path):
    with Campaign.open(path) as campaign:
        check_against_plain_search(campaign, Random(1), goals=6)


def test_a_first_route_reads_no_row_for_each_road(paved, monkeypatch):
    monkeypatch.delattr(CampaignFile, "joined")
    require_right(paved.path)


def test_routes_follow_roads_that_are_laid_taken_up_and_undone(paved):
    by_forest = paved.plan.route(ROW[1]).travel_s
    paved.order(LayWay("road", ROW))
    assert paved.plan.route(ROW[1]).travel_s < by_forest
    require_right(paved.path)
    for column in range(1, SIDE + 1):  # So many rows that the index is added to.
        paved.order(EraseWay("road", [f"{column:02}01", f"{column:02}{SIDE}"]))
    require_right(paved.path)
    for _ in range(SIDE + 1):
        paved.undo()
    assert paved.plan.route(ROW[1]).travel_s == by_forest
    require_right(paved.path)


@pytest.mark.parametrize("spoilt", ["x'c1'", "'text'", "x'92c40101c400'"])
def test_a_spoilt_index_loses_no_road(paved, spoilt):
    with closing(sqlite3.connect(paved.path)) as database, database:
        query = f"UPDATE word_index SET contents = {spoilt} WHERE book = 'ways'"
        assert database.execute(query).rowcount
    require_right(paved.path)


@pytest.mark.parametrize("seed", range(6))
def test_pricing_every_kind_of_step_that_there_could_be_gives_the_same_routes(
    begin, monkeypatch, seed
):
    monkeypatch.setattr(step_kinds, "_STEPS_FOR_A_PRICE", 0)
    random = Random(seed)
    campaign = begin(random_world(random, 14, 11, "pppfhwww?."), start="0303")
    equip(campaign, random, ("feet", "cart", "boat")[seed % 3])
    check_against_plain_search(campaign, random)
