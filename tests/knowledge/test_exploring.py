"""T10 to T13: exploring, mapping, Rangers' marks, and Wardens' messages and caches."""

import pytest

from hexmarch.errors import ForbiddenError
from hexmarch.play.orders.party import AddMember, RemoveMember
from hexmarch.play.orders.places import AddMark, AddPlace, EditMark, LeaveMark, RemoveMark
from hexmarch.play.orders.revealing import SetFlag
from hexmarch.play.orders.whereabouts import DeclareFound, PlaceParty
from tests.knowledge.charts import RANGER, WARDEN, charted, names_in, terrains, token
from tests.support import HOUR, MIRA, all_of, world_of

MESSAGE = AddMark("0102", "Shun the fen.", ("0105",), "Rope", notes="A lie.")


@pytest.fixture
def start(begin):
    return lambda picture, **options: begin(picture, rules="three-mile", **options)


@pytest.mark.parametrize(("ground", "hours"), [("p", 4), ("f", 8), ("m", 16)])
def test_exploring_takes_twice_the_travel_time_with_no_gain_from_roads(start, ground, hours):
    campaign = start(world_of(ground * 2, roads=["0101 0201"]))
    status = campaign.explore(push=True, rolls=["pass", "pass"]).status
    assert (status.elapsed_s, campaign.hex("0101").explored) == (hours * HOUR, True)


def test_weather_is_inside_the_doubling(start):
    campaign = start("p")
    campaign.weather("fog")
    assert campaign.explore(rolls=["pass"]).status.elapsed_s == 6 * HOUR


def test_exploring_carries_over_days_on_one_roll_and_finds_what_is_hidden_at_the_end(start):
    campaign = start("m")
    campaign.order(AddPlace("0101", "Tomb", found="exploring"))
    campaign.explore(rolls=["pass"])
    assert names_in(campaign, "0101") == []
    campaign.camp()
    assert campaign.explore(rolls=[1]).unused_rolls == (1,)
    assert names_in(campaign, "0101") == ["Tomb"]


def test_exploring_finds_what_is_hidden_in_the_sub_hexes(begin):
    campaign = begin("p")
    campaign.order(AddPlace("0101/c", "Well", found="exploring", text="It is dry."))
    campaign.explore(rolls=["pass"])
    assert charted(campaign)["0101/c"]["places"][0]["text"] == "It is dry."


def test_a_near_miss_wastes_one_travel_time(start):
    campaign = start("f")
    assert campaign.explore(rolls=["fail"]).status.elapsed_s == 4 * HOUR
    assert not campaign.hex("0101").explored


def test_a_bad_miss_strays_while_the_party_believes_that_it_has_stayed(start):
    campaign = start(all_of("f"), start="0505")
    status = campaign.explore(rolls=["lost", 1]).status
    assert (status.position, token(campaign), status.lost) == ("0504", "0505", True)


@pytest.mark.parametrize("flag", ["mapped", "familiar"])
def test_the_roll_to_explore_is_waived_in_a_hex_that_is(start, flag):
    campaign = start("f")
    campaign.order(SetFlag(("0101",), flag))
    assert campaign.explore(rolls=[1]).unused_rolls == (1,)


def test_a_chart_needs_an_explored_hex_takes_an_hour_and_can_be_tried_again(start):
    campaign = start("p p")
    with pytest.raises(ForbiddenError, match="must be explored"):
        campaign.chart()
    campaign.explore(rolls=["pass"])
    campaign.chart(rolls=[11])
    assert not campaign.hex("0101").mapped
    status = campaign.chart(rolls=[12]).status
    assert (status.elapsed_s, status.travelled_today_s) == (6 * HOUR, 4 * HOUR)
    campaign.travel("S", rolls=["pass"])
    assert campaign.travel("N", rolls=[1]).unused_rolls == (1,)


