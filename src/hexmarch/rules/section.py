"""What every table in a rule-set file has in common."""

import msgspec

from hexmarch.errors import InputError
from hexmarch.exact import Exact
from hexmarch.words import number


class Section(msgspec.Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A table of a rule set. A misspelt key is an error, never a silent default."""

    def require(self, low: Exact, high: Exact, *keys: str) -> None:
        """Bound fractional values, which `msgspec.Meta` cannot."""
        for key in keys:
            value = getattr(self, key)
            if value is not None and not low <= value <= high:
                limits = f"from {number(low)} to {number(high)}"
                raise InputError(f"`{key}` must be {limits}, not {number(value)}")
