"""Factions, as the game takes them in."""

from hexmarch.play.factions.territory import (
    FACTIONS,
    TERRITORY,
    revealed_factions,
    revealed_holders,
)
from hexmarch.play.subject import Mirrored, Subject, Value

SUBJECT = Subject(
    books=(FACTIONS, TERRITORY),
    orders=("factions",),
    for_players=(
        Value("factions", lambda game: revealed_factions(game) or None),
        Mirrored(
            "territory",
            TERRITORY.of,
            lambda game, hex, _: revealed_holders(game, hex) or None,
            books=(FACTIONS,),
        ),
    ),
)
