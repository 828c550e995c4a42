"""The settings that would change nothing under a rule set. The Rules tab offers all the others."""

from collections.abc import Callable, Container, Set
from functools import cache, lru_cache
from typing import NamedTuple

from hexmarch.rules.checks import Consequence
from hexmarch.rules.patterns import Patterns
from hexmarch.rules.schema import RuleSet
from hexmarch.rules.settings import Path, Setting, described


class Case(NamedTuple):
    """One setting, in one campaign."""

    rules: RuleSet
    parts: Set[str]
    """The house parts that are on."""
    path: Path
    names: Path
    """What each `*` stood for."""

    @property
    def name(self) -> str:
        return self.names[0]


def _heaviest_load(case: Case) -> bool:
    return case.rules.pace.has_tiers and case.rules.tiered_pace.loads[case.name].up_to == 1


def _cannot_push(case: Case) -> bool:
    return case.rules.strain.adds_at_most == 0


def _no_rest_eases_anything(case: Case) -> bool:
    rules = case.rules
    return "rest" not in (rules.strain.recovery, *(x.ends for x in rules.conditions.values()))


def _no_season_is_like(case: Case) -> bool:
    calendar = case.rules.expedition.calendar
    seasons = {calendar.seasons[name].like or name for name in calendar.seasons_in_use()}
    return case.names[1] not in seasons


def _no_month_is_in(case: Case) -> bool:
    return case.name not in case.rules.expedition.calendar.seasons_in_use()


def _no_terrain_is_like(case: Case) -> bool:
    return _no_terrain_takes(case, case.rules.expedition.country)


def _has_no_landscape(case: Case) -> bool:
    return _no_terrain_takes(case, case.rules.expedition.detail.landscapes)


def _no_terrain_takes(case: Case, rows: Container[str]) -> bool:
    terrains = case.rules.terrain
    return all((x if x in rows else terrains[x].symbol) != case.name for x in terrains)


def _nobody_looks_for(case: Case) -> bool:
    return all(x.supply != case.names[1] for x in case.rules.expedition.foraging.values())


def _has_own_checks(case: Case) -> bool:
    ways = [x for x in case.rules.expedition.foraging.values() if x.supply == case.names[1]]
    return bool(ways) and all(way.check for way in ways)


def _consequence(case: Case) -> Consequence:
    return case.rules.checks[case.name].consequences[".".join(case.path[2:-1])]


def _is_light(case: Case) -> bool:
    return case.rules.expedition.supplies.kinds[case.name].used_by == "night marches"


def _saves_with_no_modifier(case: Case) -> bool:
    rules, ability = case.rules, case.rules.strain.ability
    is_for_people = rules.expedition.supplies.kinds[case.name].used_by == "people"
    return not (is_for_people and ability and rules.statistics[ability] == "modifier")


_OF_A_WANT = " ".join(
    f"expedition.supplies.kinds.*.{key}"
    for key in (
        "grace_days",
        "grace_adds_save",
        "levels_if_worn",
        "half_is_half_a_day",
        "half_target",
    )
)


def _weighs_everything(case: Case) -> bool:
    rules, weight = case.rules, case.rules.weight
    assert weight
    loads = weight.rider, *(kind.carries for kind in rules.carriers.values())
    return None not in loads and rules.expedition.supplies.kinds.keys() <= weight.supplies.keys()


