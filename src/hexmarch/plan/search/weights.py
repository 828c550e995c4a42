"""Times and chances as whole numbers, so that equally good routes tie exactly."""

import math
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from hexmarch.exact import Exact

_RISK_SCALE = 10**11
"""As fine as it can be, if any path on the largest map is to fit in 64 bits."""
_USUAL_STEP = 1_000
"""Units of time. Where a step can take more, risk is scaled up to match."""


class Price(NamedTuple):
    """What one kind of step costs."""

    seconds: Exact
    found: Exact = 1
    """The chance of getting across without being lost, trying again after no progress."""
    checked: bool = False
    """It calls for a navigation check, even if that cannot lose the way."""


def time_unit(prices: Sequence[Price | None]) -> Fraction:
    """The longest time that measures every price a whole number of times."""
    times = [price.seconds for price in prices if price] or [1]
    return Fraction(
        math.gcd(*(time.numerator for time in times)),
        math.lcm(*(time.denominator for time in times)),
    )


def by_time(prices: Sequence[Price | None]) -> list[int | None]:
    top, bottom = time_unit(prices).as_integer_ratio()
    return [price.seconds * bottom // top if price else None for price in prices]


def by_safety(
    prices: Sequence[Price | None], checked_every: Exact | None = None
) -> list[int | None]:
    """Risk, and then time, of which a whole step weighs less than a risk of 1 in 50 million.

    A step that nobody could ever find is left out. If checks come only every so many seconds, a
    step bears its share of one.
    """
    times = by_time(prices)
    whole = math.ceil(checked_every / time_unit(prices)) if checked_every else 1
    scale = _RISK_SCALE * max(max(filter(None, times), default=1) // _USUAL_STEP, 1) // whole

    def risk(chance: Exact) -> int:
        return _log(chance.denominator, scale) - _log(chance.numerator, scale)

    return [
        risk(price.found) * min(time, whole) + time if price and time and price.found else None
        for price, time in zip(prices, times, strict=True)
    ]


@lru_cache(maxsize=1024)
def _log(number: int, scale: int) -> int:
    """Summed over prime factors, so that ¾ × ¾ ties exactly with 9/16."""
    for factor in range(2, math.isqrt(number) + 1):
        if number % factor == 0:
            return _log(factor, scale) + _log(number // factor, scale)
    return round(math.log(number) * scale)
