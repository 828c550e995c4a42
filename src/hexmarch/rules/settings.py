"""Each number and switch of a rule set, by its path, for house rules."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cache, lru_cache
from types import NoneType
from typing import Any, Literal, NamedTuple, get_args, get_origin

import msgspec

from hexmarch import fields, words
from hexmarch.errors import InputError
from hexmarch.exact import Exact, ratio
from hexmarch.fields.reading import Spot, choices_of
from hexmarch.rules.checks import (
    STRAINS,
    Ending,
    Help,
    Roll,
    Steering,
    Watches,
    WatchNumber,
    When,
    Who,
)
from hexmarch.rules.converted import Conversion, conversion, unconverted
from hexmarch.rules.dice import Dice, Formula, Succeeds
from hexmarch.rules.loading import from_tables, to_tables
from hexmarch.rules.navigation import navigation_words
from hexmarch.rules.schema import Recovery, RuleSet, Saves
from hexmarch.rules.units import RolledDistance, Unit, split_unit

Value = Exact | bool | str | None
"""A number, a switch, a choice, a dice formula, or `None` for a number that is not set."""
Path = tuple[str, ...]

_CHOICES = (Help, Succeeds, Steering, When, Who, Ending, Saves, Recovery, Unit)
"""The settings that are one of a few words."""
_NAMES_A_STATISTIC = ("statistic", "ability", "outdoor_skill")
_NAMES_A_CONDITION: dict[Path, tuple[str, ...]] = {
    ("rest", "gives"): (),
    ("strain", "penalty"): STRAINS,
}
"""With those that each can name, beside the ones declared."""
_SWITCHES = dict.fromkeys(("yes", "true", "on"), True) | dict.fromkeys(
    ("no", "false", "off"), False
)


class Setting(NamedTuple):
    value: Value
    labels: tuple[str, ...]
    """What the Rules tab calls each step of its path."""
    kind: Any
    names: tuple[str, ...] = ()
    """The statistics or conditions that it can name, if it names one."""
    conversion: Conversion | None = None
    """From its own unit to the GM's, if they differ."""
    typed_with: Conversion | None = None
    """How to read a figure with a unit, if it is a measure."""

    @property
    def title(self) -> str:
        return " › ".join(self.labels)

    @property
    def choices(self) -> tuple[str, ...]:
        """The words that it can be, if it is one of a few."""
        if self.names:
            return ("none", *self.names) if NoneType in get_args(self.kind) else self.names
        return get_args(self.kind) if get_origin(self.kind) is Literal else ()

    def shown(self, value: Value) -> str:
        """One of its values, as a GM would type it."""
        return (
            self.conversion.shown(value) if self.conversion and value is not None else shown(value)
        )

    def parse(self, typed: str, at: Spot) -> Value:
        """Read what a GM typed for it."""
        text = typed.strip().lower().replace("−", "-").removeprefix("+")
        if isinstance(self.value, bool):
            if text not in _SWITCHES:
                raise at.refusal(f" must be yes or no, not {typed[:40]!r}.")
            return _SWITCHES[text]
        if text in ("", "none") and NoneType in get_args(self.kind):
            return None
        try:
            if self.names:
                what = "condition" if at.keys[-2:] in _NAMES_A_CONDITION else "statistic"
                return words.choose(text, self.names, what)
            if self.kind in (Dice, RolledDistance):
                Formula.parse(text if self.kind == Dice else split_unit(text)[0])
            elif self.typed_with:
                text = self.typed_with.in_own_unit(text)
        except InputError as error:
            raise at.refusal(f": {error}") from error
        value: Value = fields.read(text, self.kind, at, strict=False)
        return value


@lru_cache(maxsize=8)
def described(rules: RuleSet) -> Mapping[Path, Setting]:
    found = ((path, _fitted(rules, path, x)) for path, x in _walk(rules, RuleSet, (), ()))
    return {path: x for path, x in found if x.names or not _is_a_name(path, x.kind)}


def _is_a_name(path: Path, kind: Any) -> bool:
    """Of a statistic or a condition."""
    names_a_statistic = path[-1] in _NAMES_A_STATISTIC and choices_of(kind)[0] is str
    return names_a_statistic or path in _NAMES_A_CONDITION


def _fitted(rules: RuleSet, path: Path, setting: Setting) -> Setting:
    """In these rules' own terms: their statistics, their units, and their dice."""
    *above, label = setting.labels
    if path in _NAMES_A_CONDITION:
        return setting._replace(names=(*_NAMES_A_CONDITION[path], *sorted(rules.conditions)))
    if _is_a_name(path, setting.kind):
        kinds = ("modifier",) if path[-1] == "outdoor_skill" else ("modifier", "score")
        names = sorted(name for name, kind in rules.statistics.items() if kind in kinds)
        return setting._replace(names=tuple(names))
    unit = conversion(".".join(path), setting.value, rules.measures)
    setting = setting._replace(conversion=unit, typed_with=unit or unconverted(".".join(path)))
    if unit and path[1:2] == ("bands",):
        return setting._replace(labels=(*map(unit.label, above), label))
    if unit:
        return setting._replace(labels=(*above, unit.label(label)))
    if path[-1] == "dc":
        label = _dc_label(rules, path) or label
    if counted := _counted_in(rules, path):
        label = f"{label}, in {counted}"
    return setting._replace(labels=(*above, label))


