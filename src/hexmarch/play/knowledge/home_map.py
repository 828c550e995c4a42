"""The home map: what each party has told of the land, and when (P6).

A party reads only what had been brought by its own time, so each report is kept apart. All of them
together are the chart of `HOME_MAP`, which can be drawn and exported as any party's can.
"""

from collections.abc import Iterable

import msgspec
from msgspec.structs import replace

from hexmarch.books import CellBook, LedgerBook
from hexmarch.exact import Exact
from hexmarch.grid import Hex
from hexmarch.limits import Name
from hexmarch.play.game import Game
from hexmarch.play.knowledge.chart import NO_FLAGS, Amendment, KnownPlace, Sighting, knowledge_of
from hexmarch.play.knowledge.drawings import Drawing, copy_drawings
from hexmarch.play.party.listing import HOME_MAP


class Home(msgspec.Struct, frozen=True, omit_defaults=True):
    hex: Hex | None = None
    reports: int = 0
    """How many have been brought. They are numbered from 0."""
    latest: Exact = 0
    """The game time of the one that is furthest on."""


class Report(msgspec.Struct, frozen=True):
    """What one party added at one time."""

    party: Name
    at: Exact
    day: int
    time: str
    factions: tuple[int, ...] = ()
    """Those that nobody had told of by then."""


HOME = CellBook("home", Home, Home, scope="world", holds="Where home is, if there is one")
REPORTS = LedgerBook(
    "home reports", int, Report, scope="world", holds="Who added to the home map, and when"
)
REPORTED_HEXES = LedgerBook(
    "home reports' hexes", int, tuple[Hex, ...], scope="world", holds="The hexes of each of those"
)
BROUGHT = LedgerBook(
    "brought home",
    Hex,
    tuple[tuple[int, Drawing], ...],
    scope="world",
    holds="The number of each report that told of a hex, and what it told",
)
BOOKS = (HOME, REPORTS, REPORTED_HEXES, BROUGHT)


def whole_home_map(game: Game) -> Game:
    """It has a chart, and no party or clock."""
    return game.of_party(HOME_MAP)


def told_of(game: Game, hex: Hex) -> list[tuple[Report, Drawing]]:
    """The earliest in game time first."""
    reports = REPORTS.of(game)
    told = ((reports.get(number), drawing) for number, drawing in BROUGHT.of(game).get(hex) or ())
    return sorted(((report, x) for report, x in told if report), key=lambda one: one[0].at)


def who_brought(game: Game, hex: Hex) -> list[str]:
    """`Scouts, on day 3 at 14:00`, for each that added to this hex."""
    reports = dict.fromkeys(report for report, _ in told_of(game, hex))
    return [f"{one.party}, on day {one.day} at {one.time}" for one in reports]


def add_to_report(game: Game, number: int, drawings: dict[Hex, Drawing]) -> None:
    hexes, brought = REPORTED_HEXES.of(game), BROUGHT.of(game)
    hexes[number] = tuple(dict.fromkeys([*(hexes.get(number) or ()), *drawings]))
    for hex, drawing in drawings.items():
        brought[hex] = (*(brought.get(hex) or ()), (number, drawing))
    copy_drawings(drawings.items(), whole_home_map(game))


def reports_of_place(game: Game, hex: Hex, name: str) -> dict[int, Drawing]:
    """By number, those that have it in this hex."""
    told = BROUGHT.of(game).get(hex) or ()
    return {n: x for n, x in told if any(place.name == name for place in x.sighting.places)}


def report_place_in(game: Game, hex: Hex, place: KnownPlace, reports: dict[int, Drawing]) -> None:
    """As if these had told of it here."""
    for number, drawing in reports.items():
        told = Drawing(Sighting(places=(place,)), drawing.looks, NO_FLAGS)
        add_to_report(game, number, {hex: told})


def correct_home_map(game: Game, hexes: Iterable[Hex], amend: Amendment) -> None:
    """In every report, so that a party of any date reads it put right."""
    brought = BROUGHT.of(game)
    for hex in hexes:
        if told := brought.get(hex):
            brought[hex] = tuple((n, replace(x, sighting=amend(x.sighting))) for n, x in told)
            knowledge_of(whole_home_map(game)).copy_in(hex, amend)


def reports_in_order(game: Game) -> list[tuple[int, Report]]:
    """With their numbers, the earliest in game time first."""
    return sorted(REPORTS.of(game).items(), key=lambda row: (row[1].at, row[0]))
