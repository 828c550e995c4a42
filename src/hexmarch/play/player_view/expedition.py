"""The date, the moons and the party's own supplies. Never what is coming."""

from hexmarch.play.expedition.report import PlayersReport, players_report
from hexmarch.play.game import Game
from hexmarch.play.player_view import Part


def _expedition(game: Game) -> PlayersReport | None:
    report = players_report(game)
    return report if report.calendar or report.supplies is not None else None


sections = [Part("expedition", _expedition)]