_OF_SAVES = (
    "strain.target strain.rising strain.dice strain.succeeds strain.saves_hindered_at "
    "strain.spares_riders strain.animal_modifier"
)
_IDLE: list[tuple[str, Callable[[Case], object], str]] = [
    ("day.opens", lambda _: True, "this campaign has opened already"),
    (
        "expedition.calendar.opens expedition.calendar.months expedition.calendar.moons "
        "expedition.calendar.leap_years expedition.calendar.era",
        lambda _: True,
        "it is the calendar's, which is edited on the World tab or by `hexmarch calendar`",
    ),
    (
        "day.dawn day.dusk",
        lambda x: "calendar" in x.parts,
        "with the calendar on, each season has its own, under Expedition › Calendar › Seasons",
    ),
    (
        "terrain.*.dc terrain.*.vantage weather.*.dc night.dc expedition.supplies.unlit.dc",
        lambda x: not x.rules.navigation,
        "these rules have no navigation checks",
    ),
    (
        "navigation.lost_by",
        lambda x: x.rules.steers_by_the_day,
        "by the day, any failure loses the way",
    ),
    (
        "weather.*.dc night.dc expedition.supplies.unlit.dc",
        lambda x: x.rules.navigation and not x.rules.navigation.conditions_at_most,
        "weather and night may add nothing to the check, so raise the most that they add first",
    ),
    (
        "terrain.*.sight terrain.*.elevation",
        lambda x: x.rules.sight is not None,
        "these rules have one sight from any terrain, so change that, or set it to none",
    ),
    (
        "terrain.*.boat_only",
        lambda x: x.name == x.rules.unseen,
        "an unseen hex is taken for this terrain, so it must be one that can be walked",
    ),
    (
        "league_metres",
        lambda x: not (x.rules.tiers and x.rules.measures.is_metric),
        "these rules have no Leagues",
    ),
    ("pace.loads.*.up_to", _heaviest_load, "the heaviest load runs up to a full Inventory"),
    (
        "tiers.*.careful_minutes",
        lambda x: x.rules.tiers[x.name].mode,
        "this tier is timed in rounds",
    ),
    (
        "carriers.*.extra_hours",
        lambda x: x.rules.carriers[x.name].kind == "boat",
        "it adds no hours to the day under these rules",
    ),
    ("carriers.*.carries", lambda x: not x.rules.weight, "these rules count slots, not weight"),
    (
        "carriers.*.slots",
        lambda x: x.rules.weight and x.rules.carriers[x.name].carries is not None,
        "these rules go by weight, so change the weight that it carries",
    ),
    (
        "rider_slots",
        lambda x: x.rules.weight and x.rules.weight.rider is not None,
        "these rules go by weight, so change a rider's, under Weight",
    ),
    (
        "expedition.supplies.kinds.*.per_slot",
        lambda x: x.rules.weight and x.name in x.rules.weight.supplies,
        "these rules go by weight, so change what it weighs, under Weight",
    ),
    (
        "rest.gives",
        lambda x: not (x.rules.rest.one_day_in or x.rules.rest.watches),
        "no rest is demanded, so say how much is first",
    ),
    ("weight.slot", _weighs_everything, "all that these rules name has a weight of its own"),
    (
        "pace.least_by_road",
        lambda x: not described(x.rules)["pace", "road_saves"].value,
        "a road takes nothing off the cost",
    ),
    (
        f"{_OF_SAVES} strain.saves strain.rest_day pace.gaits.*.mph",
        _cannot_push,
        "nobody can go on past the day's hours",
    ),
    (_OF_SAVES, lambda x: x.rules.strain.saves == "none", "these rules call for no such saves"),
    (
        "carriers.*.team",
        lambda x: x.rules.carriers[x.name].kind != "vehicle",
        "only a vehicle is pulled",
    ),
    (
        "strain.rest_hours",
        _no_rest_eases_anything,
        "under these rules it takes a day without travel to recover",
    ),
    ("strain.rising", lambda x: x.rules.strain.saves == "daily", "there is one save a day"),
    (
        "strain.slowed_speed strain.slows_again",
        lambda x: x.rules.strain.slowed_at is None,
        "no level slows, so set the level that does first",
    ),
    (
        "strain.animal_modifier",
        lambda x: not x.rules.strain.spares_riders,
        "animals make no saves, unless mounts save in place of their riders",
    ),
    (
        "activities.foraging",
        lambda x: "supplies" in x.parts,
        "with supplies on, it takes the hours under Expedition › Foraging",
    ),
    (
        "expedition.supplies.kinds.*.starts_with",
        lambda x: "supplies" in x.parts,
        "supplies are on already, so change what the party carries",
    ),
    (
        f"{_OF_A_WANT} expedition.supplies.kinds.*.levels",
        _is_light,
        "nobody suffers for going without light",
    ),
    (
        _OF_A_WANT,
        lambda x: not x.rules.expedition.supplies.kinds[x.name].levels,
        "going without it brings no levels",
    ),
    (
        "expedition.supplies.kinds.*.grace_adds_save",
        _saves_with_no_modifier,
        "those who use it add no modifier to their saves",
    ),
    (
        "expedition.country.*.watch_chance expedition.country.*.hex_chance "
        "expedition.encounters.*.chance",
        lambda x: x.rules.encounter_checks,
        "these rules have their own check for encounters, under Checks",
    ),
    (
        "expedition.country.*.distance expedition.encounters.surprise_in_6 "
        "expedition.encounters.blind_distance expedition.fieldcraft.surprise",
        lambda x: x.rules.meetings,
        "these rules have their own surprise and distances, under Meetings",
    ),
    (
        "expedition.foraging.*.harder",
        lambda x: x.rules.expedition.foraging[x.name].check,
        "it has a check of its own, so change the target of that",
    ),
    (
        "expedition.country.*.finds.*",
        _has_own_checks,
        "each way of looking for it has a check of its own, under Expedition › Foraging",
    ),
    (
        "checks.*.statistic",
        lambda x: x.rules.checks[x.name].who == "party",
        "the party rolls it as a whole, so say who rolls first",
    ),
    (
        "checks.*.target checks.*.succeeds",
        lambda x: x.rules.checks[x.name].bands,
        "this check goes by its bands",
    ),
    (
        "checks.*.success.amount checks.*.failure.amount checks.*.bands.*.amount",
        lambda x: not _consequence(x).finds,
        "nothing is found by it",
    ),
    (
        "checks.*.success.stops checks.*.failure.stops checks.*.bands.*.stops",
        lambda x: _consequence(x).encounter,
        "an encounter stops the clock in any case",
    ),
    (
        "checks.*.watches",
        lambda x: x.rules.checks[x.name].when != "watch",
        "this check does not fall due by the Watch",
    ),
    ("expedition.calendar.seasons.*", _no_month_is_in, "no month is in this season"),
    ("expedition.weather.climates.*.*", _no_season_is_like, "the calendar has no such season"),
    (
        "expedition.weather.climates.*.*.* expedition.weather.spells.* "
        "expedition.fieldcraft.*.weather.*",
        lambda x: x.names[-1] not in x.rules.weather,
        "these rules have no such weather",
    ),
    (
        "expedition.weather.usual_spell",
        lambda x: x.rules.weather.keys() <= x.rules.expedition.weather.spells.keys(),
        "each kind of weather has a length of its own",
    ),
    ("expedition.detail", lambda x: len(x.rules.tiers) < 2, "these rules have no finer tiers"),
    ("expedition.detail.landscapes.*", _has_no_landscape, "these rules have no such terrain"),
    ("expedition.country.*", _no_terrain_is_like, "these rules have no such terrain"),
    (
        "expedition.fieldcraft.ground.*",
        lambda x: _no_terrain_takes(x, x.rules.expedition.fieldcraft.ground),
        "these rules have no such terrain",
    ),
    ("expedition.country.*.finds.*", _nobody_looks_for, "no way of foraging looks for it"),
    (
        "expedition.country.*.thirst",
        lambda x: x.rules.expedition.country[x.name].watered,
        "there is water there, so none is drunk from the skins",
    ),
    (
        "expedition.fieldcraft.hazards.*.target expedition.fieldcraft.hazards.*.metres "
        "expedition.fieldcraft.hazards.ready_minutes expedition.fieldcraft.hazards.breath_target "
        "expedition.fieldcraft.hazards.rescue_rounds",
        lambda x: not x.rules.tactics,
        "these rules have no climbing or swimming",
    ),
    (
        "expedition.fieldcraft.hazards.other_delay_minutes",
        lambda x: not x.rules.tiers,
        "these rules have no tiers",
    ),
    (
        "expedition.encounters.usual_base",
        lambda x: not x.rules.tactics,
        "these rules have no encounters on tiers",
    ),
]
"""Dotted paths, in which `*` is any one name; when all that is under them is idle; and why."""

