import pytest

from hexmarch import ForbiddenError, InputError
from hexmarch.play.encounter.state import Foes
from hexmarch.play.orders.encounter import EndEncounter
from hexmarch.play.orders.hazards import Fall, HoldBreath, Hurt
from hexmarch.play.orders.rounds import Declare, MoveThrough, PlayRounds
from tests.commands import answer
from tests.encounter.field import MIRA, OSK, WOLVES, meet, token
from tests.support import all_of

HER = ("Mira",)


def health(campaign):
    mira = campaign.status().party[0]
    return mira.vitality, mira.corpus_score


def test_a_fall_needs_no_encounter_and_comes_off_vitality_and_then_corpus(begin):
    file = begin(all_of("p"), party=[MIRA]).path
    mira = answer("fall", file, "Mira", 10, "--roll", "4,5,6")["party"][0]
    assert (mira["vitality"], mira["corpus_score"]) == (0, 6)
    assert answer("fall", file, "party", 2.9, "--roll", "6")["unused_rolls"] == [6]


def test_wounds_outlast_the_encounter_and_can_be_undone(begin):
    campaign = meet(begin, WOLVES)
    campaign.order(Hurt(HER, "2d6+1"), rolls=[5, 5])
    campaign.order(EndEncounter())
    assert health(campaign) == (0, 10)
    campaign.undo()
    campaign.undo()
    assert health(campaign) == (9, 12)


def test_a_foes_wounds_are_tracked_if_it_has_vitality(begin):
    campaign = meet(begin, WOLVES, Foes("Troll", vitality=5, corpus_score=20))
    campaign.order(Hurt(("foes",), "8"))
    assert (token(campaign, "Troll").corpus_score, token(campaign, "Wolves").vitality) == (17, None)


@pytest.mark.parametrize(
    ("mode", "die", "metres"), [("walk", 13, 3), ("combat", 13, 2.25), ("walk", 12, 0)]
)
def test_a_climb_is_at_half_rate_after_a_corpus_check(begin, mode, die, metres):
    campaign = meet(begin)
    campaign.order(Declare(HER, mode, to=(30, 0), footing="climb", against=14), rolls=[die])
    campaign.order(PlayRounds())
    assert token(campaign, "Mira").at == (metres, 0)


def test_a_climb_needs_a_target_is_never_a_run_and_ends_with_a_fall(begin):
    campaign = meet(begin)
    with pytest.raises(InputError, match="target number"):
        campaign.order(Declare(HER, footing="climb"))
    campaign.order(Declare(HER, footing="climb", against=10), rolls=["pass"])
    with pytest.raises(ForbiddenError, match="cannot run: climbing"):
        campaign.order(Declare(HER, "run"))
    campaign.order(Fall(HER, 3), rolls=[2])
    assert (token(campaign, "Mira").footing, health(campaign)) == ("ground", (7, 12))


@pytest.mark.parametrize(
    ("against", "rolls", "metres"), [(None, [], 3), (12, [11], 3), (12, [10], 0)]
)
def test_a_swim_is_at_half_rate_with_a_check_only_in_rough_water(begin, against, rolls, metres):
    campaign = meet(begin)
    campaign.order(Declare(HER, to=(30, 0), footing="swim", against=against), rolls=rolls)
    campaign.order(PlayRounds())
    assert token(campaign, "Mira").at == (metres, 0)


def test_failing_to_hold_ones_breath_hurts_each_round_until_out_of_the_water(begin):
    campaign = meet(begin)
    campaign.order(HoldBreath(HER, 12), rolls=[11])
    assert campaign.order(PlayRounds(), rolls=[6]).unused_rolls == (6,)
    campaign.order(HoldBreath(HER, 12), rolls=[10])
    campaign.order(PlayRounds(2), rolls=[6, 5])
    assert health(campaign) == (0, 10)
    campaign.order(Declare(HER, footing="ground"))
    campaign.order(PlayRounds(5))
    assert health(campaign) == (0, 10)


def test_a_run_of_rounds_stops_when_a_swimmer_has_no_corpus_left(begin):
    campaign = meet(begin)
    campaign.order(HoldBreath(HER, 12), rolls=["fail"])
    outcome = campaign.order(PlayRounds(50), rolls=[6] * 9)
    assert (outcome.halted, outcome.status.elapsed_s) == ("Mira has no Corpus left.", 24)


def test_real_dice_are_asked_for_round_by_round(begin):
    campaign = meet(begin)
    campaign.order(HoldBreath(HER, 12), rolls=["fail"])
    assert campaign.order(PlayRounds(2), asks="dice").status.question.sides == 6
    assert campaign.answer([2]).status.question
    assert campaign.answer([3]).status.elapsed_s == 12
    assert health(campaign) == (4, 12)


@pytest.mark.parametrize(
    ("other", "die", "metres"), [("Wolves", 15, 6), ("Wolves", 14, 2), ("Osk", 1, 6)]
)
def test_moving_through_an_ally_is_free_and_through_an_enemy_takes_sixteen(
    begin, other, die, metres
):
    campaign = meet(begin, WOLVES, distance=2, party=[MIRA, OSK])
    outcome = campaign.order(MoveThrough("Mira", other), rolls=[die])
    assert bool(outcome.unused_rolls) == (other == "Osk")
    campaign.order(PlayRounds())
    assert token(campaign, "Mira").at == (metres, 0)


def test_nobody_moves_through_a_token_that_is_out_of_reach(begin):
    with pytest.raises(ForbiddenError, match="125 m off, and Mira moves 6 m"):
        meet(begin, WOLVES).order(MoveThrough("Mira", "Wolves"))
