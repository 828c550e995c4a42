"""What a subject declares about itself, in the `subject.py` of its folder."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, NamedTuple

from hexmarch.books import Book, Ledger
from hexmarch.play.game import Game
from hexmarch.play.turn import TurnWatcher


class Value(NamedTuple):
    """A small value, sent whole when it differs. `None` leaves it out."""

    name: str
    build: Callable[[Game], object]


class Rows(NamedTuple):
    """A table with sortable keys, of which only the rows that differ are sent."""

    name: str
    build: Callable[[Game], Mapping[Any, object]]
    books: Collection[Book] = ()
    """If given, it is rebuilt only when one of these has changed."""


class Mirrored(NamedTuple):
    """Rows that follow a ledger one for one, so that a change costs the same however many."""

    name: str
    ledger: Callable[[Game], Ledger[Any, Any]]
    show: Callable[[Game, Any, Any], object]
    """A row from its key and value. `None` leaves it out."""
    books: Collection[Book] = ()
    """Other books that `show` reads. A change to one rebuilds every row."""


Section = Value | Rows | Mirrored


class Subject(NamedTuple):
    books: Sequence[Book] = ()
    """All that it saves."""
    orders: Sequence[str] = ()
    """The modules of `play.orders` that call it."""
    watcher: type[TurnWatcher] = TurnWatcher
    for_players: Sequence[Section] = ()
    """Its part of the players' view. Build it from what the party knows: the chart, the players'
    journal, where it believes it is, the clock and the company. It is never the GM's view with
    fields taken out."""
    while_occupied: str = ""
    """The refusal of any order to move, while `game.occupied` bears this subject's name."""
    makes_sense: Callable[[Game], bool] = lambda _: True
    """Whether its books agree with the rest, beyond each value having the right type."""
