"""What every table in a rule-set file has in common."""

import msgspec

from hexmarch.exact import Exact
from hexmarch.fields import label, must
from hexmarch.words import number


class Section(msgspec.Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A table of a rule set. A misspelt key is an error, never a silent default."""

    def require(self, low: Exact, high: Exact, *keys: str) -> None:
        """Bound fractional values, which `msgspec.Meta` cannot."""
        for key in keys:
            value = getattr(self, key)
            if value is not None and not low <= value <= high:
                limits = f"from {number(low)} to {high:,}"
                instead = f", not {number(value)}" if abs(value) < 10**9 else ""
                raise must(self, key, f"be a number {limits}{instead}")

    def require_before(self, first: str, second: str) -> None:
        if getattr(self, first) >= getattr(self, second):
            raise must(self, first, f"come before “{label(type(self), second)}”")
