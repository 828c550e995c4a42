"""Knowledge, as the game takes it in."""

from hexmarch.play.knowledge import chart, passing_pins, pins, visits
from hexmarch.play.knowledge.blazes import BLAZES
from hexmarch.play.knowledge.looks import LOOKS_ARE_DATED
from hexmarch.play.knowledge.players_view import SECTIONS
from hexmarch.play.knowledge.sight import look
from hexmarch.play.knowledge.taken_off import TAKEN_OFF
from hexmarch.play.knowledge.warden_marks import WARDEN_MARKS
from hexmarch.play.subject import Subject
from hexmarch.play.turn import Turn, TurnWatcher


class _LookingAround(TurnWatcher):
    def dawned(self) -> None:
        look(self.turn)


def _begin_log(new: Turn) -> None:
    """Or the journal's lines of other parties in this hex would be taken for its own stay."""
    visits.VISITING.of(new.game).value = visits.Visiting(since=len(new.game.journal))
    visits.log_whereabouts(new.game)


def _on_split(_: Turn, new: Turn) -> None:
    _begin_log(new)


SUBJECT = Subject(
    books=(
        *chart.BOOKS,
        LOOKS_ARE_DATED,
        BLAZES,
        TAKEN_OFF,
        WARDEN_MARKS,
        *pins.BOOKS,
        *passing_pins.BOOKS,
        *visits.BOOKS,
    ),
    orders=("revealing",),
    watcher=_LookingAround,
    for_players=SECTIONS,
    inherited=(*chart.BOOKS, TAKEN_OFF),
    on_split=_on_split,
    on_found=_begin_log,
)
