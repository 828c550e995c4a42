"""Statistics, conditions and checks added to a campaign's rules, changed, and taken out."""

from collections.abc import Mapping

from msgspec.structs import replace

from hexmarch import words
from hexmarch.errors import FieldError, ForbiddenError, InputError
from hexmarch.play.game import Game
from hexmarch.play.house_rules.changing import adopt
from hexmarch.play.house_rules.source import published_rules, remember_source
from hexmarch.play.turn import Turn
from hexmarch.rules import RuleSet
from hexmarch.rules.declarations import (
    GETTING_LOST,
    Declared,
    Part,
    declared,
    noun,
    summary,
    with_declared,
)
from hexmarch.rules.loading import load_rules
from hexmarch.rules.settings import described


def declare(turn: Turn, part: Part, typed: str, one: Declared, replacing: str | None) -> None:
    """It is new, unless it is `replacing` one, whose name it need not keep."""
    game = turn.game
    known, name = declared(game.rules, part), words.printable(typed).lower()
    old = None if replacing is None else _known(game.rules, part, replacing)
    if not name or "." in name:
        raise InputError(f"A {noun(part)} needs a name, with no full stop in it.", typed=typed)
    if old and old.lower() == name:
        name = old
    elif name in map(str.lower, known):
        raise InputError(f"There is a {noun(part)} called {name!r} already.", typed=typed)
    if known.get(name) == one:
        return
    rules = _with(game, part, {old or name: None, name: one}, gone=old if old != name else None)
    how = "is now" if old else "is added"
    _adopt(turn, rules, f"the {noun(part)} {name!r} {how}: {summary(rules, one)}")


def remove(turn: Turn, part: Part, typed: str) -> None:
    name = _known(turn.game.rules, part, typed)
    rules = _with(turn.game, part, {name: None}, gone=name)
    _adopt(turn, rules, f"the {noun(part)} {name!r} is removed.")


def restore(turn: Turn, part: Part, typed: str) -> None:
    usual = on_offer(turn.game, part)
    if not usual:
        raise ForbiddenError(f"These rules came with no {noun(part)} to put back.")
    name = words.choose(typed, usual, noun(part))
    has_it = name in declared(turn.game.rules, part)
    declare(turn, part, name, usual[name], name if has_it else None)


def on_offer(game: Game, part: Part) -> Mapping[str, Declared]:
    """Those that the rules came with. Rules in which nobody gets lost may borrow the usual way."""
    usual = declared(published_rules(game), part)
    if usual or part != "navigation" or (borrowed := load_rules().navigation) is None:
        return usual
    return {GETTING_LOST: replace(borrowed, statistic=game.rules.outdoor_skill)}


def _known(rules: RuleSet, part: Part, typed: str) -> str:
    return words.choose(typed, sorted(declared(rules, part)), noun(part))


def _with(
    game: Game, part: Part, changes: Mapping[str, Declared | None], gone: str | None
) -> RuleSet:
    try:
        return with_declared(game.rules, part, changes, published_rules(game).house)
    except FieldError as error:
        if gone and not error.field.startswith(part):
            user = described(game.rules).get(tuple(error.field.split(".")))
            where = (user.title if user else error.label).partition(" (")[0]
            raise ForbiddenError(
                f"{words.sentence(gone)} is still used, under {where}. Change that first."
            ) from error
        raise


def _adopt(turn: Turn, rules: RuleSet, told: str) -> None:
    turn.tell("edit", f"House rule: {told}")
    remember_source(turn.game)
    adopt(turn, rules)
