"""What would do for a field, from its declared type and limits."""

from numbers import Rational
from typing import Any

from msgspec import inspect

from hexmarch import words
from hexmarch.grid import Hex

_MOST_KEYS = 6


def wanted(kind: Any) -> str:
    """Such as `a whole number from 0 to 100`. A `Meta(description=...)` speaks for a pattern."""
    return _described(inspect.type_info(kind))


def _described(kind: inspect.Type) -> str:
    match kind:
        case inspect.Metadata():
            return (kind.extra_json_schema or {}).get("description") or _described(kind.type)
        case inspect.UnionType() if any(map(_is_hex, kind.types)):
            return "a hex number, such as 0203"
        case inspect.UnionType():
            given = (one for one in kind.types if not isinstance(one, inspect.NoneType))
            return ", or ".join(dict.fromkeys(map(_described, given)))
        case inspect.CollectionType():
            size = _size(kind.min_length, kind.max_length, "entries")
            return f"a list{size}, each {_described(kind.item_type)}"
        case inspect.DictType():
            size = _size(kind.min_length, kind.max_length, "names")
            return f"a table{size or ' of names'}, each with {_described(kind.value_type)}"
        case inspect.StructType():
            keys = [field.encode_name for field in kind.fields]
            shown = keys if len(keys) <= _MOST_KEYS else [*keys[: _MOST_KEYS - 1], "so on"]
            return f"a table of {words.listed(shown)}" if keys else "a table"
        case inspect.NamedTupleType() if _is_hex(kind):
            return "a hex of the map"
        case inspect.NamedTupleType():
            return f"a list of {words.listed(field.name for field in kind.fields)}"
        case inspect.TupleType():
            parts = words.listed(dict.fromkeys(map(_described, kind.item_types)), "and then")
            return f"a list of {len(kind.item_types)}: {parts}"
    return _single(kind)


def _single(kind: inspect.Type) -> str:
    match kind:
        case inspect.BoolType():
            return "true or false"
        case inspect.IntType():
            low = kind.ge if kind.gt is None else kind.gt + 1
            return f"a whole number{_range(low, kind.le if kind.lt is None else kind.lt - 1)}"
        case inspect.FloatType():
            return f"a number{_range(kind.ge, kind.le)}"
        case inspect.CustomType() if kind.cls is Rational:
            return "a number, such as 3, 4.5 or 2/3"
        case inspect.StrType():
            return f"text{_size(kind.min_length, kind.max_length, 'characters')}"
        case inspect.LiteralType():
            return words.listed(map(str, kind.values), "or")
        case inspect.EnumType():
            return words.listed((str(member.value) for member in kind.cls), "or")
    return "a value"


def _is_hex(kind: inspect.Type) -> bool:
    return isinstance(kind, inspect.NamedTupleType) and kind.cls is Hex


def _range(low: float | None, high: float | None) -> str:
    if low is None:
        return "" if high is None else f" of at most {high:,}"
    return f" of {low:,} or more" if high is None else f" from {low:,} to {high:,}"


def _size(least: int | None, most: int | None, things: str) -> str:
    if least and most:
        return f" of {least:,} to {most:,} {things}"
    if most:
        return f" of at most {most:,} {things}"
    return f" of {least:,} or more {things}" if least else ""
