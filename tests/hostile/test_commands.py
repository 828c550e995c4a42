"""Each command's own example, with one argument or option replaced by nonsense."""

import os
import random
import shlex
import shutil
from pathlib import Path

import click
import pytest

from hexmarch.cli.catalogue import HEADINGS, command_named, names_under
from scripts import command_reference
from tests.commands import refusal, run, said
from tests.hostile.capped import capped_refusal
from tests.hostile.nonsense import TEXTS

COMMANDS = {
    name: command
    for heading in HEADINGS
    for top in names_under(heading)
    for name, command in command_reference.leaves(top, command_named(top))
    if name not in ("demo", "serve", "forecast")  # These run until they are stopped, or for long.
}
TYPED = [text for text in TEXTS if "\0" not in text and "\n" not in text]
TYPED += ["\udcff", "\udcff.csv", "folder", "no/such.svg", "=", "food=" + "9" * 30, "a:0:0", "0x0"]


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    said("new", path := tmp_path_factory.mktemp("demo") / "march.hexmarch", "--seed", 1)
    return path


@pytest.fixture
def file(demo, tmp_path, monkeypatch):
    (tmp_path / "table" / "folder").mkdir(parents=True)
    monkeypatch.chdir(tmp_path / "table")
    return Path(shutil.copy(demo, demo.name))


def spoilt(luck, command, name, words):
    options = [x for x in command.params if isinstance(x, click.Option) and not x.is_flag]
    if options and luck.random() < 0.5:
        option = luck.choice(options)
        return [*words, option.opts[0], *luck.choices(TYPED, k=option.nargs)]
    spot = luck.randint(len(name.split()), len(words))
    return [*words[:spot], luck.choice(TYPED), *words[spot + 1 :]]


@pytest.mark.parametrize("name", COMMANDS)
def test_nonsense_is_understood_or_refused_in_one_line_that_changes_nothing(file, name):
    luck, command = random.Random(name), COMMANDS[name]
    *set_up, words = [shlex.split(line)[1:] for line in command_reference.examples(command)]
    for line in set_up:
        run(*line)
    for _ in range(4):
        before, typed = file.read_bytes(), spoilt(luck, command, name, words)
        if (ran := run(*typed)).code:
            assert (ran.code, ran.err.count("\n")) in {(1, 1), (2, 1)}, typed
            assert file.read_bytes() == before, typed


READERS = [
    "status X",
    "load new X",
    "new new --map X",
    "new new --party X",
    "rules use F X",
    "merge F X",
    "table load F X",
    "picture load F X",
]
WRITERS = ["new X", "dump F X", "export F X", "rules save F X"]


def filled(line, file, path):
    return [{"F": file, "X": path}.get(word, word) for word in line.split()]


@pytest.mark.parametrize("line", READERS + WRITERS)
def test_a_pipe_is_neither_waited_for_nor_replaced(file, line):
    os.mkfifo(pipe := Path("pipe.svg"))
    assert pipe.name in capped_refusal(*filled(line, file, pipe))
    assert pipe.is_fifo()


@pytest.mark.parametrize("line", READERS + WRITERS)
@pytest.mark.parametrize("path", ["folder.svg", "no/such.svg", "a" * 300 + ".svg"], ids=len)
def test_a_path_that_cannot_be_used_is_named(file, line, path):
    Path("folder.svg").mkdir()
    assert path in refusal(*filled(line, file, path))
