"""The expedition as the GM sees it, and the little of it that the players do."""

import msgspec

from hexmarch.exact import HOUR, Exact
from hexmarch.grid import Hex
from hexmarch.play.expedition import meeting
from hexmarch.play.expedition.encounters import Every, checks, risk
from hexmarch.play.expedition.foraging import foraging_dc
from hexmarch.play.expedition.part import terrain_here
from hexmarch.play.expedition.reminders import agenda
from hexmarch.play.expedition.seasons import WATCHES, moment, this_watch, watch_begins
from hexmarch.play.expedition.stores import Cache, amounts, caches, mouths, room, stores
from hexmarch.play.expedition.supplies import need_here
from hexmarch.play.expedition.weather import Changes, climate_of, outlook
from hexmarch.play.game import Game
from hexmarch.rules import Reason
from hexmarch.rules.supplies.loads import slots_for
from hexmarch.rules.wandering.tables import Kind
from hexmarch.words import count, time_of_day


class MoonReport(msgspec.Struct, frozen=True):
    name: str
    phase: str
    waned: float
    """The share of its cycle since it was full."""


class DateReport(msgspec.Struct, frozen=True):
    text: str
    weekday: str | None
    day: int
    month: str
    year: int
    season: str
    dawn: str
    dusk: str
    moons: list[MoonReport]


class ReminderReport(msgspec.Struct, frozen=True):
    number: int
    text: str
    when: str
    at_s: Exact
    every_s: Exact | None


class WatchReport(msgspec.Struct, frozen=True):
    ahead: int
    """Watches from this one."""
    day: int
    watch: int
    time: str
    weather: str


class OutlookReport(msgspec.Struct, frozen=True):
    climate: str
    changes: Changes
    watches: list[WatchReport]


class MeetingReport(msgspec.Struct, frozen=True):
    kind: Kind
    text: str
    table: str | None
    where: str
    hex: Hex
    metres: int
    details: list[str]
    number: int
    party_surprised: bool
    foes_surprised: bool
    reaction: str | None
    for_players: str
    has_tokens: bool
    reasons: tuple[Reason, ...]


class EncountersReport(msgspec.Struct, frozen=True):
    every: Every
    chance: int
    reason: Reason
    waiting: MeetingReport | None


class SupplyReport(msgspec.Struct, frozen=True):
    name: str
    units: int
    text: str
    slots: int
    lasts: str
    """Such as `3 days`, if none is found or given freely."""
    days_short: int


class CacheReport(msgspec.Struct, frozen=True):
    hex: Hex
    name: str
    text: str


class SearchReport(msgspec.Struct, frozen=True):
    name: str
    supply: str
    seconds: Exact
    yields: str
    dc: Exact | None
    reasons: tuple[Reason, ...]


class SuppliesReport(msgspec.Struct, frozen=True):
    kinds: list[SupplyReport]
    slots: int
    room: int
    free_here: list[str]
    searches: list[SearchReport]
    caches: list[CacheReport]


class Report(msgspec.Struct, frozen=True):
    """A part that is off is `None`."""

    calendar: DateReport | None
    weather: OutlookReport | None
    encounters: EncountersReport | None
    supplies: SuppliesReport | None
    fallen_due: list[str]
    """The reminders that have just stopped the clock."""


class PlayersReport(msgspec.Struct, frozen=True):
    calendar: DateReport | None
    supplies: list[SupplyReport] | None
    caches: list[CacheReport]
    """Where they believe they left them."""


def report(game: Game) -> Report:
    parts, book = game.parts.value, agenda(game).value
    return Report(
        _date(game) if "calendar" in parts else None,
        _outlook(game) if "weather" in parts else None,
        _encounters(game) if "encounters" in parts else None,
        _supplies(game) if "supplies" in parts else None,
        [one.text for one in book.fallen if one.at == game.clock.now],
    )


