"""Sharing trials among processes.

They are plain subprocesses, not `multiprocessing`, which would run a caller's script again.
"""

import gc
import os
import pickle
import subprocess
import sys
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from functools import cache
from itertools import islice
from typing import IO

from hexmarch.books import MemoryShelf
from hexmarch.errors import HexmarchError
from hexmarch.plan.answers import Forecast, Route
from hexmarch.plan.forecast.choices import Choice
from hexmarch.plan.forecast.job import CancelledError, Job
from hexmarch.plan.forecast.results import Batch, Report, Results
from hexmarch.plan.forecast.trials import Stage, Trial

_WORTH_A_PROCESS = 12_000
"""Planned steps, over all trials. Fewer are played sooner than a process can start."""
_MOST_PROCESSES = 8
_GLANCE_S = 0.05
_YIELDING = 10
"""The priority of work that must give way to play."""
_WORKER = f"import gc; gc.disable(); from {__name__} import serve; serve()"
"""Loading makes no garbage, so none is looked for meanwhile."""


def play_forecasts(
    job: Job, shelf: MemoryShelf, plans: Sequence[tuple[Choice, Route]], trials: int, report: Report
) -> list[Forecast]:
    """One for each plan. Which process plays which trial makes no difference to them."""
    results = Results(job, plans, trials, report)
    steps = trials * sum(len(route.path) for _, route in plans)
    crew = _Crew(job, shelf, [choice for choice, _ in plans], results)
    crew.work(is_long=steps > _WORTH_A_PROCESS)
    if job.cancelled:
        raise CancelledError("The forecast was cancelled.")
    return results.of_the_first(trials)


class _Crew:
    def __init__(
        self, job: Job, shelf: MemoryShelf, choices: Sequence[Choice], results: Results
    ) -> None:
        self._job, self._script, self._file = job, (shelf, choices), results.file
        self._waiting, self._choices = deque(results.batches), len(choices)

    def work(self, *, is_long: bool) -> None:
        play, aside = _player(*self._script), self._job.aside
        if aside:
            # So that a rough answer neither waits for a process to start, nor competes with one.
            for batch in islice(iter(self._next, None), self._choices):
                self._file(batch, play(batch))
        helpers = min(os.cpu_count() or 1, _MOST_PROCESSES, len(self._waiting))
        if not aside:
            helpers = max(helpers - 1, 0) if is_long else 0
        script = pickle.dumps(self._script) if helpers else b""
        threads = ThreadPoolExecutor(helpers or 1)
        try:
            futures = [threads.submit(self._delegate, script) for _ in range(helpers)]
            for batch in () if aside else iter(self._next, None):
                self._file(batch, play(batch))
            while futures and not self._job.cancelled:
                if wait(futures[-1:], _GLANCE_S).done:
                    futures.pop().result()
        finally:
            self._waiting.clear()
            # On a busy machine, a process that gives way to others is slow even to die.
            threads.shutdown(wait=not self._job.cancelled)

    def _next(self) -> Batch | None:
        try:
            return None if self._job.cancelled else self._waiting.popleft()
        except IndexError:
            return None

    def _delegate(self, script: bytes) -> None:
        path = os.pathsep.join(filter(None, sys.path))
        process = subprocess.Popen(
            [sys.executable, "-P", "-c", _WORKER],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"PYTHONPATH": path, "OPENBLAS_NUM_THREADS": "1"},
        )
        self._job.on_cancel.append(process.kill)
        if self._job.cancelled:
            process.kill()
        try:
            if self._job.aside and sys.platform != "win32":
                os.setpriority(os.PRIO_PROCESS, process.pid, max(os.nice(0), _YIELDING))
            assert process.stdin
            assert process.stdout
            process.stdin.write(script)
            process.stdin.flush()
            self._keep_busy(process.stdin, process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            if not self._job.cancelled:
                raise HexmarchError("A process that was playing the forecast stopped.") from error
        finally:
            process.kill()
            with suppress(OSError):
                process.communicate()

    def _keep_busy(self, orders: IO[bytes], results: IO[bytes]) -> None:
        """A worker always has its next batch to hand, since this thread may be slow to wake."""
        pickle.load(results)
        sent: deque[Batch] = deque()
        while True:
            while len(sent) < 2 and (batch := self._next()):
                _send(orders, batch)
                sent.append(batch)
            if not sent:
                return
            self._file(sent.popleft(), pickle.load(results))


def _send(pipe: IO[bytes], message: object) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


def _player(shelf: MemoryShelf, choices: Sequence[Choice]) -> Callable[[Batch], list[Trial]]:
    stage = cache(lambda choice: Stage(shelf, choices[choice]))
    return lambda batch: list(map(stage(batch[0]).play, batch[1]))


def serve() -> None:
    """A worker's life: take the campaign, then play batches until nobody is listening."""
    play = _player(*pickle.load(sys.stdin.buffer))
    gc.freeze()
    gc.enable()
    _send(sys.stdout.buffer, "ready")
    while True:
        _send(sys.stdout.buffer, play(pickle.load(sys.stdin.buffer)))
