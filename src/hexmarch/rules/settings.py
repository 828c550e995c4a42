"""Each number and switch of a rule set, by its path, for house rules."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import Annotated, Any, get_args, get_origin

import msgspec

from hexmarch import words
from hexmarch.errors import InputError
from hexmarch.exact import Exact, parse_exact
from hexmarch.rules.loading import from_tables, to_tables
from hexmarch.rules.schema import RuleSet

Value = Exact | bool | str | None
"""A number, a switch, a dice formula, or `None` for an optional number that is not set."""
Path = tuple[str, ...]

_DICE_KEYS = {"spells", "usual_spell", "distance", "yields"}


def settings_of(rules: RuleSet) -> dict[Path, Value]:
    return dict(_walk(rules, (), None))


def _walk(value: object, path: Path, kind: object) -> Iterator[tuple[Path, Value]]:
    if isinstance(value, msgspec.Struct):
        for field in msgspec.structs.fields(value):
            yield from _walk(getattr(value, field.name), (*path, field.name), field.type)
    elif isinstance(value, dict):
        for name in sorted(value):
            yield from _walk(value[name], (*path, name), None)
    elif isinstance(value, tuple):
        for number, entry in enumerate(value, 1):
            yield from _walk(entry, (*path, str(number)), None)
    elif isinstance(value, int | Fraction) or (
        isinstance(value, str) and not _DICE_KEYS.isdisjoint(path[-2:]) and "tables" not in path
    ):
        yield path, value
    elif value is None and _is_number(get_args(kind)[0]):
        yield path, None


def _is_number(kind: object) -> bool:
    return (get_args(kind)[0] if get_origin(kind) is Annotated else kind) in (int, Exact)


def shown(value: Value) -> str:
    """As a GM would type it."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Fraction) and value > 1 and not 100 % value.denominator:
        return words.number(value)
    return "none" if value is None else str(value)


def path_of(name: str, settings: Mapping[Path, Value]) -> Path:
    """The setting that a dotted name such as `terrain.forest.dc` means."""
    paths = {".".join(path).casefold(): path for path in settings}
    if (path := paths.get(name.strip().casefold())) is None:
        from difflib import get_close_matches

        near = get_close_matches(name.casefold(), paths, 3)
        hint = f" Did you mean {words.listed(near, 'or')}?" if near else ""
        raise InputError(f"These rules have no setting {name!r}.{hint}")
    return path


def parse(typed: str, like: Value) -> Value:
    """Read what a GM typed for a setting that now holds `like`."""
    text = typed.strip().lower()
    if isinstance(like, bool):
        return words.choose(text, ("yes", "no", "true", "false"), "setting") in ("yes", "true")
    if isinstance(like, str):
        return text
    return None if text in ("", "none") else parse_exact(text)


def with_settings(rules: RuleSet, values: Mapping[Path, Value], house: tuple[str, ...]) -> RuleSet:
    """`house` is what was house before any editing; what now differs from a source joins it."""
    tables = _thawed(to_tables(rules)) | {"house": house}
    for (*parents, key), value in values.items():
        holder = tables
        for step in parents:
            holder = holder[int(step) - 1] if isinstance(holder, list) else holder[step]
        holder[key] = str(value) if isinstance(value, Fraction) else value
        if value is None:
            del holder[key]
    return from_tables(tables, "the rules")


def _thawed(value: Any) -> Any:
    """With lists in place of tuples, so that any part can be changed."""
    if isinstance(value, dict):
        return {key: _thawed(entry) for key, entry in value.items()}
    return [_thawed(entry) for entry in value] if isinstance(value, tuple | list) else value
