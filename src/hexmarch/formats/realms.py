"""A map's states, as the factions of the campaign that will be made from it."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from hexmarch import limits
from hexmarch.formats.draft import Draft
from hexmarch.formats.remarks import quoted
from hexmarch.grid import Hex
from hexmarch.play.factions.territory import Faction, Factions
from hexmarch.play.game import Game
from hexmarch.words import count, free_name, shortened

_GREY = "#777777"


class Realm(NamedTuple):
    name: str
    colour: str | None
    notes: str
    hexes: list[Hex]


def add_factions(realms: Sequence[Realm], draft: Draft) -> None:
    """They begin secret, since revealing one shows the players all of its territory."""
    factions = Factions(Game(draft.world.books))
    names: list[str] = []
    for number, realm in enumerate(realms[: limits.FACTIONS], 1):
        names.append(free_name(shortened(realm.name, limits.NAME_LENGTH - 4), names))
        colour = re.fullmatch(r"#[0-9a-fA-F]{6}", realm.colour or "")
        notes = shortened(realm.notes, limits.TEXT_LENGTH)
        if notes != realm.notes:
            draft.remarks.add("Cut short the notes on", quoted(realm.name))
        factions.roll[number] = Faction(names[-1], colour[0] if colour else _GREY, notes=notes)
        for hex in realm.hexes:
            factions.territory[hex] = (number,)
    if names:
        made = count(len(names), "state into a faction", "states into factions")
        draft.remarks.add(f"Made {made}, with territory. Each is secret until you reveal it")
    for realm in realms[limits.FACTIONS :]:
        most = f"A campaign can have {limits.FACTIONS} factions, so there was no room for"
        draft.remarks.add(most, quoted(realm.name))
