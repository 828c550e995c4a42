"""The players' side of the server: a door of its own, which leads to nothing of the GM's."""

from hexmarch.web.players.side import PlayerSide

__all__ = ["PlayerSide"]
