"""Watching a forecast from another thread, and calling it off."""

from collections.abc import Callable

from hexmarch.errors import HexmarchError


class CancelledError(HexmarchError):
    """The forecast was called off."""


class Job:
    """With `aside`, all the work goes to other processes, so that this one stays quick."""

    def __init__(self, *, aside: bool = False) -> None:
        self.aside = aside
        self.done, self.total = 0, 1
        """In trials."""
        self.cancelled = False
        self.on_cancel: list[Callable[[], None]] = []

    def cancel(self) -> None:
        self.cancelled = True
        for stop in self.on_cancel:
            stop()
