"""The players' link, as the game takes it in."""

from hexmarch.books import CellBook
from hexmarch.play.subject import Subject

TOKEN = CellBook(
    "players' token",
    str,
    str,
    scope="aside",
    holds="The secret in the players' link. It is never dumped.",
)

SUBJECT = Subject(books=(TOKEN,))
