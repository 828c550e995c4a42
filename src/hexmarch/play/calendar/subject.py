"""The calendar, as the game takes it in. Its months are among the rules."""

from hexmarch.play.clock import set_sun
from hexmarch.play.subject import Subject
from hexmarch.play.turn import TurnWatcher


class _Seasons(TurnWatcher):
    def start(self) -> None:
        set_sun(self.game)

    def stop(self) -> None:
        set_sun(self.game)


SUBJECT = Subject(watcher=_Seasons)
