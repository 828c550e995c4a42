import pytest

from hexmarch.formats.vocabulary import STOCK_TERRAINS, symbol_named, terrain_named, way_named


@pytest.mark.parametrize(
    ("name", "terrain"),
    [
        ("Forested Hills", "hills"),
        ("Classic/Flat Forest Wetlands", "swamp"),
        ("Mountains Forest Evergreen", "mountains"),
        ("Kelp Forest Heavy", "water"),
        ("Hills / Badlands", "hills"),
        ("WOODS", "forest"),
        ("marshes", "swamp"),
        ("volcanoes", "mountains"),
        ("DeepWater2", "water"),
        ("Snow Fields", "tundra"),
        ("Plains, river", "plains"),
        ("white mountain", "mountains"),
        ("dark-green", "forest"),
        ("light-green village", "plains"),
    ],
)
def test_whole_words_name_a_terrain_and_relief_wins_over_cover(name, terrain):
    assert terrain_named(name) == terrain


@pytest.mark.parametrize("name", ["fin", "Devastation", "moutain.png", "Seattle", "Police", "grey"])
def test_anything_else_is_never_guessed(name):
    assert terrain_named(name) is None


def test_a_rule_sets_own_kind_is_that_kind():
    assert terrain_named("Jungle", [*STOCK_TERRAINS, "jungle"]) == "jungle"


def test_a_stock_kind_that_the_rules_lack_stays_unassigned():
    assert terrain_named("Forested Hills", ["plains", "forest"]) is None


@pytest.mark.parametrize(
    ("name", "symbol"),
    [("Barrow of the Tower King", "barrow"), ("Ruined Keep", "ruin"), ("Ashford", None)],
)
def test_a_places_name_suggests_its_symbol(name, symbol):
    assert symbol_named(name) == symbol


def test_a_river_road_is_a_road():
    assert [way_named(name) for name in ("River Road", "stream", "railroad")] == [
        "roads",
        "rivers",
        None,
    ]
