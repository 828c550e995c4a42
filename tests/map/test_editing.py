import pytest

from hexmarch.errors import ForbiddenError, InputError
from hexmarch.grid import Layout
from hexmarch.play.knowledge.chart import knowledge_of
from hexmarch.play.orders.editing import Erase, EraseWay, Fill, Grow, LayWay, Paint, SetLabel
from hexmarch.play.orders.places import SetNotes
from hexmarch.play.orders.terrain_kinds import DefineTerrain, RemoveTerrain
from hexmarch.world import Label, Place, Source
from hexmarch.world.demo import demo_world
from tests.commands import answer, refusal, said
from tests.support import HOUR, all_of, world_of


def terrain(campaign, *numbers):
    return [campaign.hex(number).terrain for number in numbers]


def rows(campaign, *, without=()):
    with campaign.reading():
        file = campaign.session.file
        kept = {book: dict(file.rows(book)) for book in file.books() if book not in without}
    return {book: held for book, held in kept.items() if held}


def furnished():
    world = world_of(all_of("p", 6, 6), roads=["0404 0405"], rivers=["0404 0504"])
    hex = world.find("0404")
    world.add_place(hex, Place("Saint Éloi's Well", notes="A wyvern drinks here"))
    world.add_note(hex, "Mind the ford")
    world.labels[hex] = Label("The Levels", secret=True)
    return world


@pytest.mark.parametrize(
    ("order", "books"),
    [
        (Paint(("0404",), "swamp"), {"ground", "legend"}),
        (Paint(("0404/c",), "swamp"), {"painted", "detail", "legend"}),
        (LayWay("road", ("0404", "0606")), {"ways"}),
        (EraseWay("river", ("0404",)), {"ways"}),
        (SetLabel("0404", "The Flats"), {"labels"}),
        (Grow(east=2, terrain="plains"), {"ground", "map"}),
        (DefineTerrain("jungle", like="forest"), {"rules"}),
        (Erase(("0606",)), {"ground"}),
    ],
)
def test_an_edit_out_of_sight_touches_only_what_was_edited_and_undoes(begin, order, books):
    campaign = begin(furnished())
    before = rows(campaign)
    campaign.order(order)
    after = rows(campaign)
    changed = {book for book in before | after if before.get(book) != after.get(book)}
    assert {book for book in changed if not book.startswith("journal")} == books
    campaign.undo()
    assert rows(campaign) == before


def test_the_party_notices_an_edit_in_sight(begin):
    campaign = begin("ppp ppp")
    campaign.order(Paint(("0201",), "hills"))
    with campaign.reading() as game:
        assert knowledge_of(game).chart.get(game.world.find("0201")).terrain == "hills"


def test_painting_keeps_the_maps_own_word_where_the_terrain_is_right_already(begin):
    world = world_of("ppp")
    world.paint({world.find("0201"): Source("Old Pines", "forest")})
    campaign = begin(world)
    campaign.order(Paint(("0201", "0301"), "Forest"))
    assert [campaign.hex(n).source_terrain for n in ("0201", "0301")] == ["Old Pines", "forest"]
    assert not campaign.order(Paint(("0201",), "forest")).changed


def test_painting_the_hex_being_entered_changes_the_rest_of_the_step(begin):
    campaign = begin("pmp", rules="bleak-forest")
    campaign.weather("storm")
    campaign.travel("0201")
    campaign.camp()
    campaign.order(Paint(("0201",), "plains"))
    status = campaign.travel("0201").status
    assert (status.position, status.travelled_today_s) == ("0201", 2 * HOUR)


def test_a_fill_stops_at_other_terrain(begin):
    campaign = begin("pffhf pffhf")
    campaign.order(Fill("0201", "swamp"))
    assert terrain(campaign, "0101", "0302", "0401", "0501") == [
        "plains",
        "swamp",
        "hills",
        "forest",
    ]


def test_a_fill_on_a_finer_tier_stays_inside_its_parent(begin):
    campaign = begin("ppp")
    campaign.order(Fill("0201/a", "swamp"))
    assert terrain(campaign, *(f"0201/{x}" for x in "abcdefghijklmnop")) == ["swamp"] * 16
    assert terrain(campaign, "0201", "0301/a") == ["plains", "plains"]


