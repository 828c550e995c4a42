"""What every table in a rule-set file has in common."""

import msgspec

from hexmarch.exact import Exact
from hexmarch.fields import label, must
from hexmarch.words import number


def _is_between(value: Exact, low: Exact, high: Exact) -> bool:
    """In whole numbers, since every opening does this and comparing fractions is slow."""
    top, bottom = value.as_integer_ratio()
    above = low.numerator * bottom <= top * low.denominator
    return above and top * high.denominator <= high.numerator * bottom


class Section(msgspec.Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A table of a rule set. A misspelt key is an error, never a silent default."""

    def require(self, low: Exact, high: Exact, *keys: str) -> None:
        """Bound fractional values, which `msgspec.Meta` cannot."""
        for key in keys:
            value = getattr(self, key)
            if value is not None and not _is_between(value, low, high):
                limits = f"from {number(low)} to {high:,}"
                instead = f", not {number(value)}" if abs(value) < 10**9 else ""
                raise must(self, key, f"be a number {limits}{instead}")

    def require_before(self, first: str, second: str) -> None:
        if getattr(self, first) >= getattr(self, second):
            raise must(self, first, f"come before “{label(type(self), second)}”")