_PARTS = {
    "expedition.calendar.seasons.*.dawn expedition.calendar.seasons.*.dusk": "calendar",
    "expedition.weather": "weather",
    "expedition.detail": "detail",
    "meetings": "encounters",
    "weight.supplies": "supplies",
    "expedition.encounters expedition.country.*.watch_chance expedition.country.*.hex_chance "
    "expedition.country.*.distance": "encounters",
    "expedition.fieldcraft.tracking expedition.fieldcraft.ground.*.tracking": None,
    "expedition.fieldcraft.hazards": None,
    "expedition.fieldcraft": "encounters",
    "expedition": "supplies",
}
"""The house part that each setting belongs to, if any: the first that fits."""


@cache
def _listed(patterns: str) -> Patterns:
    return Patterns(patterns.split())


@lru_cache(maxsize=4096)
def _cases_of(path: Path) -> list[tuple[Path, Callable[[Case], object], str]]:
    """Those of `_IDLE` that bear on a setting, each with what its `*`s stand for."""
    found = ((_listed(patterns).names_in(path), holds, why) for patterns, holds, why in _IDLE)
    return [(names, holds, why) for names, holds, why in found if names is not None]


def why_idle(rules: RuleSet, parts: Set[str], path: Path) -> str | None:
    for patterns, reason in rules.pace.unread.items():
        if path in _listed(patterns):
            return reason
    for names, holds, why in _cases_of(path):
        if holds(Case(rules, parts, path, names)):
            return why
    return None


def offered(rules: RuleSet, parts: Set[str]) -> dict[Path, Setting]:
    return {path: x for path, x in described(rules).items() if not why_idle(rules, parts, path)}


def waits_for(parts: Set[str], path: Path) -> str | None:
    """The house part that must be turned on before a setting has its effect, if it is off."""
    part = next((x for patterns, x in _PARTS.items() if path in _listed(patterns)), None)
    return None if part in parts else part
