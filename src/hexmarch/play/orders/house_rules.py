"""Orders that change the rules, from now on. The past stays as it was played."""

from typing import Annotated

import msgspec
from msgspec.structs import replace

from hexmarch import limits, words
from hexmarch.books import Ledger
from hexmarch.errors import ForbiddenError
from hexmarch.limits import Name
from hexmarch.play.clock import ring, set_sun
from hexmarch.play.game import Game
from hexmarch.play.order import Order
from hexmarch.play.sight import look
from hexmarch.play.turn import Turn
from hexmarch.rules import RuleSet, settings
from hexmarch.rules.loading import load_rules, preset, preset_names, read_rules
from hexmarch.rules.schema import GaitPace


def _as_loaded(game: Game) -> Ledger[str, RuleSet]:
    """A GM's own rule set, by its name, from before its first house rule."""
    return game.books.ledger("rules as loaded", str, RuleSet)


def published_rules(game: Game) -> RuleSet:
    """What a setting goes back to: the shipped rule set, or a GM's own as it was loaded."""
    if game.rules.name in preset_names():
        return preset(game.rules.name)
    return _as_loaded(game).get(game.rules.name) or game.rules


class SetRules(Order, frozen=True):
    """`values` gives settings such as `terrain.forest.dc`, each a value, or `None` to go back."""

    values: dict[Name, Name | None]

    def carry_out(self, turn: Turn) -> None:
        game = turn.game
        source = published_rules(game)
        now, usual = settings.settings_of(game.rules), settings.settings_of(source)
        changes = {}
        for name, typed in self.values.items():
            path = settings.path_of(name, now)
            old = now[path]
            new = usual.get(path, old) if typed is None else settings.parse(typed, old)
            if new != old:
                changes[path] = new
                setting = " › ".join(path).replace("_", " ")
                told = f"from {settings.shown(old)} to {settings.shown(new)}"
                turn.tell("edit", f"House rule: {setting}, {told}.")
        if changes:
            if source.name not in preset_names():
                _as_loaded(game)[source.name] = source
            _adopt(turn, settings.with_settings(game.rules, changes, source.house))


class UseRules(Order, frozen=True):
    """Play on under a shipped rule set by `name`, or with `toml` under a file of that name."""

    name: Name
    toml: Annotated[str, msgspec.Meta(max_length=limits.RULES_BYTES)] | None = None

    def carry_out(self, turn: Turn) -> None:
        game, old = turn.game, turn.game.rules
        if game.occupied.value:
            raise ForbiddenError(game.occupied.value)
        if self.toml is None:
            new = preset(words.choose(self.name, preset_names(), "rule set"))
        else:
            new = read_rules(self.toml.encode(), self.name)
        _as_loaded(game).clear()
        turn.tell("edit", f"From now on the rules are {new.title}.")
        _adopt(turn, _with_what_is_in_use(new, old))


def _with_what_is_in_use(new: RuleSet, old: RuleSet) -> RuleSet:
    """Keep the campaign's own terrains, mounts, calendar and tables, unless `new` gives its own."""
    shipped = load_rules().expedition
    kept = {
        part: getattr(old.expedition, part)
        for part in shipped.__struct_fields__
        if getattr(new.expedition, part) == getattr(shipped, part)
    }
    added = (f"terrain.{name}" for name in old.terrain if name not in new.terrain)
    return replace(
        new,
        terrain=old.terrain | new.terrain,
        carriers=old.carriers | new.carriers,
        expedition=replace(new.expedition, **kept),
        house=(*new.house, *added),
    )


def _adopt(turn: Turn, rules: RuleSet) -> None:
    """Put `rules` in force, and bring along whatever rested on the old ones."""
    game, party, clock = turn.game, turn.party, turn.clock
    weather, tiers = game.sky.layers[0][1], game.tiers
    game.rules_cell.value = rules
    if game.tiers != tiers:
        game.world.info.value = replace(game.world.info.value, tier=next(iter(game.tiers), None))
        if party.depth or (party.leg and party.leg.depth):
            party.depth, party.leg = 0, None
    if not isinstance(rules.pace, GaitPace) or party.company.gait not in rules.pace.gaits:
        party.company = replace(party.company, gait=None)
    if clock.weather not in rules.weather:
        clock.typed_weather = weather
    set_sun(game)
    ring(turn)
    look(turn)
