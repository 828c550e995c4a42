"""Playing on under another rule set, with all that is the GM's own either kept or named."""

from collections.abc import Iterator, Mapping
from contextlib import suppress

from msgspec.structs import replace

from hexmarch import words
from hexmarch.errors import InputError, UnconfirmedError
from hexmarch.play.house_rules.changing import adopt
from hexmarch.play.house_rules.source import AS_LOADED, BROUGHT_ALONG, published_rules
from hexmarch.play.turn import Turn
from hexmarch.rules import RuleSet, Terrain
from hexmarch.rules.declarations import PARTS, Part, declared, noun, with_declared
from hexmarch.rules.dice import D20, Throw
from hexmarch.rules.ground import TIMINGS
from hexmarch.rules.idle_settings import offered
from hexmarch.rules.loading import load_rules, preset, preset_names
from hexmarch.rules.repacing import paced_for, timed_for
from hexmarch.rules.settings import Path, Setting, Value, described, shown, with_settings

_LOOKS = ("symbol", "colour")


def switch(turn: Turn, chosen: RuleSet, *, carry_over: bool, force: bool) -> None:
    """With `carry_over`, house rules hold wherever `chosen` has the same setting."""
    game, old, source = turn.game, turn.game.rules, published_rules(turn.game)
    along = BROUGHT_ALONG.of(game)
    new, own = _with_what_is_in_use(chosen, old), _own_values(old, source, along.value)
    if carry_over:
        new = _with_own_declarations(new, old, source)
        new = _with_as_many_as_fit(
            new, {x: own[x] for x in own if _means_the_same(x, source, chosen)}
        )
    gone = [x for x in _own_declarations(old, source) if x[1] not in declared(new, x[0])]
    own = {path: value for path, value in own.items() if path[:2] not in gone}
    lost = [*_lost_settings(turn, new, own), *_lost_material(old, source, new)]
    lost += [f"Your {noun(part)} {name!r}" for part, name in gone]
    if lost and not force:
        raise UnconfirmedError(f"Under {chosen.title} you would lose", lost)
    AS_LOADED.of(game).clear()
    along.value = _brought_along(new, chosen, own)
    turn.tell("edit", f"From now on the rules are {new.title}.")
    if kept := _kept(turn, new, own, source):
        turn.tell("edit", f"House rules that hold under them: {'; '.join(kept)}.")
    if lost:
        turn.tell("edit", f"No longer in the rules: {'; '.join(lost)}.")
    adopt(turn, new)


def stated(setting: Setting) -> str:
    return f"{setting.title} ({setting.shown(setting.value)})"


def _with_what_is_in_use(new: RuleSet, old: RuleSet) -> RuleSet:
    """Keep the campaign's own terrains, mounts, calendar and tables, unless `new` gives its own."""
    shipped = load_rules().expedition
    # What a shipped rule set has in place of the house's is no more the GM's than its terrain is.
    came_with = preset(old.name).expedition if old.name in preset_names() else shipped
    kept = {
        part: getattr(old.expedition, part)
        for part in shipped.__struct_fields__
        if getattr(new.expedition, part) == getattr(shipped, part) == getattr(came_with, part)
    }
    added = (f"terrain.{name}" for name in old.terrain if name not in new.terrain)
    return replace(
        new,
        terrain={name: _fitted(new, old, x) for name, x in old.terrain.items()} | new.terrain,
        carriers={x: paced_for(new.pace, y, old.pace) for x, y in old.carriers.items()}
        | new.carriers,
        expedition=replace(new.expedition, **kept),
        house=(*new.house, *added),
    )


def _own_declarations(rules: RuleSet, source: RuleSet) -> list[tuple[Part, str]]:
    parts = (part for part in PARTS if part != "navigation")
    return [
        (x, name) for x in parts for name in declared(rules, x) if name not in declared(source, x)
    ]


def _with_own_declarations(new: RuleSet, old: RuleSet, source: RuleSet) -> RuleSet:
    """The statistics, conditions and checks that the GM added, as many as make sense there."""
    for part, name in _own_declarations(old, source):
        if name not in declared(new, part):
            with suppress(InputError):
                new = with_declared(new, part, {name: declared(old, part)[name]}, new.house)
    return new


