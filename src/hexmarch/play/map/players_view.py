"""Whether the players' map is a picture. The pixels go by a route of their own."""

import msgspec

from hexmarch.play.game import Game
from hexmarch.world.picture import Pictures


class SharedPicture(msgspec.Struct, frozen=True):
    edition: str


def shared_picture(game: Game) -> SharedPicture | None:
    edition = Pictures(game.world).edition_for_players()
    return SharedPicture(edition) if edition else None
