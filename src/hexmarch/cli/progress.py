"""Showing that a slow command is still at work."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Thread

_PATIENCE_SECONDS = 0.7


@contextmanager
def working(label: str) -> Iterator[None]:
    """A spinner, on a terminal only. A job that ends soon never pays for loading one."""
    done = Event()

    def spin() -> None:
        if sys.stderr.isatty() and not done.wait(_PATIENCE_SECONDS):
            from rich.console import Console

            with Console(stderr=True).status(label):
                done.wait()

    spinner = Thread(target=spin)
    spinner.start()
    try:
        yield
    finally:
        done.set()
        spinner.join()
