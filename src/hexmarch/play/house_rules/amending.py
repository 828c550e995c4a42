"""House rules: settings changed, and put back."""

from collections.abc import Mapping

from hexmarch.errors import FieldError
from hexmarch.fields.reading import Spot
from hexmarch.play.game import Game
from hexmarch.play.house_rules.changing import adopt
from hexmarch.play.house_rules.source import published_rules, remember_source, usual_rules
from hexmarch.play.turn import Turn
from hexmarch.rules import RuleSet
from hexmarch.rules.idle_settings import offered, waits_for, why_idle
from hexmarch.rules.settings import (
    Path,
    Setting,
    Value,
    described,
    in_step,
    path_of,
    settings_of,
    with_settings,
)


def house_rules(game: Game) -> dict[Path, Setting]:
    """The settings on offer that differ from the published ones."""
    usual = settings_of(usual_rules(game))
    settings = offered(game.rules, game.parts.value)
    return {path: x for path, x in settings.items() if usual.get(path, x.value) != x.value}


def amend(turn: Turn, typed: Mapping[str, str | None]) -> None:
    """Give each setting that is named its value, or for `None` its published one."""
    game, old = turn.game, turn.game.rules
    source, settings, parts = usual_rules(game), described(old), game.parts.value
    usual = settings_of(source)
    given: dict[Path, Value] = {}
    restored: dict[Path, Value] = {}
    for name, text in typed.items():
        path = path_of(name, old)
        if text is not None:
            given[path] = settings[path].parse(text, _spot(old, path))
        elif path in usual:
            restored |= {x: usual[x] for x in in_step(source, {path: usual[path]}) if x in settings}
    changes = restored | in_step(old, given)
    changes = {path: value for path, value in changes.items() if value != settings[path].value}
    if not changes:
        return
    new = _amended(game, changes, published_rules(game))
    for path in changes.keys() & given.keys():
        reasons = [why_idle(new, parts, one) for one in in_step(old, {path: given[path]})]
        if all(reasons):
            raise _spot(old, path).refusal(f" is no house rule here: {reasons[0]}.")
    _tell(turn, new, changes)
    remember_source(game)
    if new.strain.penalty != old.strain.penalty:
        _carry_levels_over(turn, old.strain.penalty, new.strain.penalty)
    adopt(turn, new)


def _carry_levels_over(turn: Turn, was: str, penalty: str) -> None:
    """Or those of the old penalty would be left with nothing to clear them."""
    for each in turn.for_each_party():
        company = each.party.company
        moved = (
            one.with_level(was, 0).with_level(penalty, one.level(penalty) + one.level(was))
            for one in company.everyone
        )
        each.party.company = company.updated(*moved)


def _spot(rules: RuleSet, path: Path) -> Spot:
    return Spot(("values", *path), described(rules)[path].title)


def _amended(game: Game, changes: Mapping[Path, Value], source: RuleSet) -> RuleSet:
    """A refusal names the setting in full, as the Rules tab does."""
    try:
        return with_settings(game.rules, changes, source.house)
    except FieldError as error:
        for path, setting in described(game.rules).items():
            if ".".join(path) == error.field:
                unit = setting.conversion
                fault = unit.refusal(error.fault) if unit else error.fault
                raise _spot(game.rules, path).refusal(fault) from error
        raise


def _tell(turn: Turn, new: RuleSet, changes: Mapping[Path, Value]) -> None:
    parts, settings = turn.game.parts.value, described(turn.game.rules)
    felt = [path for path in changes if not why_idle(new, parts, path)]
    for path in felt or changes:
        one = settings[path]
        told = f"from {one.shown(one.value)} to {one.shown(changes[path])}"
        turn.tell("edit", f"House rule: {one.title}, {told}.")
    for part in sorted({part for path in felt if (part := waits_for(parts, path))}):
        turn.remarks.append(f"It has its effect once house rules for {part} are turned on.")
