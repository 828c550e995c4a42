"""The command as Windows runs it, with that system's ways imposed on this one."""

import ntpath
import os
import subprocess
import sys
from types import SimpleNamespace
from unittest import mock

import click.core
import pytest

from hexmarch.cli import console, main
from tests.commands import said


@pytest.fixture
def type_on_windows(monkeypatch, tmp_path):
    """Runs a command from `sys.argv`, in a home folder, and gives the stand-in for colorama."""
    colorama = mock.Mock()
    monkeypatch.setitem(sys.modules, "colorama", colorama)
    monkeypatch.setattr(click.core, "os", SimpleNamespace(**vars(os) | {"name": "nt"}))
    monkeypatch.setattr(os.path, "expanduser", ntpath.expanduser)
    monkeypatch.setattr(os.path, "expandvars", ntpath.expandvars)
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    monkeypatch.setenv("USERNAME", tmp_path.name)
    monkeypatch.chdir(tmp_path)

    def run(*words):
        monkeypatch.setattr(sys, "argv", ["hexmarch", *map(str, words)])
        monkeypatch.setattr(console, "sys", SimpleNamespace(**vars(sys) | {"platform": "win32"}))
        assert main() == 0
        return colorama

    return run


@pytest.mark.parametrize("text", ["~20 goblins", "~", "*", "%USERNAME% owes $USERNAME"])
def test_a_note_is_kept_as_it_was_typed(begin, type_on_windows, text):
    path = begin("pp").path
    type_on_windows("note", path, "0101", text)
    assert f'"{text}"' in said("hex", path, "0101", "--json")


def test_a_path_may_begin_at_the_home_folder(begin, type_on_windows, tmp_path):
    type_on_windows("dump", begin("pp").path, "~/copy.json")
    assert (tmp_path / "copy.json").exists()


def test_the_classic_console_is_told_to_read_styles(begin, type_on_windows):
    type_on_windows("status", begin("pp").path).just_fix_windows_console.assert_called_once()


@pytest.mark.parametrize("code_page", ["cp1252", "cp437"])
def test_piped_output_keeps_every_sign_and_name(begin, code_page):
    path, text = begin("pp").path, "Łucja: −2, ⅔ of 竜"
    said("note", path, "0101", text)
    command = [sys.executable, "-m", "hexmarch", "hex", path, "0101"]
    piped = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": code_page})
    assert text in piped.decode()