def _counted_in(rules: RuleSet, path: Path) -> str | None:
    """The units of a setting whose units the rule set names."""
    match path:
        case ("pace", "loads", _, "up_to") if not rules.pace.has_tiers:
            return rules.load_units
        case ("weight", *_) | ("carriers", _, "carries"):
            return rules.load_units
        case ("terrain", _, "cost") | ("pace", *_, "a_day" | "road_saves" | "least_by_road"):
            return rules.pace.cost_units
    return None


def _dc_label(rules: RuleSet, path: Path) -> str | None:
    """Only a d20 that is rolled high has a DC."""
    if path[0] == "terrain":
        return navigation_words(rules).target
    if path[0] in ("weather", "night") or path[-2] == "unlit":
        return navigation_words(rules).added
    if path[0] == "mapping" and rules.mapping:
        return words.sentence(rules.mapping.throw.target_name)
    return None


def settings_of(rules: RuleSet) -> dict[Path, Value]:
    return {path: setting.value for path, setting in described(rules).items()}


_fields_of = cache(msgspec.structs.fields)


def _in_order(section: msgspec.Struct) -> Sequence[msgspec.structs.FieldInfo]:
    """A roll's own settings come before the tables inside it, so that they share one heading."""
    found = _fields_of(type(section))
    if not isinstance(section, Roll):
        return found
    return sorted(
        found, key=lambda x: isinstance(getattr(section, x.name), dict | tuple | msgspec.Struct)
    )


def _place(path: Path, row: object) -> Exact:
    """A pace's rows go from the lightest load, or the lowest speed."""
    return getattr(row, "up_to", getattr(row, "from_speed", 0)) if path[0] == "pace" else 0


def _walk(value: object, kind: Any, path: Path, labels: Path) -> Iterator[tuple[Path, Setting]]:
    if isinstance(value, msgspec.Struct):
        for field in _in_order(value):
            key, label = field.name, fields.label(type(value), field.name)
            yield from _walk(getattr(value, key), field.type, (*path, key), (*labels, label))
    elif isinstance(value, dict):
        inner = get_args(choices_of(kind)[0])[1]
        for name in sorted(value, key=lambda name: (_place(path, value[name]), name)):
            yield from _walk(value[name], inner, (*path, name), (*labels, words.sentence(name)))
    elif isinstance(value, tuple):
        inner = WatchNumber if kind == Watches else None
        for number, entry in enumerate(value, 1):
            yield from _walk(entry, inner, (*path, str(number)), (*labels, str(number)))
    elif (
        kind in (Dice, RolledDistance, *_CHOICES)
        or choices_of(kind)[0] in (int, bool, Exact)
        or _is_a_name(path, kind)
    ):
        assert value is None or isinstance(value, int | Fraction | str)
        yield path, Setting(value, labels, kind)


def shown(value: Value) -> str:
    """As a GM would type it."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Fraction) and value > 1 and not 100 % value.denominator:
        return words.number(value)
    return "none" if value is None else str(value)


def path_of(name: str, rules: RuleSet) -> Path:
    """The setting that a dotted name such as `terrain.forest.dc` means."""
    paths = {".".join(path).casefold(): path for path in described(rules)}
    if (path := paths.get(name.strip().casefold())) is None:
        near = words.listed(words.nearest(name, paths), "or")
        hint = f"Did you mean {near}?" if near else "Give one such as terrain.forest.sight."
        raise InputError(f"These rules have no setting {name!r}. {hint}", typed=name)
    return path


def in_step(rules: RuleSet, values: Mapping[Path, Value]) -> dict[Path, Value]:
    """With what must change along with them: the other tiers, a terrain's other timings, how a
    save is rolled that is made with a score, and the Watches of a check that no longer has any."""
    following: dict[Path, Value] = {}
    for path, value in values.items():
        is_score = isinstance(value, str) and rules.is_score(value)
        if path == ("strain", "ability") and is_score and not rules.strain.throw.under:
            following |= {("strain", "succeeds"): "at or under", ("strain", "target"): 0}
        if path[0] == "checks" and path[2:] == ("when",) and value != "watch":
            last_first = range(len(rules.checks[path[1]].watches), 0, -1)
            following |= {(*path[:2], "watches", str(n)): None for n in last_first}
        if not isinstance(value, int | Fraction) or value <= 0:
            continue
        match path:
            case ("terrain", name, "hours" | "speed" | "cost" as key):
                timings = rules.terrain[name].retimed(key, value).items()
                following |= {("terrain", name, key): figure for key, figure in timings}
            case ("tiers", name, "metres"):
                scale = ratio(value, rules.tiers[name].metres)
                for other, tier in rules.tiers.items():
                    following["tiers", other, "metres"] = ratio(tier.metres * scale)
    return following | dict(values)


def with_settings(rules: RuleSet, values: Mapping[Path, Value], house: tuple[str, ...]) -> RuleSet:
    """`house` is what was house before any editing; what now differs from a source joins it."""
    tables = _thawed(to_tables(rules)) | {"house": house}
    for (*parents, key), value in values.items():
        holder = tables
        for step in parents:
            is_list = isinstance(holder, list)
            holder = holder[int(step) - 1] if is_list else holder.setdefault(step, {})
        place = int(key) - 1 if isinstance(holder, list) else key
        holder[place] = str(value) if isinstance(value, Fraction) else value
        if value is None:
            del holder[place]
    return from_tables(tables)


def _thawed(value: Any) -> Any:
    """With lists in place of tuples, so that any part can be changed."""
    if isinstance(value, dict):
        return {key: _thawed(entry) for key, entry in value.items()}
    return [_thawed(entry) for entry in value] if isinstance(value, tuple | list) else value
