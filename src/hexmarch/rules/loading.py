"""Rule sets to and from TOML."""

import re
import stat
import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import msgspec

from hexmarch import fields, limits
from hexmarch.books import encode_hook
from hexmarch.decoding import decode
from hexmarch.errors import FieldError, InputError
from hexmarch.rules.schema import RuleSet
from hexmarch.rules.sense import check_sense
from hexmarch.rules.upgrading import Tables, upgraded
from hexmarch.words import listed, printable, shortened

DEFAULT = "combined"
_PRESETS = Path(__file__).with_name("presets")
_TOML_ADVICE = (
    'Write each line as a [heading] or as name = value, with words and fractions in quotes: "2/3". '
    "Give no name twice."
)


def preset_names() -> list[str]:
    return sorted(path.stem for path in _PRESETS.glob("*.toml"))


@cache
def preset(name: str) -> RuleSet:
    return _convert(tomllib.loads((_PRESETS / f"{name}.toml").read_text("utf-8")), name)


def load_rules(source: str | Path = DEFAULT) -> RuleSet:
    """A shipped rule set by name, or a GM's own from a file."""
    if (name := str(source).lower()) in preset_names():
        return preset(name)
    advice = f"Give a TOML file, or {listed(preset_names(), 'or')}."
    try:
        # A pipe or a device could keep a reader waiting for ever.
        if not stat.S_ISREG(Path(source).stat().st_mode):
            raise InputError(f"Cannot read the rules {source}: it is not a file. {advice}")
        with Path(source).open("rb") as file:
            data = file.read(limits.RULES_BYTES + 1)
    except OSError as error:
        raise InputError(f"Cannot read the rules {source}: {error.strerror}. {advice}") from error
    return read_rules(data, Path(source).name)


def read_rules(data: bytes, origin: str) -> RuleSet:
    if len(data) > limits.RULES_BYTES:
        raise InputError(f"{origin} is over {limits.RULES_BYTES:,} bytes, too long for a rule set.")
    try:
        text = decode(data)
    except InputError as error:
        raise InputError(f"{origin} is not TOML: {error}") from error
    try:
        tables = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{origin} is not TOML{_stumble(text, error)}. {_TOML_ADVICE}") from error
    return from_tables(upgraded(tables), origin)


def _stumble(text: str, error: Exception) -> str:
    """The line that tomllib stopped at, which only its message gives."""
    if found := re.search(r"\(at line (\d+)", str(error)):
        line = text.split("\n")[int(found[1]) - 1]
    elif "at end of document" in str(error):
        line = text.rstrip().rpartition("\n")[2]
    else:
        return ""
    where = f"line {found[1]}" if found else "its end"
    return f" at {where}, “{shortened(printable(line), 60)}”"


def from_tables(tables: Tables, origin: str | None = None) -> RuleSet:
    """Check a GM's rules, and mark as house every value that no shipped rule set has published.

    A refusal names the file that they came from, if `origin` gives one.
    """
    rules = _convert(tables, origin)
    if origin:  # A campaign's own tables were judged when they were saved.
        rules.expedition.check_tables()
    sources = [rules.name] if rules.name in preset_names() else preset_names()
    published = {
        (path, value)
        for source in map(preset, sources)
        for path, value in leaves(to_tables(source))
        if not source.is_house(*path)
    }
    invented = [
        ".".join(path)
        for path, value in leaves(to_tables(rules))
        if (path, value) not in published and not rules.is_house(*path)
    ]
    return msgspec.structs.replace(rules, house=(*rules.house, *invented))


def to_tables(rules: RuleSet) -> Tables:
    tables: Tables = msgspec.to_builtins(rules, enc_hook=encode_hook)
    # Left out when there are none, they would be read back as the house's.
    return tables | {"activities": dict(rules.activities)}


def to_toml(rules: RuleSet) -> str:
    import tomli_w

    return tomli_w.dumps(to_tables(rules))


def leaves(tables: Tables, above: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], object]]:
    """Each single setting, with its path."""
    for key, value in tables.items():
        if isinstance(value, dict):
            yield from leaves(value, (*above, key))
        elif not isinstance(value, list | tuple) and (
            above or key not in ("name", "title", "credit")
        ):
            yield (*above, key), value


@cache
def _house_material() -> Tables:
    return tomllib.loads((_PRESETS.parent / "expedition" / "house.toml").read_text("utf-8"))


def _convert(tables: Tables, origin: str | None) -> RuleSet:
    house = _house_material()
    tables = house | tables
    if isinstance(own := tables["expedition"], dict):
        tables["expedition"] = house["expedition"] | own
    try:
        rules: RuleSet = fields.read(tables, RuleSet)
        check_sense(rules)
    except InputError as error:
        if origin is None:
            raise
        where = f", at {error.field}" if isinstance(error, FieldError) else ""
        raise InputError(f"In {origin}{where}: {error}") from error
    return rules
