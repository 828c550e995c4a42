"""All that the players are shown. Each module here lists its `sections`, and is found by itself.

A section is built from what the party knows: the chart, the players' journal, where it believes it
is, the clock and the company. It is never the GM's view with fields taken out.
"""

from collections.abc import Callable, Collection, Mapping
from functools import cache
from typing import Any, NamedTuple

from hexmarch.books import Ledger
from hexmarch.discovery import modules_in
from hexmarch.play.game import Game


class Part(NamedTuple):
    """A small value, sent whole when it differs. `None` leaves it out."""

    name: str
    build: Callable[[Game], object]


class Rows(NamedTuple):
    """A table with sortable keys, of which only the rows that differ are sent."""

    name: str
    build: Callable[[Game], Mapping[Any, object]]
    books: Collection[str] = ()
    """If given, it is rebuilt only when one of these has changed."""


class Mirrored(NamedTuple):
    """Rows that follow a ledger one for one, so that a change costs the same however many."""

    name: str
    ledger: Callable[[Game], Ledger[Any, Any]]
    show: Callable[[Game, Any, Any], object]
    """A row from its key and value. `None` leaves it out."""
    books: Collection[str] = ()
    """Other books that `show` reads. A change to one rebuilds every row."""


Section = Part | Rows | Mirrored


@cache
def all_sections() -> tuple[Section, ...]:
    return tuple(section for module in modules_in(__name__) for section in module.sections)
