"""Orders that change the rules, from now on. The past stays as it was played."""

from typing import Annotated

import msgspec

from hexmarch import limits, words
from hexmarch.errors import ForbiddenError
from hexmarch.limits import Name
from hexmarch.play.house_rules.changing import (
    AS_LOADED,
    adopt,
    published_rules,
    with_what_is_in_use,
)
from hexmarch.play.order import Order
from hexmarch.play.turn import Turn
from hexmarch.rules import settings
from hexmarch.rules.loading import preset, preset_names, read_rules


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
                AS_LOADED.of(game)[source.name] = source
            adopt(turn, settings.with_settings(game.rules, changes, source.house))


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
        AS_LOADED.of(game).clear()
        turn.tell("edit", f"From now on the rules are {new.title}.")
        adopt(turn, with_what_is_in_use(new, old))
