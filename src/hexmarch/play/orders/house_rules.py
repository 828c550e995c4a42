"""Orders that change the rules, from now on. The past stays as it was played."""

from typing import Annotated

import msgspec

from hexmarch import limits, words
from hexmarch.errors import UnconfirmedError
from hexmarch.limits import Name
from hexmarch.play.house_rules.amending import amend, house_rules
from hexmarch.play.house_rules.declaring import declare, remove, restore
from hexmarch.play.house_rules.reckoning import reckon
from hexmarch.play.house_rules.switching import stated, switch
from hexmarch.play.inventory.moving import say_if_stuck
from hexmarch.play.inventory.reweighing import reweigh
from hexmarch.play.order import Order
from hexmarch.play.parties.waiting import require_free
from hexmarch.play.subjects import require_unoccupied
from hexmarch.play.turn import Turn
from hexmarch.rules.checks import Condition, Routine, Statistic
from hexmarch.rules.declarations import Part
from hexmarch.rules.loading import preset, preset_names, read_rules
from hexmarch.rules.repacing import Reckoning, SpeedFrom


class SetRules(Order, frozen=True):
    """`values` gives settings such as `terrain.forest.dc`, each a value, or `None` to go back."""

    values: dict[Name, Name | None]

    def carry_out(self, turn: Turn) -> None:
        amend(turn, self.values)


class ResetRules(Order, frozen=True):
    """Put every house rule back. Without `force`, it only names them."""

    force: bool = False

    def carry_out(self, turn: Turn) -> None:
        changed = house_rules(turn.game)
        if changed and not self.force:
            raise UnconfirmedError("That would put back", [*map(stated, changed.values())])
        amend(turn, dict.fromkeys(map(".".join, changed)))


class DeclareCheck(Order, frozen=True):
    """Add a check that falls due by itself, or change the one that it is `replacing`."""

    name: Name
    check: Routine
    replacing: Name | None = None

    def carry_out(self, turn: Turn) -> None:
        declare(turn, "checks", self.name, self.check, self.replacing)


class DeclareStatistic(Order, frozen=True):
    """Add a statistic to every sheet, or change the one that it is `replacing`."""

    name: Name
    kind: Statistic = "modifier"
    replacing: Name | None = None

    def carry_out(self, turn: Turn) -> None:
        declare(turn, "statistics", self.name, self.kind, self.replacing)


class DeclareCondition(Order, frozen=True):
    """Add a condition, or change the one that it is `replacing`."""

    name: Name
    condition: Condition
    replacing: Name | None = None

    def carry_out(self, turn: Turn) -> None:
        declare(turn, "conditions", self.name, self.condition, self.replacing)


class RemoveRule(Order, frozen=True):
    """Take out a statistic, a condition or a check. That of `navigation` is `getting lost`."""

    part: Part
    name: Name

    def carry_out(self, turn: Turn) -> None:
        remove(turn, self.part, self.name)


class RestoreRule(Order, frozen=True):
    """Put back, as the rules came with it, one that was removed or changed."""

    part: Part
    name: Name

    def carry_out(self, turn: Turn) -> None:
        restore(turn, self.part, self.name)


def _require_all_free(turn: Turn) -> None:
    require_unoccupied(turn.game)
    for other in turn.game.of_other_parties():
        require_free(other)


class ReckonPace(Order, frozen=True):
    """Reckon the pace in another way. `speed_from` is for miles, points and activities."""

    reckoning: Reckoning
    speed_from: SpeedFrom = "sheet"

    def carry_out(self, turn: Turn) -> None:
        _require_all_free(turn)
        reckon(turn, self.reckoning, self.speed_from)
        _weigh_anew(turn)


class UseRules(Order, frozen=True):
    """Play on under a shipped rule set by `name`, or with `toml` under a file of that name.

    House rules hold under a shipped one. Anything of the GM's that would go needs `force`.
    """

    name: Name
    toml: Annotated[str, msgspec.Meta(max_length=limits.RULES_BYTES)] | None = None
    force: bool = False

    def carry_out(self, turn: Turn) -> None:
        _require_all_free(turn)
        if self.toml is None:
            chosen = preset(words.choose(self.name, preset_names(), "rule set"))
        else:
            chosen = read_rules(self.toml.encode(), self.name)
        switch(turn, chosen, carry_over=self.toml is None, force=self.force)
        _weigh_anew(turn)


def _weigh_anew(turn: Turn) -> None:
    """What was no burden under the old rules may be too much under the new."""
    reweigh(turn)
    for each in turn.for_each_party():
        say_if_stuck(each)