def test_an_erased_sub_hex_follows_its_parent_again(begin):
    campaign = begin("ppp")
    campaign.order(Paint(("0201/b", "0201/c"), "swamp"))
    campaign.order(Erase(("0201/b",)))
    campaign.order(Paint(("0201",), "hills"))
    assert terrain(campaign, "0201/b", "0201/c") == ["hills", "swamp"]


def test_an_erased_hex_takes_its_roads_with_it_and_can_be_painted_back(begin):
    campaign = begin(world_of("ppp", roads=["0101 0201 0301"]))
    campaign.order(Erase(("0201",)))
    assert not campaign.hex("0101").roads
    with pytest.raises(InputError, match="not on the map"):
        campaign.hex("0201")
    campaign.order(Paint(("0201",), "hills"))
    assert terrain(campaign, "0201") == ["hills"]


@pytest.mark.parametrize(("number", "why"), [("0101", "the party"), ("0404", "a place")])
def test_a_hex_with_the_party_or_a_place_cannot_be_erased(begin, number, why):
    campaign = begin(furnished())
    with pytest.raises(ForbiddenError, match=why):
        campaign.order(Erase(("0606", number)))
    assert terrain(campaign, "0606") == ["plains"]


def test_erasing_the_hex_being_entered_leaves_the_party_on_the_map(begin):
    campaign = begin("pmp ppp", rules="bleak-forest")
    campaign.weather("storm")
    campaign.travel("0201")
    campaign.camp()
    campaign.order(Erase(("0201",)))
    with pytest.raises(ForbiddenError, match="off the map"):
        campaign.travel("0201")
    assert campaign.travel("0102").status.position == "0102"


@pytest.mark.parametrize("layout", Layout)
@pytest.mark.parametrize(
    "ends", [("0101", "0701"), ("0107", "0707"), ("0101", "0107"), ("0701", "0707")]
)
def test_a_road_along_the_rim_stays_on_the_map(begin, layout, ends):
    campaign = begin(world_of(all_of("p", 7, 7), layout=layout))
    campaign.order(LayWay("road", ends))
    with campaign.reading() as game:
        paved = [hex for hex, _ in game.world.junctions.items()]
        assert len(paved) == 7
        assert all(hex in game.world for hex in paved)


def test_erasing_a_road_leaves_the_river_and_the_other_branches(begin):
    campaign = begin(
        world_of("ppp ppp", roads=["0101 0201 0301", "0201 0202"], rivers=["0101 0201"])
    )
    campaign.order(EraseWay("road", ("0101", "0201")))
    assert sorted(campaign.hex("0201").roads) == ["0202", "0301"]
    campaign.order(EraseWay("road", ("0201",)))
    assert not campaign.hex("0301").roads
    with campaign.reading() as game:
        assert game.world.ways(game.world.find("0201")).rivers


def test_a_label_keeps_whichever_field_is_not_given(begin):
    campaign = begin(furnished())

    def after(order):
        campaign.order(order)
        with campaign.reading() as game:
            return game.world.labels.get(game.world.find("0404"))

    assert after(SetLabel("0404", "The Flats")) == Label("The Flats", secret=True)
    assert after(SetLabel("0404", secret=False)) == Label("The Flats")
    assert after(SetLabel("0404", " ")) is None


@pytest.mark.parametrize("layout", Layout)
@pytest.mark.parametrize("side", ["north", "east", "south", "west"])
def test_growing_on_any_side_renumbers_nothing(begin, layout, side):
    campaign = begin(world_of("pfh s.d tmp", layout=layout))

    def named():
        with campaign.reading() as game:
            return {game.name(hex): (hex, game.world.terrain(hex)) for hex in game.world.hexes()}

    before = named()
    campaign.order(Grow(**{side: 101}, terrain="water"))
    after = named()
    assert len(after) == len(before) + 3 * 101
    assert before.items() <= after.items()
    with campaign.reading() as game:
        assert all(game.world.find(number) == hex for number, (hex, _) in after.items())


def test_the_party_can_walk_into_new_land_west_of_column_one(begin):
    campaign = begin("pp pp", rules="bleak-forest")
    campaign.order(Grow(west=2, terrain="plains"))
    campaign.travel("0001")
    assert campaign.travel("-0101").status.position == "-0101"


