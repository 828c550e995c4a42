"""Files that Hexmarch writes spare the GM's own, and appear whole or not at all."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from hexmarch import InputError
from hexmarch.store import whole_files
from hexmarch.store.backups import Backups
from tests.commands import refusal, said

RENEWED = [
    ("export", "valley.csv"),
    ("export", "bought.png"),
    ("export", "map.svg"),
    ("story", "notes.md"),
    ("story", "notes.html"),
]
ARCHIVES = [("dump", "march.json"), ("rules save", "ours.toml")]


@pytest.mark.parametrize(("command", "name"), RENEWED + ARCHIVES)
def test_a_file_of_the_gms_own_is_replaced_only_by_force(begin, tmp_path, command, name):
    line = (*command.split(), begin("p").path, own := tmp_path / name)
    own.write_text("two years of notes")
    assert "--force" in refusal(*line)
    assert own.read_text() == "two years of notes"
    said(*line, "--force")
    assert own.read_bytes() != b"two years of notes"


@pytest.mark.parametrize(("command", "name"), RENEWED)
def test_an_export_is_renewed_until_the_gm_changes_it(begin, tmp_path, command, name):
    campaign = begin("p p")
    (tmp_path / "here").mkdir()
    for options in ([], ["--player"], []):
        said(command, campaign.path, tmp_path / "here" / name, *options)
        campaign.wait("1h")
    said(command, campaign.path, out := (tmp_path / "here").rename(tmp_path / "there") / name)
    out.write_bytes(changed := out.read_bytes() + b"\n")
    assert "has been changed" in refusal(command, campaign.path, out)
    assert out.read_bytes() == changed


@pytest.mark.parametrize(("command", "name"), [RENEWED[0], RENEWED[3], *ARCHIVES])
def test_not_even_force_replaces_a_campaign(begin, tmp_path, command, name):
    campaign = begin("p")
    said("new", other := tmp_path / name)
    assert "is a campaign" in refusal(*command.split(), campaign.path, other, "--force")


def test_the_library_takes_force_too(begin, tmp_path):
    campaign = begin("p")
    for write, name in ((campaign.export, "key.csv"), (campaign.export_story, "notes.md")):
        (own := tmp_path / name).write_text("mine")
        with pytest.raises(InputError, match="did not write"):
            write(own)
        write(own, force=True)
        assert own.read_text("utf-8") != "mine"


def refuse_renaming(monkeypatch, times):
    """As a virus scanner does on Windows, on a disk that has no links."""
    refusals, replace = iter(range(times)), Path.replace

    def refuse(*_):
        raise PermissionError(13, "Access is denied")

    monkeypatch.setattr(whole_files, "_PAUSES", (0, 0))
    monkeypatch.setattr(Path, "hardlink_to", refuse)
    monkeypatch.setattr(
        Path, "replace", lambda *x: replace(*x) if next(refusals, None) is None else refuse()
    )


def test_a_rename_that_is_refused_for_a_moment_is_tried_again(tmp_path, monkeypatch):
    refuse_renaming(monkeypatch, 2)
    said("new", tmp_path / "march")
    said("check", tmp_path / "march")


def test_a_rename_that_is_always_refused_leaves_nothing_in_the_way(begin, tmp_path, monkeypatch):
    campaign = begin("p")
    with monkeypatch.context() as patch:
        refuse_renaming(patch, 99)
        assert "Access is denied" in refusal("new", tmp_path / "march")
        assert "Access is denied" in refusal("backup", "make", campaign.path)
    assert list(tmp_path.iterdir()) == [campaign.path]
    said("new", tmp_path / "march")
    said("backup", "restore", campaign.path, 1)


_KILLED_WHILE_BACKING_UP = """
import os, pathlib, signal, sys
from hexmarch.store.backups import Backups
Backups(pathlib.Path(sys.argv[1])).make("asked", lambda _: os.kill(os.getpid(), signal.SIGKILL))
"""


@pytest.mark.skipif(os.name != "posix", reason="there is no SIGKILL here")
def test_the_draft_of_a_killed_backup_is_cleared_up_and_a_live_one_is_not(begin):
    campaign = begin("p")
    folder = Backups(campaign.path).folder
    subprocess.run([sys.executable, "-c", _KILLED_WHILE_BACKING_UP, campaign.path])
    assert len(list(folder.glob(".*.part"))) == 1
    with whole_files.written_whole(folder / "other", replace=False) as live:
        said("backup", "make", campaign.path)
        assert list(folder.glob(".*")) == [live]