def _roll_of(path: Path, rules: RuleSet) -> Throw | None:
    """The dice by which this setting has its meaning, if there are any."""
    if path[0] == "navigation" or (path[0] in ("terrain", "weather", "night") and path[-1] == "dc"):
        return rules.navigation.throw if rules.navigation else D20
    return rules.strain.throw if path in (("strain", "target"), ("strain", "rising")) else None


def _means_the_same(path: Path, old: RuleSet, new: RuleSet) -> bool:
    """A DC of 15 is no house rule for a d6, nor a share of slots for a weight."""
    if path[:2] == ("pace", "loads"):
        return (old.pace.has_tiers, old.load_units) == (new.pace.has_tiers, new.load_units)
    return _roll_of(path, old) == _roll_of(path, new)


def _fitted(new: RuleSet, old: RuleSet, kind: Terrain) -> Terrain:
    """Under other dice, a terrain that comes along takes the DC of the one that it looks like."""
    kind = timed_for(new.pace, kind, old)
    if _means_the_same(("navigation",), old, new):
        return kind
    return replace(kind, dc=new.terrain.get(kind.symbol, new.terrain[new.unseen]).dc)


def _values(rules: RuleSet) -> dict[Path, Value]:
    """Its settings, and how each terrain is drawn."""
    terrains = rules.terrain.items()
    looks = {("terrain", name, x): getattr(kind, x) for name, kind in terrains for x in _LOOKS}
    return {path: setting.value for path, setting in described(rules).items()} | looks


def _own_values(rules: RuleSet, source: RuleSet, along: Mapping[str, str]) -> dict[Path, Value]:
    usual = _values(source)
    return {
        path: value
        for path, value in _values(rules).items()
        if usual.get(path) != value and along.get(".".join(path)) != shown(value)
    }


def _brought_along(new: RuleSet, chosen: RuleSet, own: dict[Path, Value]) -> dict[str, str]:
    """Or the next switch would take all that `chosen` lacks for the GM's own."""
    theirs = _values(chosen)
    return {
        ".".join(path): shown(value)
        for path, value in _values(new).items()
        if path not in theirs and value not in (None, own.get(path))
    }


def _with_as_many_as_fit(rules: RuleSet, own: dict[Path, Value]) -> RuleSet:
    now = _values(rules)
    wanted = {path: value for path, value in own.items() if now.get(path, value) != value}
    with suppress(InputError):
        return with_settings(rules, wanted, rules.house) if wanted else rules
    for path, value in wanted.items():
        with suppress(InputError):
            rules = with_settings(rules, {path: value}, rules.house)
    return rules


def _lost_settings(turn: Turn, new: RuleSet, own: dict[Path, Value]) -> Iterator[str]:
    shown_now, after = offered(turn.game.rules, turn.game.parts.value), _values(new)
    for path, value in own.items():
        if path in after and after[path] == value:
            continue
        if path in shown_now:
            yield stated(shown_now[path])
        elif path[-1] in _LOOKS:
            yield f"Terrain › {words.sentence(path[1])} › {words.sentence(path[-1])}"
        elif path[:2] != ("expedition", "calendar") and path[-1] not in TIMINGS:
            yield stated(described(turn.game.rules)[path])


def _lost_material(old: RuleSet, source: RuleSet, new: RuleSet) -> Iterator[str]:
    """What the GM wrote that is no setting."""
    mine, usual, theirs = old.expedition, source.expedition, new.expedition
    if mine.calendar not in (usual.calendar, theirs.calendar):
        yield "Your calendar, with today's date"
    for name, text in sorted(mine.tables.items()):
        if text not in (usual.tables.get(name), theirs.tables.get(name)):
            yield f"Your table {name!r}"


def _kept(turn: Turn, new: RuleSet, own: dict[Path, Value], source: RuleSet) -> list[str]:
    """Of a terrain that she added, only the numbers that were not in force before."""
    parts = turn.game.parts.value
    before, usual = offered(turn.game.rules, parts), described(source)
    return [
        stated(setting)
        for path, setting in offered(new, parts).items()
        if path in own and own[path] == setting.value and (path in usual or path not in before)
    ]