def test_a_new_terrain_has_its_own_cost_and_is_marked_as_house(begin):
    campaign = begin("ppp", rules="three-mile")
    campaign.order(DefineTerrain("Jungle", like="forest", hours=6, colour="#2f7d4f"))
    campaign.order(DefineTerrain("jungle", dc=15))
    campaign.order(Paint(("0201",), "jungle"))
    assert campaign.preview("0201").seconds == 6 * HOUR
    with campaign.reading() as game:
        jungle = game.rules.terrain["Jungle"]
        assert (jungle.dc, jungle.symbol, jungle.colour) == (15, "forest", "#2f7d4f")
        assert game.rules.is_house("terrain", "Jungle", "hours")
        assert not game.rules.is_house("terrain", "forest", "hours")


def test_a_terrain_can_be_removed_only_once_it_is_off_the_map(begin):
    campaign = begin("ppp")
    campaign.order(DefineTerrain("jungle"))
    campaign.order(Paint(("0201",), "jungle"))
    with pytest.raises(ForbiddenError, match="still jungle"):
        campaign.order(RemoveTerrain("jungle"))
    campaign.order(Paint(("0201",), "hills"))
    campaign.order(RemoveTerrain("jungle"))
    with pytest.raises(InputError, match="no terrain called"):
        campaign.order(Paint(("0201",), "jungle"))


@pytest.mark.parametrize(
    "order",
    [
        Paint((), "hills"),
        Paint(("0909",), "hills"),
        Paint(("0101",), "lava"),
        Paint(("0101/a",), "hills"),
        Fill("0909", "hills"),
        LayWay("road", ("0101",)),
        LayWay("road", ("0101", "0301")),
        SetLabel("0101", secret=True),
        Grow(),
        Grow(east=-1),
        Grow(east=2000),
        DefineTerrain("a.b"),
        DefineTerrain("bog", speed=0),
        DefineTerrain("bog", colour="red"),
        DefineTerrain("plains", boat_only=True),
        RemoveTerrain("lava"),
    ],
)
def test_a_senseless_edit_is_refused_and_changes_nothing(begin, order):
    campaign = begin("p.p", rules="three-mile")
    before = rows(campaign)
    with pytest.raises(InputError):
        campaign.order(order)
    assert rows(campaign) == before


@pytest.mark.parametrize("text", ["eloi", "ÉLOI’S well", "wyvern", "ford", "levels", "4,4", "0404"])
def test_search_finds_a_hex_by_name_note_label_or_number(begin, text):
    assert [match.number for match in begin(furnished()).map.search(text)] == ["0404"]


@pytest.mark.parametrize(
    ("written", "typed"),
    [
        ("Søren", "soren"),
        ("Soren", "SØREN"),
        ("Łódź", "lodz"),
        ("Þórr", "thorr"),
        ("Æsir", "aesir"),
    ],
)
def test_search_takes_plain_letters_for_those_that_a_keyboard_lacks(begin, written, typed):
    campaign = begin("ppp")
    campaign.order(SetNotes("0201", f"The grave of {written}"))
    assert [match.number for match in campaign.map.search(typed)] == ["0201"]


def test_the_command_says_when_there_is_more_than_it_lists(begin):
    campaign = begin("ppp")
    for hex in ("0101", "0201"):
        campaign.order(SetNotes(hex, "Wolves"))
    assert "more than these 1" in said("map", "find", campaign.path, "wolves", "--limit", 1)
    assert not answer("map", "find", campaign.path, "wolves", "--limit", 2)["more"]


def test_search_puts_names_before_mentions(begin):
    matches = begin(demo_world(), start="0808").map.search("cold hearth")
    assert matches[0].title == "The Cold Hearth"
    assert "Cold Hearth" in matches[1].excerpt


def test_the_commands_edit_and_search_the_demo(tmp_path):
    file = tmp_path / "march.hexmarch"
    said("new", file)
    said("terrain", "set", file, "jungle", "--like", "forest", "--speed", "1/3")
    said("map", "fill", file, "jungle", "0512")
    said("map", "grow", file, "--west", 2)
    said("map", "paint", file, "hills", "-0101")
    said("map", "road", file, "0508", "0510")
    said("map", "label", file, "0509", "Badger Copse")
    assert answer("hex", file, "0613")["terrain"] == "jungle"
    assert answer("hex", file, "-1,1")["terrain"] == "hills"
    assert answer("hex", file, "0509")["roads"] == ["0508", "0510"]
    assert answer("map", "find", file, "badger")["matches"][0]["number"] == "0509"
    assert "⅓*" in said("terrain", "list", file)
    assert "the party is in it" in refusal("map", "erase", file, "0808")
