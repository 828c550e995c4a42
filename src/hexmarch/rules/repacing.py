"""A rule set with its pace reckoned in another way, and numbers to begin from."""

from math import ceil
from typing import Literal

import msgspec
from msgspec.structs import replace

from hexmarch.books import encode_hook
from hexmarch.exact import Exact, ratio
from hexmarch.rules.carrying import CarrierKind, Weight
from hexmarch.rules.ground import LEAST, Terrain, Timing
from hexmarch.rules.loading import from_tables, preset, to_tables
from hexmarch.rules.paces import AnyPace
from hexmarch.rules.paces.budgets import Allowance, Encumbrance, MilesPace, PointsPace
from hexmarch.rules.paces.model import PaceModel
from hexmarch.rules.schema import RuleSet
from hexmarch.rules.units import MILE

Reckoning = Literal["load", "hours", "gait", "miles", "points", "activities"]
SpeedFrom = Literal["sheet", "slots", "coins", "pounds"]
"""For the last three reckonings, which are a day's budget."""

_BORROWED = {"load": "bleak-forest", "hours": "three-mile", "gait": "fifth-edition"}
_WEIGHED = "old-school"
_ON_OPEN_GROUND: dict[Timing, int] = {"hours": 2, "speed": 1, "cost": 1}
_DEAREST = 3
"""Games of points have a hex cost a whole number of them, up to this."""
_WALKING_KMH, _WALKING_MILES = 5, 24
_UNITS = {"points": "point", "activities": "activity"}
_BUDGETS = {"crawling": (1, ratio(1, 2)), "slow": (3, 1), "usual": (6, 2), "quick": (9, 3)}
"""From so many sixths of a walker's speed, the points in a day."""
_COINS_IN_A_POUND = 10
_SLOTS = (5, 7, 9, 12)
"""Where each of the old-school bands of load ends."""


def reckoning_of(rules: RuleSet) -> tuple[str, str | None]:
    """As `repaced` takes them, though its units of weight may be others."""
    pace = rules.pace
    model = "activities" if pace.cost_units == "activities" else str(pace.__struct_config__.tag)
    if not pace.walking_feet:
        return model, None
    return model, "sheet" if pace.goes_by_feet else rules.load_units


def timed_for(pace: PaceModel, kind: Terrain, before: RuleSet) -> Terrain:
    """With the figure that `pace` reads, so that it is as slow beside open ground as it was."""
    key = pace.timed_by
    if key in kind.timings:
        return kind
    old = before.pace.timed_by
    times = ratio(kind.timings[old], before.terrain[before.unseen].timings[old])
    times = ratio(1, times) if "speed" in (old, key) else times
    times = min(ceil(times), _DEAREST) if key == "cost" else times
    return replace(kind, **{key: min(max(ratio(_ON_OPEN_GROUND[key] * times), LEAST), 100)})


def paced_for(pace: PaceModel, kind: CarrierKind, before: PaceModel) -> CarrierKind:
    """With a speed in feet that is as fast beside a walker's as it was."""
    walk, walked = pace.walking_feet, before.walking_feet
    share = ratio(kind.kmh, _WALKING_KMH) if kind.kmh else None
    share = ratio(kind.speed, walked) if kind.speed and walked else share
    return replace(kind, speed=min(max(round(walk * share), 1), 1000)) if walk and share else kind


def repaced(
    rules: RuleSet, source: RuleSet, reckoning: Reckoning, speed_from: SpeedFrom, metres: Exact
) -> RuleSet:
    """`source` has the rules as they came, and `metres` is the width of the map's hexes."""
    if is_own := reckoning_of(source) in ((reckoning, None), (reckoning, speed_from)):
        like, pace, weight = source, source.pace, source.weight
    elif reckoning in _BORROWED:
        like = preset(_BORROWED[reckoning])
        pace, weight = like.pace, None
    else:
        like = preset(_WEIGHED)
        pace, weight = _budget(reckoning, speed_from), _weight(speed_from)
    carriers = {name: paced_for(pace, x, rules.pace) for name, x in rules.carriers.items()}
    if is_own:
        carriers |= {name: kind for name, kind in source.carriers.items() if name in carriers}
    elif weight:
        carriers = {name: replace(kind, carries=None) for name, kind in carriers.items()}
    miles = rules.hex_miles or source.hex_miles or max(ratio(round(10 * metres / MILE), 10), LEAST)
    changes = {
        "pace": pace,
        "weight": weight,
        "tiers": like.tiers,
        "tactics": like.tactics,
        "hex_miles": None if like.tiers else miles,
        "terrain": {name: timed_for(pace, x, rules) for name, x in rules.terrain.items()},
        "carriers": carriers,
        "house": source.house,
    }
    return from_tables(to_tables(rules) | msgspec.to_builtins(changes, enc_hook=encode_hook))


def _loads(speed_from: SpeedFrom) -> dict[str, Encumbrance]:
    pace = preset(_WEIGHED).pace
    assert isinstance(pace, MilesPace)
    if speed_from == "slots":
        bands = zip(pace.loads.items(), _SLOTS, strict=True)
        return {name: replace(band, up_to=slots) for (name, band), slots in bands}
    coins = _COINS_IN_A_POUND if speed_from == "pounds" else 1
    loads = {name: replace(band, up_to=band.up_to // coins) for name, band in pace.loads.items()}
    return {} if speed_from == "sheet" else loads


def _budget(reckoning: str, speed_from: SpeedFrom) -> AnyPace:
    miles = MilesPace(1, loads=_loads(speed_from))
    walk = miles.walking_feet
    if reckoning == "miles":
        return replace(miles, feet_per_mile=ratio(walk, _WALKING_MILES))
    budgets = {name: Allowance(walk * n // 6, a_day) for name, (n, a_day) in _BUDGETS.items()}
    return PointsPace(budgets, _UNITS[reckoning], reckoning, road_saves=1, loads=miles.loads)


def _weight(speed_from: SpeedFrom) -> Weight | None:
    """Riders, mounts and supplies go by their slots, until the GM gives them weights."""
    coins = preset(_WEIGHED).weight
    assert coins
    weights = {
        "coins": Weight(coins.unit, coins.units, coins.slot),
        "pounds": Weight("pound", "pounds", coins.slot // _COINS_IN_A_POUND),
    }
    return weights.get(speed_from)
