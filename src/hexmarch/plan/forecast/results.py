"""Gathering trials as they come in, in any order, and keeping a job's rough answer up to date."""

from collections.abc import Callable, Sequence
from threading import Lock

from hexmarch.plan.answers import Forecast, Route
from hexmarch.plan.forecast.choices import Choice
from hexmarch.plan.forecast.job import Job
from hexmarch.plan.forecast.trials import Trial

Batch = tuple[int, range]
"""A choice, and the numbers of some of its trials."""
Report = Callable[[str, Route, Sequence[Trial]], Forecast]
_BATCH = 10


class Results:
    def __init__(
        self, job: Job, plans: Sequence[tuple[Choice, Route]], trials: int, report: Report
    ) -> None:
        self._job, self._plans, self._trials, self._report = job, plans, trials, report
        parts = [range(first, min(first + _BATCH, trials)) for first in range(0, trials, _BATCH)]
        self.batches: list[Batch] = [(n, part) for part in parts for n in range(len(plans))]
        """The choices take turns, so that all their answers sharpen together."""
        self._early: dict[Batch, list[Trial]] = {}
        """Those that have come in ahead of a batch before them."""
        self._in_order: list[list[Trial]] = [[] for _ in plans]
        self._filed = 0
        self._next_rough = _BATCH
        self._lock = Lock()
        job.done, job.total, job.rough = 0, trials * len(plans), []

    def file(self, batch: Batch, trials: list[Trial]) -> None:
        """A rough answer takes no trial out of turn, which would favour the short ones."""
        with self._lock:
            self._early[batch] = trials
            while self._early and (due := self.batches[self._filed]) in self._early:
                self._in_order[due[0]] += self._early.pop(due)
                self._filed += 1
            if self._next_rough <= (whole := len(self._in_order[-1])) < self._trials:
                self._job.rough, self._next_rough = self.of_the_first(whole), 2 * whole
            self._job.done += len(trials)

    def of_the_first(self, trials: int) -> list[Forecast]:
        return [
            self._report(choice.label, route, played[:trials])
            for (choice, route), played in zip(self._plans, self._in_order, strict=True)
        ]