def test_a_chart_made_while_lost_waives_nothing_until_the_party_has_its_bearings(start):
    campaign = start(all_of("p"), start="0505")
    campaign.order(PlaceParty("0303", unawares=True))
    campaign.explore(rolls=["pass"])
    campaign.chart(rolls=["pass"])
    campaign.travel("S", rolls=["pass"])
    assert "mapped" in charted(campaign)["0505"]["flags"]
    assert campaign.preview("N").dc == 10
    campaign.order(DeclareFound())
    assert campaign.preview("N").dc is None
    assert "mapped" not in charted(campaign)["0505"]["flags"]


@pytest.mark.parametrize(
    ("member", "marks", "marked"),
    [(RANGER, True, True), (WARDEN, True, True), (RANGER, False, False), (MIRA, True, False)],
)
def test_a_ranger_blazes_the_way_unless_told_not_to(start, member, marks, marked):
    campaign = start("p", party=[member])
    campaign.explore(marks=marks, rolls=["pass"])
    assert campaign.hex("0101").marked == marked


def test_every_hex_of_a_marked_route_gives_advantage_to_whoever_navigates_it(start):
    campaign = start("p p p")
    campaign.order(SetFlag(("0102", "0103"), "marked"))
    assert campaign.travel("0103", rolls=[1, 20, 20, 1]).status.position == "0103"


def test_a_warden_reads_a_mark_on_entering_and_finds_the_cache(start):
    campaign = start("f f f f s", party=[WARDEN])
    campaign.order(MESSAGE)
    campaign.travel("S", rolls=["pass"])
    assert [sign["text"] for sign in charted(campaign)["0102"]["signs"]] == [
        "Shun the fen.",
        "Rope",
    ]
    assert terrains(campaign)["0105"] == "swamp"
    assert "A lie" not in str(campaign.view())


def test_anyone_else_finds_the_mark_by_exploring_and_cannot_read_it(start):
    campaign = start("f f f f s", start="0102", party=[RANGER])
    campaign.order(MESSAGE)
    assert names_in(campaign, "0102") == []
    campaign.explore(rolls=["pass"])
    assert names_in(campaign, "0102") == ["Warden's mark"]
    assert not any(word in str(campaign.view()) for word in ("Shun", "Rope", "swamp"))


def test_what_a_warden_read_is_remembered_after_the_warden_has_left(start):
    campaign = start("f f f f s", start="0102", party=[WARDEN])
    campaign.order(MESSAGE)
    campaign.order(AddMember(MIRA))
    campaign.order(RemoveMember("Wen"))
    campaign.explore(rolls=["pass"])
    assert names_in(campaign, "0102") == ["Warden's mark", "Warden's cache"]


def test_a_lost_warden_draws_what_a_message_tells_from_where_the_party_believes_it_is(start):
    campaign = start("f f f f s", party=[WARDEN])
    campaign.order(MESSAGE)
    campaign.order(PlaceParty("0102", unawares=True))
    assert terrains(campaign) == {"0101": "forest", "0104": "swamp"}


def test_an_emptied_cache_or_a_removed_mark_leaves_the_map_when_a_warden_is_there(start):
    campaign = start("f f f f s", start="0102", party=[WARDEN])
    campaign.order(MESSAGE)
    campaign.order(EditMark("0102", cache=""))
    assert names_in(campaign, "0102") == ["Warden's mark"]
    assert campaign.hex("0102").warden_marks[0].notes == "A lie."
    campaign.order(RemoveMark("0102"))
    assert names_in(campaign, "0102") == []


def test_the_partys_warden_leaves_a_mark_in_the_true_hex_and_learns_nothing_by_it(start):
    campaign = start("f f f f s", party=[WARDEN])
    campaign.order(PlaceParty("0103", unawares=True))
    campaign.order(LeaveMark("We came by.", ("0105",)))
    assert campaign.hex("0103").warden_marks[0].message == "We came by."
    assert (names_in(campaign, "0101"), list(terrains(campaign))) == (["Warden's mark"], ["0101"])
    with pytest.raises(ForbiddenError, match="Nobody in the party is a Warden"):
        start("f").order(LeaveMark("Hello"))
