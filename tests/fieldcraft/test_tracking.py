import pytest

from hexmarch import limits
from hexmarch.errors import ForbiddenError, InputError
from hexmarch.play.encounter.state import Foes
from hexmarch.play.orders.activities import Undertake
from hexmarch.play.orders.encounter import EndEncounter, StartEncounter
from hexmarch.play.orders.expedition import Remind
from hexmarch.play.orders.fieldcraft import (
    EditTrail,
    FollowTrail,
    LayTrail,
    RemoveTrail,
    TrackParty,
)
from hexmarch.play.orders.wandering import DismissEncounter, KeepEncounter, RollEncounter
from hexmarch.play.orders.whereabouts import PlaceParty
from tests.fieldcraft.support import do, told, whys
from tests.support import HOUR, all_of, world_of

RIDERS = LayTrail("six riders", ("0506", "0505", "N", "NE"), "7h", notes="The Duke's men")


@pytest.fixture
def plain(begin):
    return begin(all_of("p"), start="0505", rules="bleak-forest")


@pytest.fixture
def meets(begin, house):
    """A campaign in which only what the GM rolls is met, and it is always `entry`."""

    def start(entry, **changes):
        changes |= {"country.plains.watch_chance": 0, "tables.plains": entry}
        campaign = begin(all_of("p"), start="0505", rules=house(changes), parts=["encounters"])
        campaign.order(RollEncounter())
        return campaign

    return start


def dc(campaign):
    return campaign.fieldcraft.preview("tracking").dc


def test_tracking_tells_what_passed_how_long_ago_and_which_way(plain):
    plain.order(RIDERS)
    do(plain, "tracking", 9)
    assert told(plain)[-1] == "Mira finds no trail."
    do(plain, "tracking", 10)
    assert told(plain)[-1] == (
        "Mira finds the trail of six riders, about 5 hours old. It comes from the S, and leads N."
    )
    assert "Duke" not in str(plain.view()) + "".join(told(plain))


def test_a_trail_is_harder_with_age_and_with_rain_that_has_fallen_on_it(plain):
    plain.weather("storm")
    plain.weather("clear")
    plain.wait("1h")
    plain.order(LayTrail("a bear", ("0505",), "10m"))
    assert dc(plain) == 12
    plain.weather("rain")
    plain.wait("1 day")
    plain.weather("clear")
    shown = plain.fieldcraft.preview("tracking")
    assert whys(shown.dc_reasons)[:3] == [
        "A trail in plains: DC 12",
        "24 h 10 min old: +2",
        "Rain has fallen on it: +3",
    ]
    assert shown.dc == 17
    plain.wait("9 days")
    assert (dc(plain), plain.fieldcraft.trails()) == (None, [])


@pytest.mark.parametrize(
    ("ground", "roads", "wanted"), [("s", (), 8), ("m", (), 17), ("p", ["0101 0201"], 15)]
)
def test_hard_ground_and_roads_take_few_tracks(begin, ground, roads, wanted):
    campaign = begin(world_of(ground * 2, roads=roads))
    campaign.order(LayTrail("a bear", ("0101",)))
    assert dc(campaign) == wanted


@pytest.mark.parametrize("rules", ["bleak-forest", "three-mile"])
def test_a_trail_is_followed_hex_by_hex_to_its_end(begin, rules):
    campaign = begin(all_of("p"), start="0505", rules=rules)
    campaign.order(RIDERS)
    do(campaign, "tracking", 20)
    places = [campaign.order(FollowTrail(), rolls=[20, 20]).status.position for _ in "12"]
    assert places == ["0504", "0603"]
    assert told(campaign)[-1].endswith("It comes from the SW, and goes no further.")
    with pytest.raises(ForbiddenError, match="goes no further"):
        campaign.order(FollowTrail())
    assert campaign.order(FollowTrail(back=True), rolls=[20, 20]).status.position == "0504"


def test_a_failed_check_loses_the_trail_until_it_is_found_again(plain):
    plain.order(RIDERS)
    do(plain, "tracking", 20)
    plain.order(FollowTrail(), rolls=[1])
    with pytest.raises(ForbiddenError, match="no trail in this hex"):
        plain.order(FollowTrail())
    do(plain, "tracking", 20)
    do(plain, "tracking", 1)
    assert [lead.onward for lead in plain.fieldcraft.report().leads] == ["NE"]


def test_on_a_finer_tier_a_trail_runs_between_the_centres(plain):
    plain.order(RIDERS)
    plain.zoom("exploration")
    do(plain, "tracking", 20)
    assert plain.order(FollowTrail("Six Riders"), rolls=[20]).status.here == "0505/ab"
    plain.travel("NE")
    assert dc(plain) is None


@pytest.mark.parametrize("after", ["1h", "125m"])
def test_following_that_is_interrupted_is_finished_by_the_same_order(plain, after):
    plain.order(RIDERS)
    do(plain, "tracking", 20)
    plain.order(Remind("A horn", after))
    assert plain.order(FollowTrail()).halted
    status = plain.order(FollowTrail(), rolls=[20]).status
    assert (status.position, status.elapsed_s) == ("0504", 2 * HOUR + 1200)
    assert plain.fieldcraft.report().leads


def test_creatures_that_are_met_leave_a_trail_and_a_faster_party_overtakes_them(meets):
    campaign = meets("3 ogres", **{"fieldcraft.tracking.kmh": 1})
    campaign.order(KeepEncounter())
    do(campaign, "tracking", 20)
    assert "trail of 3 ogres, less than an hour old. It comes from" in told(campaign)[-1]
    campaign.order(FollowTrail(), rolls=[1])
    assert told(campaign)[-1] == "The party catches up with 3 ogres."


