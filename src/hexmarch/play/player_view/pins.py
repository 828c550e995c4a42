"""The players' own pins and pointing, given back to all of them."""

from hexmarch.play.pins import PINS, Pinboard
from hexmarch.play.player_view import Part, Rows

sections = [
    Part("pinning", lambda game: Pinboard(game).open.value),
    Rows("pins", lambda game: Pinboard(game).pins(), books=(PINS, "bearings")),
    Rows("pointers", lambda game: Pinboard(game).pointers()),
]
