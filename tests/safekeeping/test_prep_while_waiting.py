"""Prep goes on while a die waits, and comes to the same as if it had been done beforehand."""

import pytest

from hexmarch.books import to_json
from hexmarch.campaign.catalogue import decode_order
from hexmarch.campaign.checking import check
from hexmarch.errors import ForbiddenError
from hexmarch.subjects import PARTS
from tests.support import all_of, state_of

PREP = [
    {"type": "set-notes", "hex": "0504", "notes": "SECRET"},
    {"type": "add-place", "hex": "0909", "name": "SECRET", "found": "exploring"},
    {"type": "add-place", "hex": "0504", "name": "Mill", "notes": "SECRET"},
    {"type": "add-mark", "hex": "0909", "message": "SECRET"},
    {"type": "set-label", "hex": "0909", "text": "SECRET"},
    {"type": "set-tables", "tables": {"crypt": "SECRET"}},
    {"type": "add-faction", "name": "SECRET"},
    {"type": "paint", "hexes": ["0909"], "terrain": "swamp"},
]
CLASHES = [
    {"type": "camp"},
    {"type": "paint", "hexes": ["0504"], "terrain": "swamp"},
    {"type": "edit-member", "name": "Mira", "survival": 9},
    {"type": "place-party", "hex": "0909"},
    {"type": "roll-encounter"},
]


def order(fields):
    return decode_order(to_json(fields))


def name_of(fields):
    return fields["type"]


@pytest.fixture
def start(begin):
    return lambda: begin(all_of("p"), start="0505", parts=PARTS)


@pytest.mark.parametrize("prep", PREP, ids=name_of)
def test_prep_outlasts_the_answer_and_changes_no_die(start, prep):
    during, before = start(), start()
    question = during.travel("N", asks="dice").status.question
    shown = during.view()
    assert during.order(order(prep)).status.question == question
    assert during.view() == shown
    during.answer()
    before.order(order(prep))
    before.travel("N")
    assert during.journal() == before.journal()
    assert (during.status(), during.view()) == (before.status(), before.view())
    check(during.path)


@pytest.mark.parametrize("prep", PREP, ids=name_of)
def test_prep_outlasts_a_cancel_and_is_the_next_to_be_undone(start, prep):
    during, alone = start(), start()
    opening = state_of(during)
    during.travel("N", asks="dice")
    during.order(order(prep))
    during.undo()
    alone.order(order(prep))
    assert state_of(during) == state_of(alone)
    during.undo()
    assert state_of(during) == opening
    during.redo()
    assert during.redo().status.question
    check(during.path)


@pytest.mark.parametrize("clash", CLASHES, ids=name_of)
def test_what_would_change_the_waiting_order_is_refused_and_leaves_no_trace(start, clash):
    campaign = start()
    campaign.travel("N", asks="dice")
    waiting = state_of(campaign)
    with pytest.raises(ForbiddenError, match="answer it, or undo it"):
        campaign.order(order(clash))
    assert state_of(campaign) == waiting
    assert campaign.answer(["pass"]).status.here == "0504"
    check(campaign.path)


@pytest.mark.parametrize("parts", [(), PARTS], ids=["plain", "every part"])
def test_part_way_through_a_journey_the_players_see_nothing_from_where_they_were(begin, parts):
    campaign = begin(all_of("p", rows=14), start="0514", parts=parts)
    campaign.travel("0501", camp=True, rolls=["pass"] * 2, asks="dice")
    assert campaign.status().question
    shown = campaign.view()
    campaign.order(order({"type": "set-notes", "hex": "0513", "notes": "SECRET"}))
    with pytest.raises(ForbiddenError, match="under way"):
        campaign.order(order({"type": "add-place", "hex": "0514", "name": "Inn"}))
    assert campaign.view() == shown
    check(campaign.path)


def test_a_cancelled_order_is_no_undone_play_but_what_led_to_it_can_be(start):
    campaign = start()
    campaign.wait("1h")
    (waited, *_) = campaign.safekeeping.points().recent
    for _ in range(2):
        campaign.travel("N", asks="dice")
        campaign.undo()
    assert campaign.safekeeping.points().undone == []
    campaign.undo()
    assert campaign.safekeeping.points().undone == [waited]
