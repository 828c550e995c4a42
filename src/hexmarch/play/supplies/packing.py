"""How much to carry for a journey."""

from collections.abc import Sequence
from typing import NamedTuple

from hexmarch import words
from hexmarch.play.game import Game
from hexmarch.play.supplies.meals import daily_need
from hexmarch.play.supplies.stores import amount, stores


class Need(NamedTuple):
    name: str
    units: int
    have: int
    slots: int
    text: str


def packing_list(game: Game, evenings: Sequence[tuple[str, bool]]) -> list[Need]:
    """`evenings` gives the terrain of each night out, and whether a river is there."""
    if "supplies" not in game.parts.value:
        return []
    needs = []
    for name, kind in sorted(game.rules.expedition.supplies.kinds.items()):
        units = stretch = 0
        for day, (terrain, river) in enumerate(evenings, game.clock.day):
            need = daily_need(game, kind, terrain, day, at_water=river)
            # Skins are filled at each water, so only the longest dry stretch is carried for.
            stretch = 0 if need is None and kind.free_at == "water" else stretch + (need or 0)
            units = max(units, stretch)
        if units:
            have, slots = stores(game).stock.get(name, 0), -(-units // kind.per_slot)
            verdict = f"{units - have:,} more than it has" if units > have else "it has enough"
            text = f"{amount(name, kind, units)} ({words.count(slots, 'slot')}): {verdict}"
            needs.append(Need(name, units, have, slots, text.replace("it has", "the party has")))
    return needs
