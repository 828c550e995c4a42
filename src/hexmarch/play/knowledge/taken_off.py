"""What the GM has taken off the players' map, kept so that she can put it back as it was.

Drawing it afresh from the true land would lose what they had read, and tell them of every edit
made since.
"""

from collections.abc import Callable, Collection

import msgspec

from hexmarch.books import LedgerBook
from hexmarch.grid import Hex
from hexmarch.play.game import Game
from hexmarch.play.knowledge.chart import Amendment, Sighting, amended, knowledge_of


class _Known(msgspec.Struct, frozen=True):
    settled: Sighting | None
    while_lost: Sighting | None


TAKEN_OFF = LedgerBook(
    "taken off",
    Hex,
    dict[str, _Known],
    scope="party",
    holds="For each flag or place that the GM took off a hex, what the party knew just before",
)


def take_off(game: Game, hexes: Collection[Hex], what: str, amend: Amendment) -> None:
    """Amend the players' map, keeping what it showed under the name `what`."""
    knowledge, kept = knowledge_of(game), TAKEN_OFF.of(game)
    for hex in hexes:
        known = _Known(knowledge.settled(hex), knowledge.findings.get(hex))
        if known.settled or known.while_lost:
            kept[hex] = {**(kept.get(hex) or {}), what: known}
    knowledge.correct(hexes, amend)


def keep_also(game: Game, hex: Hex, what: str, *, same_as: str) -> None:
    """Let `what` bring back all that `same_as` would, if that has been taken off."""
    kept = TAKEN_OFF.of(game)
    if same_as in (known := kept.get(hex) or {}):
        kept[hex] = {**known, what: known[same_as]}


def put_back(game: Game, hex: Hex, what: str, restoring: Callable[[Sighting], Amendment]) -> bool:
    """`restoring` is given what the map showed before. False if `what` was never taken off."""
    knowledge, kept = knowledge_of(game), TAKEN_OFF.of(game)
    others = dict(kept.get(hex) or {})
    known = others.pop(what, None)
    if known is None:
        return False
    kept[hex] = others or None
    if known.settled:
        knowledge.hear(hex, restoring(known.settled))
    if known.while_lost:
        redraw = knowledge.correct_finding if game.party.lost else knowledge.hear
        redraw(hex, restoring(known.while_lost))
    return True


def correct_for_good(game: Game, hexes: Collection[Hex], amend: Amendment) -> None:
    """Amend the players' map, and with it all that might be put back."""
    kept = TAKEN_OFF.of(game)
    for hex in hexes:
        corrected = {
            what: _Known(*(x and amended(x, amend) for x in (known.settled, known.while_lost)))
            for what, known in (kept.get(hex) or {}).items()
        }
        kept[hex] = {what: x for what, x in corrected.items() if x.settled or x.while_lost} or None
    knowledge_of(game).correct(hexes, amend)
