"""Fieldcraft as the GM sees it. The players read of it in their journal, and nowhere else."""

from functools import lru_cache

import msgspec

from hexmarch import limits
from hexmarch.grid import Grid, Hex
from hexmarch.play.calendar.watches import moment, time_of
from hexmarch.play.fieldcraft import camping, hiding, stealth, tracking, watch_order
from hexmarch.play.fieldcraft.at_hand import close_depth, is_close
from hexmarch.play.fieldcraft.attempts import NEWS, RESULT, Attempt
from hexmarch.play.fieldcraft.trails import Trail, fresh_trails
from hexmarch.play.game import Game
from hexmarch.rules import Reason

_MOST_RESULTS = 12


class TrailReport(msgspec.Struct, frozen=True):
    number: int
    what: str
    through: list[Hex]
    """It runs straight between these."""
    across: list[Hex]
    """The hexes of the map's own tier that it touches."""
    start: str
    end: str
    began_s: int
    """When it left its start, as `elapsed_s` counts."""
    dc: int | None
    notes: str
    by_hand: bool


class LeadReport(msgspec.Struct, frozen=True):
    """A trail that the party can follow from here, by points of the compass."""

    number: int
    what: str
    back: str | None
    onward: str | None


class ShiftReport(msgspec.Struct, frozen=True):
    who: list[str]
    begins: str
    ends: str


class FieldcraftReport(msgspec.Struct, frozen=True):
    offered: list[str]
    """What is worth a button here and now: activities, and `keeping watch`."""
    results: list[str]
    """What came of the checks that were made at this very moment, as the GM's journal has it."""
    leads: list[LeadReport]
    dc_to_track: int | None
    """The party, which may leave no trail."""
    dc_reasons: tuple[Reason, ...]
    hidden_until: str | None
    stealthy: bool
    stealth: tuple[Reason, ...]
    """What it costs and gains."""
    good_camp: bool | None
    """`None` unless a camp has been made here."""
    makes_camp: bool
    watches: list[ShiftReport]
    watch_dc: int


def trail_reports(game: Game) -> dict[int, TrailReport]:
    """Those that have not faded."""
    return {n: _trail_report(game, n, trail) for n, trail in fresh_trails(game).items()}


def _trail_report(game: Game, number: int, trail: Trail) -> TrailReport:
    first, last = trail.turns[0], trail.turns[-1]
    return TrailReport(
        number,
        trail.what,
        [one.hex for one in trail.turns],
        sorted(trail.across),
        _plainly(game.world.grid, first.hex),
        _plainly(game.world.grid, last.hex),
        first.at,
        trail.dc,
        trail.notes,
        trail.by_hand,
    )


@lru_cache(maxsize=2 * limits.TRAILS)
def _plainly(grid: Grid, hex: Hex) -> str:
    """The centre of a hex goes by that hex's name."""
    return grid.name(next(x for x in map(hex.at, range(hex.depth + 1)) if x.at(hex.depth) == hex))


def fieldcraft_report(game: Game) -> FieldcraftReport:
    dc, until, pitch = hiding.dc_to_track(game), hiding.hidden_until(game), camping.pitch_here(game)
    slip = stealth.slipping_check(game)
    slipping = f"Slipping past what it meets here is DC {slip.target}, for {slip.who}"

    return FieldcraftReport(
        offered=_offered(game),
        results=_results(game),
        leads=_leads(game),
        dc_to_track=int(dc.value) if dc else None,
        dc_reasons=dc.reasons if dc else (),
        hidden_until=None if until is None else moment(game, until),
        stealthy=game.party.company.stealthy,
        stealth=(*stealth.effects(game), Reason(slipping, house=True)),
        good_camp=pitch.good if pitch else None,
        makes_camp=camping.CAMPING.of(game).value.nightly,
        watches=[
            ShiftReport(x.names, time_of(game, x.begins), time_of(game, x.ends))
            for x in watch_order.shifts(game)
        ],
        watch_dc=game.rules.expedition.fieldcraft.camping.watch_dc,
    )


def _offered(game: Game) -> list[str]:
    close = is_close(game)
    day_is_over = game.clock.night or not game.day_left
    may_camp = "encounters" in game.parts.value and (close or day_is_over)
    applies = {
        "searching": close,
        "tracking": close or tracking.trails_here(game, Attempt()),
        "hiding the trail": close and hiding.dc_to_track(game),
        camping.MAKING_CAMP: may_camp
        and not camping.in_good_camp(game)
        and not camping.nightly_seconds(game),
    }
    activities = [name for name, does in applies.items() if does and name in game.rules.activities]
    return [*activities, "keeping watch"] if may_camp else activities


def _results(game: Game) -> list[str]:
    entries = (entry for _, entry in game.journal.page(limit=_MOST_RESULTS))
    entries = (entry for entry in entries if entry.party == game.books.party)
    return [x.text for x in entries if x.at == game.clock.now and x.kind in (RESULT, NEWS)]


def _leads(game: Game) -> list[LeadReport]:
    def point(way: int | None) -> str | None:
        return None if way is None else game.world.grid.layout.compass[way]

    leads = tracking.leads_here(game) if game.party.depth <= close_depth(game) else ()
    return [LeadReport(x.number, x.what, point(x.back), point(x.onward)) for x in leads]
