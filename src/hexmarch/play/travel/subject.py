"""Travel, as the game takes it in."""

from hexmarch.play.subject import Subject
from hexmarch.play.travel import strain
from hexmarch.play.travel.failed_tries import UNTOLD_FAILURE
from hexmarch.play.travel.journey import JOURNEY
from hexmarch.play.travel.players_view import SECTIONS
from hexmarch.play.turn import TurnWatcher


class _Recovering(TurnWatcher):
    def rested(self) -> None:
        strain.recover(self.turn, "rest")

    def idle_day_ended(self) -> None:
        strain.recover(self.turn, "idle day")


SUBJECT = Subject(
    books=(JOURNEY, UNTOLD_FAILURE, strain.NEXT_REST),
    orders=("activities", "time", "travel", "whereabouts"),
    watcher=_Recovering,
    for_players=SECTIONS,
)