def test_a_sign_leaves_a_trail_as_old_as_it_says(meets):
    campaign = meets("Sign: flattened grass, 5 hours old; it is a giant")
    campaign.order(KeepEncounter())
    do(campaign, "tracking", 20)
    assert "trail of whatever left the sign, about 5 hours old" in told(campaign)[-1]
    assert "giant" in campaign.fieldcraft.trails("0505")[0].notes


def test_a_hazard_that_is_met_is_at_hand_and_leaves_none(meets):
    campaign = meets("Hazard: vermin get into the packs")
    assert "into the packs (at hand)" in campaign.order(KeepEncounter()).entries[0].text
    assert campaign.fieldcraft.trails() == []


def test_an_encounter_that_is_dismissed_leaves_none(meets):
    campaign = meets("3 ogres")
    campaign.order(DismissEncounter())
    assert campaign.fieldcraft.trails() == []


def test_foes_played_with_tokens_leave_the_way_they_came_and_the_way_they_went(plain):
    plain.order(StartEncounter((Foes("wolves", 4),), apart=True))
    plain.order(EndEncounter())
    came, went = plain.fieldcraft.trails()
    assert (came.what, came.end, went.what, went.start) == ("4 wolves", "0505") * 2


@pytest.mark.parametrize(("bearing", "rows"), [("N", range(1, 5)), ("S", range(6, 10))])
@pytest.mark.parametrize("seed", range(3))
def test_their_trails_lie_on_the_side_where_they_stood(begin, seed, bearing, rows):
    campaign = begin(all_of("p"), start="0505", seed=seed)
    campaign.order(StartEncounter((Foes("wolves", 4),), bearing=bearing))
    campaign.order(EndEncounter())
    came, went = campaign.fieldcraft.trails()
    assert {int(came.start[2:]), int(went.end[2:])} <= {*rows, 5}
    assert "0505" not in (came.start, went.end)


def test_a_trail_that_is_missed_is_asked_for_and_told_just_as_none(begin):
    def track(orders):
        campaign = begin(all_of("p"), start="0505")
        for order in orders:
            campaign.order(order)
        question = campaign.order(Undertake("tracking"), asks="dice").status.question
        campaign.answer([2])
        return question, campaign.view()

    assert track([RIDERS]) == track([])


def test_a_lost_party_reads_the_trail_where_it_really_is(plain):
    plain.order(LayTrail("a bear", ("0303", "N")))
    plain.order(PlaceParty("0303", unawares=True))
    do(plain, "tracking", 20)
    status = plain.order(FollowTrail(), rolls=[20]).status
    assert (status.position, status.believed) == ("0302", "0504")
    assert "030" not in "".join(told(plain))


def test_the_gm_can_edit_and_remove_a_trail(plain):
    plain.order(RIDERS)
    plain.order(EditTrail(1, "a warband", dc=20))
    assert (dc(plain), plain.fieldcraft.trails()[0].what) == (20, "a warband")
    plain.order(EditTrail(1, ground_dc=True))
    assert dc(plain) == 12
    plain.order(RemoveTrail(1))
    with pytest.raises(InputError, match="no trail 1"):
        plain.order(RemoveTrail(1))


def test_too_many_trails_push_out_the_oldest_that_the_gm_did_not_lay(meets, monkeypatch):
    monkeypatch.setattr(limits, "TRAILS", 2)
    campaign = meets("3 ogres")
    campaign.order(RIDERS)
    campaign.order(KeepEncounter())
    campaign.order(RIDERS)
    assert [trail.number for trail in campaign.fieldcraft.trails()] == [1, 3]
    with pytest.raises(ForbiddenError, match="Remove one first"):
        campaign.order(RIDERS)


def test_hiding_the_trail_sets_the_dc_to_track_the_party_for_a_day(plain):
    do(plain, "hiding the trail", 3)
    assert plain.fieldcraft.report().dc_to_track == 12
    do(plain, "hiding the trail", 17)
    assert plain.fieldcraft.report().dc_to_track == 19
    before = told(plain)
    tries = [plain.order(TrackParty("Goblins", 3), rolls=[x]).entries[0].text for x in (15, 16)]
    assert ["trail is found" in text for text in tries] == [False, True]
    assert told(plain) == before
    plain.wait("1 day")
    assert plain.fieldcraft.report().dc_to_track == 12


@pytest.mark.parametrize("minutes", [40, 100])
@pytest.mark.parametrize("tier", ["overland", "operational", "exploration"])
def test_what_is_met_in_mid_step_can_be_tracked_from_there(meets, minutes, tier):
    campaign = meets("3 ogres")
    campaign.undo()
    campaign.order(Remind("Stop", after=f"{minutes}m"))
    campaign.travel("N", rolls=[20])
    campaign.order(RollEncounter())
    campaign.order(KeepEncounter())
    campaign.zoom(tier)
    do(campaign, "tracking", 20)
    assert told(campaign)[-1].startswith("Mira finds the trail of 3 ogres")


@pytest.mark.parametrize("tier", ["overland", "operational", "exploration"])
def test_foes_that_are_fought_late_in_a_step_can_be_tracked_afterwards(plain, tier):
    plain.order(Remind("Stop", after="100m"))
    plain.travel("N", rolls=[20])
    plain.order(StartEncounter(foes=(Foes("Wolves", 4, 12),)))
    plain.order(EndEncounter())
    plain.zoom(tier)
    do(plain, "tracking", 20)
    assert "finds the trail of" in told(plain)[-1]
