"""Spending time in one place: camping, waiting and activities."""

from hexmarch import limits, words
from hexmarch.errors import InputError
from hexmarch.exact import DAY, Exact
from hexmarch.play.clock import CAMP, camp_length, pass_time
from hexmarch.play.knowledge.sight import look
from hexmarch.play.turn import Turn, at_the_table
from hexmarch.rules import Reason


def checked_span(seconds: Exact) -> Exact:
    if not 0 < seconds <= limits.WAIT_DAYS * DAY:
        raise InputError(f"Give a time above zero, and of at most {limits.WAIT_DAYS} days.")
    return seconds


def camp(turn: Turn, seconds: Exact | None = None) -> None:
    """Until dawn, unless `seconds` are given."""
    length = camp_length(turn.game) if seconds is None else seconds
    _tell_of_camp(turn, length, usual=seconds is None)
    stay(turn, length, CAMP)


@at_the_table
def _tell_of_camp(turn: Turn, length: Exact, *, usual: bool) -> None:
    why = Reason("A camp lasts until dawn, and at least its shortest time", house=True)
    until = words.time_of_day(turn.clock.opened_at + turn.clock.now + length)
    text = f"The party camps for {words.duration(length)}, until {until}."
    turn.announce("camp", text, [why] if usual else [], length)


def stay(turn: Turn, seconds: Exact, activity: str) -> bool:
    """Spend time in one place. False if something cuts it short."""
    passed = pass_time(turn, seconds, activity)
    if passed < seconds:
        what = "The camp" if activity == CAMP else f"The party's time for {activity}"
        turn.announce("halt", f"{what} is cut short after {words.duration(passed)}.")
    look(turn)
    return passed == seconds
