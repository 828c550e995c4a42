"""Running the real command as a process, under caps that turn a spin or a bomb into a failure."""

import os
import subprocess
import sys

import pytest

from tests.commands import Ran

resource = pytest.importorskip("resource", reason="this system has no resource limits")

# Under a cap on file size, Python would leave cut-off bytecode behind for every later run.
_ENVIRONMENT = {"OPENBLAS_NUM_THREADS": "1", "PYTHONUTF8": "1", "PYTHONDONTWRITEBYTECODE": "1"}


def capped(*arguments, seconds=5, megabytes=700, file_bytes=resource.RLIM_INFINITY):
    """`seconds` are of processor time, so a busy machine does not matter."""

    def cap():
        resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds))
        resource.setrlimit(resource.RLIMIT_DATA, (megabytes << 20, megabytes << 20))
        resource.setrlimit(resource.RLIMIT_FSIZE, (file_bytes, file_bytes))

    done = subprocess.run(
        [sys.executable, "-m", "hexmarch", *map(str, arguments)],
        capture_output=True,
        encoding="utf-8",
        env=os.environ | _ENVIRONMENT,
        preexec_fn=cap,
        timeout=120,
    )
    return Ran(done.returncode, done.stdout, done.stderr)


def capped_refusal(*arguments, **caps):
    ran = capped(*arguments, **caps)
    assert (ran.code, ran.out, ran.err.count("\n")) in {(1, "", 1), (2, "", 1)}, ran.err[-999:]
    return ran.err
