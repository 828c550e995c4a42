"""Sharing trials among processes.

They are plain subprocesses, not `multiprocessing`, which would run a caller's script again.
"""

import os
import pickle
import subprocess
import sys
import time
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from threading import Event

from hexmarch.books import MemoryShelf
from hexmarch.errors import HexmarchError
from hexmarch.plan.forecast.choices import Choice
from hexmarch.plan.forecast.trials import Stage, Trial

Batch = tuple[int, range]
"""A choice, and the numbers of some of its trials."""
_BATCH = 25
_WORTH_A_PROCESS = 0.5
"""Seconds of work left."""
_MOST_PROCESSES = 8


class CancelledError(HexmarchError):
    """The forecast was called off."""


class Job:
    """Lets another thread watch a forecast, and call it off."""

    def __init__(self, *, aside: bool = False) -> None:
        self.aside = aside
        """All the work goes to other processes, so that this one stays quick."""
        self.done, self.total = 0, 1
        self._cancelled = Event()
        self._processes: list[subprocess.Popen[bytes]] = []

    def cancel(self) -> None:
        self._cancelled.set()
        for process in self._processes:
            process.kill()

    def run(self, shelf: MemoryShelf, choices: Sequence[Choice], trials: int) -> list[list[Trial]]:
        """Each choice's trials, in the order of their numbers."""
        parts = [range(n, min(n + _BATCH, trials)) for n in range(0, trials, _BATCH)]
        batches = [(choice, part) for choice in range(len(choices)) for part in parts]
        self._waiting, self.total = deque(batches), trials * len(choices)
        self._played: dict[Batch, list[Trial]] = {}
        helpers = min(os.cpu_count() or 1, _MOST_PROCESSES, len(batches)) - (not self.aside)
        play = None if self.aside else _player(shelf, choices)
        if play and not self._is_long(play):
            helpers = 0
        with ThreadPoolExecutor(helpers or 1) as threads:
            try:
                futures = [threads.submit(self._delegate, shelf, choices) for _ in range(helpers)]
                while play and self._take(play):
                    pass
                for future in futures:
                    future.result()
            finally:
                self._waiting.clear()
        if self._cancelled.is_set():
            raise CancelledError("The forecast was cancelled.")
        return [[x for part in parts for x in self._played[n, part]] for n in range(len(choices))]

    def _is_long(self, play: Callable[[Batch], list[Trial]]) -> bool:
        play((0, range(0)))
        began = time.perf_counter()
        self._take(play)
        return (time.perf_counter() - began) * len(self._waiting) > _WORTH_A_PROCESS

    def _take(self, play: Callable[[Batch], list[Trial]]) -> bool:
        """Play the next batch, if there is one."""
        if self._cancelled.is_set():
            return False
        try:
            batch = self._waiting.popleft()
        except IndexError:
            return False
        self._played[batch] = play(batch)
        self.done = min(len(self._played) * _BATCH, self.total)
        return True

    def _delegate(self, shelf: MemoryShelf, choices: Sequence[Choice]) -> None:
        path = os.pathsep.join(filter(None, sys.path))
        process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"PYTHONPATH": path, "OPENBLAS_NUM_THREADS": "1"},
        )
        self._processes.append(process)
        if self.aside and sys.platform != "win32":
            os.setpriority(os.PRIO_PROCESS, process.pid, 19)

        def ask(message: object) -> list[Trial]:
            assert process.stdin
            assert process.stdout
            process.stdin.write(pickle.dumps(message))
            process.stdin.flush()
            played: list[Trial] = pickle.load(process.stdout)
            return played

        try:
            ask((shelf, choices))
            while self._take(ask):
                pass
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            if not self._cancelled.is_set():
                raise HexmarchError("A process that was playing the forecast stopped.") from error
        finally:
            process.kill()
            with suppress(OSError):
                process.communicate()


def _player(shelf: MemoryShelf, choices: Sequence[Choice]) -> Callable[[Batch], list[Trial]]:
    stage = cache(lambda choice: Stage(shelf, choices[choice]))
    return lambda batch: list(map(stage(batch[0]).play, batch[1]))


def _serve() -> None:
    """A worker's life: take the campaign, then play batches until nobody is listening."""
    play, played = _player(*pickle.load(sys.stdin.buffer)), list[Trial]()
    while True:
        sys.stdout.buffer.write(pickle.dumps(played))
        sys.stdout.buffer.flush()
        played = play(pickle.load(sys.stdin.buffer))


if __name__ == "__main__":
    _serve()
