"""Running the `hexmarch` command from a test, without starting a process."""

import io
import json
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple

from hexmarch.cli import main


class Ran(NamedTuple):
    code: int
    out: str
    err: str


def run(*arguments):
    out, err = io.StringIO(), io.StringIO()
    with redirect_stdout(out), redirect_stderr(err):
        code = main([str(argument) for argument in arguments])
    return Ran(code, out.getvalue(), err.getvalue())


def said(*arguments):
    """What a command that succeeds prints for people."""
    ran = run(*arguments)
    assert (ran.code, ran.err) == (0, "")
    return ran.out


def answer(*arguments):
    """What a command that succeeds prints with --json."""
    return json.loads(said(*arguments, "--json"))


def refusal(*arguments):
    """The one line that a refused command prints."""
    ran = run(*arguments)
    assert ran.code != 0
    assert ran.out == ""
    assert ran.err.count("\n") == 1
    return ran.err
