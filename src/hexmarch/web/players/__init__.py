"""The players' side of the server: a separate app, with none of the GM's routes."""

from hexmarch.web.players.side import PlayerSide

__all__ = ["PlayerSide"]
