"""The system itself refuses to write, part of the way through each thing that writes."""

import shutil

import pytest

from hexmarch import Campaign
from hexmarch.campaign.safekeeping import check
from tests.commands import said
from tests.hostile.capped import capped, capped_refusal
from tests.support import state_of


@pytest.fixture
def table(scenes, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HEXMARCH_HOME", str(tmp_path / "home"))
    shutil.copy(scenes["marching"], "F")
    said("backup", "make", "F")
    said("weather", "F", "fog")
    (tmp_path / "old.svg").write_text("last week's map")
    return tmp_path


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    "line",
    [
        "new N",
        "export F old.svg --force",
        "dump F out.json",
        "backup make F",
        "backup restore F 1",
        "backup restore F 1 --to N",
    ],
)
def test_a_file_that_does_not_fit_is_not_made_and_the_old_one_stays(table, line):
    before = contents(table)
    assert "cannot" in capped_refusal(*line.split(), file_bytes=30_000).lower()
    assert contents(table) == before


@pytest.mark.parametrize("room", [0, 0.1, 0.6, 1])
def test_an_order_that_does_not_fit_is_lost_whole_and_can_be_given_again(table, room):
    """Too little room stops the journal; more stops the campaign itself, half written."""
    order = ("note", "F", "0808", "".join(map(str, range(12_000))))
    with Campaign.open("F") as campaign:
        before = state_of(campaign)
        room = int(room * campaign.path.stat().st_size)
        assert "Nothing has changed" in capped_refusal(*order, file_bytes=room)
        assert state_of(campaign) == before
        assert check(campaign.path)
        assert capped(*order).code == 0
        assert state_of(campaign) != before
