"""Ways of going back and of keeping safe, used on top of each other and at the worst moment."""

import os
import shutil
import sqlite3
import sys
import time
from contextlib import closing
from pathlib import PurePosixPath, PureWindowsPath

import pytest

from hexmarch import Campaign, CampaignFileError
from hexmarch.campaign.safekeeping import check
from hexmarch.store import file
from hexmarch.store.backups import NEWEST_KEPT, Backups
from tests.commands import refusal, said
from tests.support import HOUR, all_of, state_of


@pytest.fixture
def asked(begin):
    campaign = begin(all_of("f"), start="0505")
    campaign.wait("1h")
    assert campaign.travel("N", asks="dice").status.question
    return campaign


def test_a_save_point_made_at_a_question_returns_to_before_the_order(asked):
    asked.safekeeping.save("Wondering")
    assert asked.answer(["pass"]).status.here == "0504"
    status = asked.safekeeping.restore("Wondering").status
    assert (status.here, status.question, check(asked.path)) == ("0505", None, 3)


def test_a_question_on_a_line_that_was_left_can_be_gone_back_to_and_answered(asked):
    question = asked.safekeeping.points().recent[0].id
    asked.undo()
    asked.wait("2h")
    other_line = state_of(asked)
    asked.safekeeping.restore(question)
    assert asked.answer(["pass"]).status.here == "0504"
    (left,) = asked.safekeeping.points().undone
    asked.safekeeping.restore(left.id)
    assert (state_of(asked), check(asked.path)) == (other_line, 4)


def test_a_backup_made_at_a_question_asks_it_again(asked):
    asked.safekeeping.back_up()
    asked.answer(["fail"])
    asked.safekeeping.restore_backup("1")
    assert asked.answer(["pass"]).status.here == "0504"


def test_a_held_screen_stays_still_through_an_answer_and_undoing_past_the_hold(asked):
    asked.hold()
    shown = asked.view()
    for move in (lambda: asked.answer(["pass"]), asked.undo, asked.undo, asked.redo):
        move()
        assert asked.view() == shown
    asked.hold(False)
    with Campaign.open(asked.path) as reopened:
        assert asked.view() == reopened.view()


def test_no_order_comes_between_a_restore_and_its_safety_copy(begin, monkeypatch):
    campaign, keep = begin("p"), Backups.keep

    def keep_and_be_interrupted(*arguments):
        kept = keep(*arguments)
        assert "busy" in refusal("wait", campaign.path, "1h")
        return kept

    monkeypatch.setattr(file, "_WAIT_SECONDS", 0.01)
    monkeypatch.setattr(Backups, "keep", keep_and_be_interrupted)
    assert campaign.safekeeping.restore_backup("1").lasting
    assert campaign.wait("1h").status.elapsed_s == HOUR


def test_a_restored_backup_does_not_revive_a_link_that_was_cut_off(begin):
    campaign = begin("p")
    campaign.players.token()
    campaign.safekeeping.back_up()
    token = campaign.players.replace_token()
    campaign.safekeeping.restore_backup("1")
    assert campaign.players.token() == token


def test_backups_go_on_after_the_clock_has_been_put_back(begin, monkeypatch):
    now = time.time_ns()
    with monkeypatch.context() as patch:
        patch.setattr(time, "time_ns", lambda: now + 10**18)
        campaign = begin("p")
    backups = campaign.safekeeping.backups
    first = backups.all()[0].path
    for number in range(NEWEST_KEPT):
        shutil.copy(first, first.with_stem(f"2999-01-01-00000{number}-000000-day-1"))
    said("wait", campaign.path, "1h")
    assert check(backups.all()[0].path) == 2


def test_an_automatic_backup_that_fails_is_told_and_the_order_stands(
    begin, monkeypatch, caplog, quarter_hour
):
    campaign = begin("p")
    quarter_hour()
    monkeypatch.setenv("HEXMARCH_HOME", str(campaign.path))
    campaign.wait("1h")
    campaign.session.automatic.finish()
    assert "automatic backup failed" in caplog.text
    assert campaign.status().elapsed_s == HOUR


@pytest.mark.parametrize("command", ["wait F 1h", "backup restore F 1"])
def test_a_file_that_another_program_keeps_locked_is_given_up_on(begin, monkeypatch, command):
    campaign = begin("p")
    campaign.safekeeping.back_up()
    monkeypatch.setattr(file, "_WAIT_SECONDS", 0.01)
    with closing(sqlite3.connect(campaign.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "busy" in refusal(*(campaign.path if x == "F" else x for x in command.split()))


def test_a_crash_that_leaves_a_journal_is_rolled_back(begin, tmp_path):
    campaign = begin("p")
    campaign.wait("1h")
    whole = campaign.path.read_bytes()
    with closing(sqlite3.connect(campaign.path)) as writer:
        writer.execute("PRAGMA cache_size = 1")
        writer.execute("UPDATE rows SET value = zeroblob(99999)")
        for suffix in ("", "-journal"):
            shutil.copy(f"{campaign.path}{suffix}", tmp_path / f"crashed{suffix}")
    assert (tmp_path / "crashed").read_bytes() != whole
    with Campaign.open(tmp_path / "crashed") as crashed:
        assert state_of(crashed) == state_of(campaign)


def test_no_campaign_is_made_beside_the_journal_of_one_that_is_gone(begin, tmp_path):
    campaign = begin("p")
    campaign.safekeeping.back_up()
    (tmp_path / "gone-journal").touch()
    assert "gone-journal" in refusal("new", tmp_path / "gone")
    assert "gone-journal" in refusal(
        "backup", "restore", campaign.path, 1, "--to", tmp_path / "gone"
    )


@pytest.mark.parametrize(
    ("path", "address"),
    [
        (PurePosixPath("/games/a?b#c%.hexmarch"), "file:///games/a%3Fb%23c%25.hexmarch"),
        (PureWindowsPath(r"C:\My games\é.hexmarch"), "file:///C:/My%20games/%C3%A9.hexmarch"),
        (PureWindowsPath(r"\\attic\games\a.hexmarch"), "file:////attic/games/a.hexmarch"),
    ],
)
def test_no_path_gives_sqlite_a_host(path, address):
    assert file.address_of(path) == f"{address}?mode=rw"


@pytest.mark.skipif(sys.platform != "linux", reason="a file cannot have such a name here")
def test_a_name_in_another_encoding_is_refused_before_a_screen_needs_it(begin, tmp_path):
    path = shutil.copy(begin("p").path, tmp_path / os.fsdecode(b"caf\xe9"))
    with pytest.raises(CampaignFileError, match="Rename it"):
        Campaign.open(path)