def players_report(game: Game) -> PlayersReport:
    parts = game.parts.value
    left = caches(game).value.left if "supplies" in parts else ()
    return PlayersReport(
        _date(game) if "calendar" in parts else None,
        _stock(game) if "supplies" in parts else None,
        [_cache(game, cache, cache.believed) for cache in left if cache.believed],
    )


def _date(game: Game) -> DateReport:
    calendar, day = game.rules.expedition.calendar, game.clock.day
    date, season = calendar.date(day), calendar.season(day)
    moons = [MoonReport(x.name, x.phase(day), float(x.age(day) / x.days)) for x in calendar.moons]
    return DateReport(
        *(str(date), date.weekday, date.day, date.month.name, date.year, date.month.season),
        *(time_of_day(season.dawn * HOUR), time_of_day(season.dusk * HOUR), moons),
    )


def coming_reminders(game: Game) -> list[ReminderReport]:
    coming = agenda(game).value.coming
    return [ReminderReport(x.number, x.text, moment(game, x.at), x.at, x.every) for x in coming]


def _outlook(game: Game) -> OutlookReport:
    state, now = outlook(game), this_watch(game)
    last_day = game.clock.day + game.rules.expedition.weather.days_ahead
    watches = []
    for watch, weather in enumerate(state.watches, state.first):
        days, into_day = divmod(watch, WATCHES)
        if watch >= now and days < last_day:
            time = time_of_day(game.clock.opened_at + watch_begins(game, watch))
            watches.append(WatchReport(watch - now, days + 1, into_day + 1, time, weather))
    return OutlookReport(climate_of(game), state.changes, watches)


def _encounters(game: Game) -> EncountersReport:
    every, here, met = checks(game).every, risk(game), meeting.waiting(game)
    waiting = (
        None
        if met is None
        else MeetingReport(
            *(met.kind, met.text, met.table, met.where, met.hex, met.metres, met.details),
            sum(band.number for band in met.bands),
            *(met.party_surprised, met.foes_surprised, met.reaction, met.for_players),
            has_tokens=bool(met.bands and game.rules.tactics),
            reasons=met.reasons,
        )
    )
    return EncountersReport(every, here.chance, here.reason(every), waiting)


def _stock(game: Game, *, everything: bool = False) -> list[SupplyReport]:
    rules, state = game.rules.expedition.supplies, stores(game)
    reports = []
    for name, kind in sorted(rules.kinds.items(), key=lambda x: (x[1].used_by != "people", x[0])):
        units, users = state.stock.get(name, 0), mouths(game, kind)
        if not (units or users or kind.used_by == "night marches" or everything):
            continue
        lasts = count(units // users, "day") if users else "not needed"
        if kind.used_by == "night marches":
            lasts = count(units, "hour")
        text, slots = count(units, kind.unit, kind.units), slots_for(rules, {name: units})
        reports.append(SupplyReport(name, units, text, slots, lasts, state.without.get(name, 0)))
    return reports


def _cache(game: Game, cache: Cache, hex: Hex) -> CacheReport:
    return CacheReport(hex, game.name(hex), amounts(game, cache.stock))


def _supplies(game: Game) -> SuppliesReport:
    rules, terrain = game.rules.expedition, terrain_here(game)
    searches = []
    for name, search in sorted(rules.foraging.items(), key=lambda x: (x[1].supply != "food", x[0])):
        quote = foraging_dc(game, search, terrain)
        dc, reasons = (quote.value, quote.reasons) if quote else (None, ())
        searches.append(
            SearchReport(name, search.supply, search.hours * HOUR, search.yields, dc, reasons)
        )
    return SuppliesReport(
        _stock(game, everything=True),
        slots_for(rules.supplies, stores(game).stock),
        room(game),
        sorted(x for x, kind in rules.supplies.kinds.items() if need_here(game, kind) is None),
        searches,
        [_cache(game, cache, cache.hex) for cache in caches(game).value.left if not cache.gone],
    )
