"""Settings that a rule file gives in one unit, and that the GM reads and types in her own."""

import re
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple, cast

from hexmarch import words
from hexmarch.exact import Exact, parse_exact, ratio
from hexmarch.rules.dice import Formula
from hexmarch.rules.units import METRES_IN, MILE, Measures, Unit, split_unit

_SIZES = METRES_IN | {"km/h": 1000, "mph": MILE, "per km/h": ratio(1, 1000), "per mph": 1 / MILE}
_OWN_UNITS = {
    r"tiers\.[^.]+\.metres|tactics\.bands\..+|.*farthest_metres": "metres",
    r"tactics\.fall_metres|expedition\.fieldcraft\.hazards\.[^.]+\.metres": "height",
    r"expedition\.country\.[^.]+\.distance": "metres",
    r"hex_miles|pace\..*miles": "miles",
    r".*\.(bonus_)?kmh": "km/h",
    r"pace\..*\.mph": "mph",
    r"pace\.base_per_kmh": "per km/h",
}
"""By a pattern of its dotted name, what each is in, in a file."""
_IN_A_LABEL = re.compile(r"miles an hour|km/h|metres|miles", re.IGNORECASE)
_FIGURE = re.compile(r"\d+(?:,\d{3})*(?:\.\d+)?")


class Conversion(NamedTuple):
    own: str
    unit: str
    """What the GM reads."""

    def _size(self, value: Exact) -> Fraction:
        return value * Fraction(_SIZES[self.own]) / _SIZES[self.unit]

    def _figure(self, value: Exact) -> str:
        return words.number(self._size(value))

    def _rounded(self, value: Exact) -> str:
        """One that was typed in these units stays as typed. Any other needs no hundredths."""
        size = self._size(value)
        is_kept = size < 1 or not 100 % size.denominator
        return words.number(size if is_kept else round(size, 0 if size >= 10 else 1))

    def label(self, label: str) -> str:
        unit = "kilometres" if self.unit == "km" else self.unit.removeprefix("per ")
        is_word = unit not in ("km/h", "mph")
        return _IN_A_LABEL.sub(lambda x: unit if x.start() or not is_word else unit.title(), label)

    def shown(self, value: Exact | str) -> str:
        """`164 feet`, or `4d6×60 feet`."""
        if not isinstance(value, str):
            return f"{self._rounded(value)} {self.unit}"
        text, own = split_unit(Measures(cast("Unit", self.unit)).rolled(value))
        dice = Formula.parse(text)
        times = round(dice.times * Fraction(METRES_IN[own or self.own]) / METRES_IN[self.unit])
        return f"{dice._replace(times=max(times, 1))} {self.unit}"

    def in_own_unit(self, typed: str) -> str:
        """A figure with no unit is in that already, as the setting's name says."""
        figure, unit = split_unit(typed)
        if typed.endswith(self.unit):
            figure, unit = typed.removesuffix(self.unit), self.unit
        elif self.own not in METRES_IN:
            return typed
        return str(ratio(parse_exact(figure) * _SIZES[unit], _SIZES[self.own])) if unit else typed

    def refusal(self, fault: str) -> str:
        """With the limits that it quotes."""
        return _FIGURE.sub(lambda x: self._figure(parse_exact(x[0].replace(",", ""))), fault)


@lru_cache(maxsize=2048)
def _own_unit(name: str) -> str | None:
    return next((unit for pattern, unit in _OWN_UNITS.items() if re.fullmatch(pattern, name)), None)


def unconverted(name: str) -> Conversion | None:
    """For a measure that is shown as it stands, but may still be typed with any unit."""
    own = _own_unit(name)
    unit = "metres" if own == "height" else own
    return Conversion(unit, unit) if unit else None


def conversion(name: str, value: object, measures: Measures) -> Conversion | None:
    """`None` if the setting is no measure, or is in the right units as it stands."""
    own = _own_unit(name)
    if own is None or value is None or measures.is_metric != (own in ("miles", "mph")):
        return None
    if own in ("metres", "height"):
        is_far = (
            name.startswith("tiers")
            and isinstance(value, int | Fraction)
            and measures.is_far(value)
        )
        near = measures.upright.unit if own == "height" else measures.unit
        return Conversion("metres", measures.far_unit if is_far else near)
    speed = measures.speed_unit
    return Conversion(own, {"miles": "km", "per km/h": f"per {speed}"}.get(own, speed))
