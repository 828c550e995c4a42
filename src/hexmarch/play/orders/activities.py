"""What the party does with the Watches that it does not trek or rest (B7)."""

from hexmarch import words
from hexmarch.books import to_json
from hexmarch.errors import ForbiddenError
from hexmarch.exact import HOUR, MINUTE, TICK, Exact
from hexmarch.limits import Name, Text
from hexmarch.play.order import Order
from hexmarch.play.supplies.foraging import forage
from hexmarch.play.travel.staying import INTERRUPTED, Stay, stay, stay_of
from hexmarch.play.turn import Turn
from hexmarch.rules import Reason
from hexmarch.rules.calendar.spans import read_span


def _in_ticks_or_marks(seconds: Exact) -> str:
    for unit, name in ((HOUR, "Mark"), (TICK, "Tick")):
        if not seconds % unit:
            return f"{words.count(seconds // unit, name)} ({words.duration(seconds)})"
    return words.duration(seconds)


class Undertake(Order, frozen=True):
    """An activity of the rule set's, for its usual time unless `duration` is given.

    It is not travel, so it uses none of the day's hours. `note` is for the GM's journal alone.
    """

    moves_party = True
    activity: Name
    duration: Name | None = None
    note: Text = ""

    def carry_out(self, turn: Turn) -> None:
        game, rules = turn.game, turn.game.rules
        if not rules.activities:
            raise ForbiddenError(f"The rule set {rules.title!r} names no activities.")
        activity = words.choose(self.activity, rules.activities, "activity")
        resumed = to_json(self) == INTERRUPTED.of(game).value.order
        if activity == "foraging" and self.duration is None and "supplies" in game.parts.value:
            forage(turn)
        else:
            what = f"{activity} {self.duration and read_span(self.duration)}"
            stay(turn, what, lambda: self._begin(turn, activity))
        if self.note.strip() and not resumed:
            turn.tell("activity", self.note.strip())

    def _begin(self, turn: Turn, activity: str) -> Stay:
        rules = turn.game.rules
        usual = rules.activities[activity] * MINUTE
        seconds = usual if self.duration is None else stay_of(turn, self.duration, "How long")
        text = f"{words.sentence(activity)} usually takes {words.duration(usual)}"
        reasons = [] if self.duration else [Reason(text, rules.is_house("activities", activity))]
        news = f"The party spends {_in_ticks_or_marks(seconds)} on {activity}."
        turn.announce("activity", news, reasons, seconds)
        return Stay(activity, seconds)
