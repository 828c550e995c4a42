"""The encounter under way, and the territory of revealed factions."""

from hexmarch.play.encounter.views import players_view
from hexmarch.play.factions import Factions, revealed_factions, revealed_holders
from hexmarch.play.player_view import Mirrored, Part

sections = [
    Part("encounter", players_view),
    Part("factions", lambda game: revealed_factions(game) or None),
    Mirrored(
        "territory",
        lambda game: Factions(game).territory,
        lambda game, hex, _: revealed_holders(game, hex) or None,
        books=("factions",),
    ),
]
