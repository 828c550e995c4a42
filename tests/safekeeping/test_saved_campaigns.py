"""`saved/` keeps a campaign from each released format. Never make one again: add another."""

import re
import shutil
from pathlib import Path

import pytest

import hexmarch
from hexmarch import Campaign
from hexmarch.campaign.safekeeping import check, from_json
from hexmarch.play.orders.encounter import EndEncounter
from tests.support import state_of


@pytest.fixture(params=sorted(Path(__file__).with_name("saved").glob("*.hexmarch")))
def saved(request, tmp_path):
    with Campaign.open(shutil.copy(request.param, tmp_path)) as campaign:
        yield campaign


def test_it_opens_where_it_was_left_and_play_goes_on(saved):
    status = saved.status()
    assert (status.day, status.lost, status.tier, saved.held) == (4, True, "encounter", True)
    assert status.question.text.startswith("Mira falls")
    assert [pin.text for pin in saved.players.pins().values()] == ["Beware"]
    assert saved.answer([1, 1, 1]).status.question is None
    assert saved.order(EndEncounter()).changed
    assert check(saved.path)


def test_every_moment_of_its_history_can_be_shown(saved):
    saved.hold(False)
    left, last = state_of(saved), saved.safekeeping.points().recent[0]
    while saved.undo_and_redo()[0]:
        saved.undo()
        assert saved.view()
    assert saved.status().elapsed_s == 0
    saved.safekeeping.restore(last.id)
    assert state_of(saved) == left


def test_it_comes_back_whole_from_json(saved, tmp_path):
    (tmp_path / "out.json").write_bytes(document := saved.safekeeping.to_json())
    from_json(tmp_path / "out.json", tmp_path / "back")
    with Campaign.open(tmp_path / "back") as back:
        assert (back.safekeeping.to_json(), back.view()) == (document, saved.view())


def test_no_book_that_it_holds_has_been_renamed(saved):
    """A book under a new name would open empty, and nothing else would complain."""
    source = "".join(x.read_text("utf-8") for x in Path(hexmarch.__file__).parent.rglob("*.py"))
    with saved.reading():
        names = {re.sub("^aside: | length$", "", book) for book in saved.session.file.books()}
    assert len(names) > 40
    assert [name for name in names if not re.search(f'["}}]{name}"', source)] == []
