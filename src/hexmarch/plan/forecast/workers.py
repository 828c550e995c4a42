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

from hexmarch.books import MemoryShelf
from hexmarch.errors import HexmarchError
from hexmarch.plan.forecast.choices import Choice
from hexmarch.plan.forecast.job import CancelledError, Job
from hexmarch.plan.forecast.trials import Stage, Trial

Batch = tuple[int, range]
"""A choice, and the numbers of some of its trials."""
_BATCH = 25
_WORTH_A_PROCESS = 0.5
"""Seconds of work left."""
_MOST_PROCESSES = 8
_YIELDING = 10
"""The priority of work that must give way to play."""


def play_trials(
    job: Job, shelf: MemoryShelf, choices: Sequence[Choice], trials: int
) -> list[list[Trial]]:
    """Each choice's trials, in the order of their numbers."""
    parts = [range(first, min(first + _BATCH, trials)) for first in range(0, trials, _BATCH)]
    job.total = trials * len(choices)
    crew = _Crew(job, shelf, choices, [(n, part) for n in range(len(choices)) for part in parts])
    crew.work()
    if job.cancelled:
        raise CancelledError("The forecast was cancelled.")
    return [[x for part in parts for x in crew.played[n, part]] for n in range(len(choices))]


class _Crew:
    def __init__(
        self, job: Job, shelf: MemoryShelf, choices: Sequence[Choice], batches: list[Batch]
    ) -> None:
        self._job, self._script, self._waiting = job, (shelf, choices), deque(batches)
        self.played: dict[Batch, list[Trial]] = {}

    def work(self) -> None:
        helpers = min(os.cpu_count() or 1, _MOST_PROCESSES, len(self._waiting))
        play = None if self._job.aside else _player(*self._script)
        if play:
            helpers = helpers - 1 if self._is_long(play) else 0
        with ThreadPoolExecutor(helpers or 1) as threads:
            try:
                futures = [threads.submit(self._delegate) for _ in range(helpers)]
                while play and self._take(play):
                    pass
                for future in futures:
                    future.result()
            finally:
                self._waiting.clear()

    def _is_long(self, play: Callable[[Batch], list[Trial]]) -> bool:
        play((0, range(0)))
        began = time.perf_counter()
        self._take(play)
        return (time.perf_counter() - began) * len(self._waiting) > _WORTH_A_PROCESS

    def _take(self, play: Callable[[Batch], list[Trial]]) -> bool:
        """Play the next batch, if there is one."""
        if self._job.cancelled:
            return False
        try:
            batch = self._waiting.popleft()
        except IndexError:
            return False
        self.played[batch] = play(batch)
        self._job.done = min(len(self.played) * _BATCH, self._job.total)
        return True

    def _delegate(self) -> None:
        path = os.pathsep.join(filter(None, sys.path))
        process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"PYTHONPATH": path, "OPENBLAS_NUM_THREADS": "1"},
        )
        self._job.on_cancel.append(process.kill)

        def ask(message: object) -> list[Trial]:
            assert process.stdin
            assert process.stdout
            process.stdin.write(pickle.dumps(message))
            process.stdin.flush()
            played: list[Trial] = pickle.load(process.stdout)
            return played

        try:
            if self._job.aside and sys.platform != "win32":
                os.setpriority(os.PRIO_PROCESS, process.pid, max(os.nice(0), _YIELDING))
            ask(self._script)
            while self._take(ask):
                pass
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            if not self._job.cancelled:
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
