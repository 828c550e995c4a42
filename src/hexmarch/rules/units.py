"""Distances and speeds as a rule set words them. They are always reckoned in metres and km/h."""

import math
import re
from fractions import Fraction
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta

from hexmarch import words
from hexmarch.errors import InputError
from hexmarch.exact import Exact, parse_exact, ratio
from hexmarch.rules.dice import MOST_TIMES, Formula

Unit = Literal["metres", "feet", "yards"]
"""What short distances are in. Long ones are in kilometres with the first, and else in miles."""
RolledDistance = Annotated[str, Meta(min_length=1, max_length=50)]
"""Dice in a rule set, which give metres unless they say otherwise: `4d6x10 yards`."""

MILE = Fraction("1609.344")
_HALF_A_MILE = MILE / 2
METRES_IN: dict[str, Exact] = {
    "metres": 1,
    "feet": Fraction("0.3048"),
    "yards": Fraction("0.9144"),
    "km": 1000,
    "miles": MILE,
}
_SPELLINGS = {
    "metres": "m metre metres meter meters",
    "feet": "ft foot feet ' ’",
    "yards": "yd yds yard yards",
    "km": "km kilometre kilometres kilometer kilometers",
    "miles": "mi mile miles",
}
_UNIT_SPELT = {word: unit for unit, spelt in _SPELLINGS.items() for word in spelt.split()}
_LAST_WORD = re.compile(r"(.*[\d%])\s*([a-z'’]+)\.?")
_TO_A_METRE = {"feet": 3, "yards": 1}
_SINGULAR = {"feet": "foot", "yards": "yard", "miles": "mile"}

WORDED = r"[\d.,]+ (?:k?m|feet|foot|yards?|miles?)"
"""A pattern for any distance that `Measures` has worded."""


def split_unit(typed: str) -> tuple[str, str | None]:
    """`4d6x10` and `feet`, from `4d6x10 ft`."""
    text = typed.strip().lower()
    if (found := _LAST_WORD.fullmatch(text[:500])) and found[2] in _UNIT_SPELT:
        return found[1], _UNIT_SPELT[found[2]]
    return text, None


def _counted(size: Exact | float, unit: str) -> str:
    figure = words.number(size)
    whole, point, rest = figure.partition(".")
    return f"{int(whole):,}{point}{rest} {_SINGULAR[unit] if figure == '1' else unit}"


class Measures(NamedTuple):
    """`static/kit/units.js` words them in the same way."""

    unit: Unit

    @property
    def is_metric(self) -> bool:
        return self.unit == "metres"

    @property
    def upright(self) -> "Measures":
        """For heights and depths, which nobody gives in yards."""
        return self if self.is_metric else Measures("feet")

    @property
    def far_unit(self) -> str:
        return "km" if self.is_metric else "miles"

    @property
    def speed_unit(self) -> str:
        return "km/h" if self.is_metric else "mph"

    @property
    def _far_from(self) -> Exact:
        return 1000 if self.is_metric else _HALF_A_MILE

    def is_far(self, metres: Exact | float) -> bool:
        return metres >= self._far_from

    def distance(self, metres: Exact | float) -> str:
        """`125 m` or `8 km`; `410 feet` or `6 miles`."""
        return self.far(metres) if self.is_far(metres) else self.near(metres)

    def near(self, metres: Exact | float) -> str:
        """In the short unit, however long it is."""
        if self.is_metric:
            return f"{words.number(metres)} m"
        size = float(metres / METRES_IN[self.unit])
        return _counted(round(size, 0 if size >= 10 else 1), self.unit)

    def far(self, metres: Exact | float) -> str:
        """In kilometres or miles, however short it is."""
        if self.is_metric:
            return f"{words.number(metres / 1000)} km"
        return _counted(metres / MILE, "miles")

    def roughly(self, metres: Exact) -> str:
        """As an eye would judge what was rolled in another unit: `920 feet` for 280 m."""
        each = METRES_IN[self.unit]
        size = ratio(metres, each)
        is_round = self.is_metric or isinstance(size, int) or size < 20
        return self.distance(metres if is_round else 5 * round(size / 5) * each)

    def rolled(self, distance: str) -> str:
        """Dice that name no unit, as a table would roll them: `2d6×15 feet` for `2d6x5`."""
        text, unit = split_unit(distance)
        if unit or self.is_metric:
            return distance
        dice = Formula.parse(text)
        times = min(dice.times * _TO_A_METRE[self.unit], MOST_TIMES)
        return f"{dice._replace(times=times)} {self.unit}"

    def from_km(self, km: Exact | float) -> Exact | float:
        """Kilometres as so many of the long unit, or km/h as so many of those an hour."""
        return km if self.is_metric else km * 1000 / MILE

    def speed(self, kmh: Exact | float) -> str:
        """`4 km/h` or `3 mph`."""
        return f"{words.number(self.from_km(kmh))} {self.speed_unit}"

    def limit(self, metres: int) -> str:
        """`3,000 metres`, or `9,842 feet`, which is still within it."""
        return f"{metres // METRES_IN[self.unit]:,} {self.unit}"

    def require(self, what: str, metres: Exact, most: int) -> Exact:
        if not 0 <= metres <= most:
            raise InputError(f"{what} must be from 0 to {self.limit(most)}.", typed=metres)
        return metres

    def round_distance(self, most: float) -> float:
        """The longest within so many metres that is 1, 2, 4, 10, 20... of a unit."""
        each = float(METRES_IN[self.far_unit])
        if most < each:
            each, most = float(METRES_IN[self.unit]), min(most, float(self._far_from) - 1)
        size = most / each
        power = 10.0 ** math.floor(math.log10(size))
        return each * power * next((step for step in (4, 2) if step * power <= size), 1)

    def metres(self, typed: str) -> Exact:
        """Read `30`, which is in the short unit, or `30 ft`, `10m` or `2 miles`."""
        figure, unit = split_unit(typed)
        return ratio(parse_exact(figure) * METRES_IN[unit or self.unit])


METRIC = Measures("metres")
