"""How far a long job has got. The job reports, and whoever began it may be watching."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")
Watcher = Callable[[str, float], None]
"""Is told what is being done, and how much of that is done, from 0 to 1."""

_watcher: ContextVar[Watcher | None] = ContextVar("watcher", default=None)


@contextmanager
def watched_by(watcher: Watcher) -> Iterator[None]:
    token = _watcher.set(watcher)
    try:
        yield
    finally:
        _watcher.reset(token)


def report(doing: str, done: float) -> None:
    if watcher := _watcher.get():
        watcher(doing, done)


def counted(
    doing: str, things: Iterable[T], total: int, span: tuple[float, float] = (0, 1)
) -> Iterator[T]:
    """`things`, reporting as they are taken. `span` is their part of a longer job."""
    start, end = span
    every = max(total // 100, 1)
    for number, thing in enumerate(things):
        if not number % every:
            report(doing, start + (end - start) * min(number / max(total, 1), 1))
        yield thing
