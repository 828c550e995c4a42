"""Write docs/books.md from the books' own declarations."""

from pathlib import Path

from msgspec import inspect

from hexmarch.books import Book, LedgerBook
from hexmarch.books.split import SplitBook
from hexmarch.grid import Hex
from hexmarch.play.subjects import all_subjects

PAGE = Path(__file__).parents[1] / "docs" / "books.md"
OPENING = """\
# The books of a campaign

<!-- Written by scripts/book_reference.py. Change the declarations, not this page. -->

All that a campaign remembers is rows in these books, which is how its
[JSON](campaign-files.md#json) gives it. A book is the world's, a party's, or aside: undo and a held
screen pass by what is aside. A program's own order may open further books.
A later party's books bear its number, as in `party 4711: chart`.

| Subject | Book | Whose | Keyed by | Holds |
|---|---|---|---|---|
"""


def keyed_by(book: Book) -> str:
    if isinstance(book, SplitBook):
        return "path"
    if not isinstance(book, LedgerBook):
        return ""
    kinds = {inspect.IntType: "number", inspect.StrType: "name"}
    return (
        "hex" if book.key_type is Hex else kinds.get(type(inspect.type_info(book.key_type)), "list")
    )


def reference() -> str:
    return OPENING + "".join(
        f"| {name.replace('_', ' ')} | `{book.name}` | {book.scope} "
        f"| {keyed_by(book)} | {book.holds} |\n"
        for name, subject in all_subjects().items()
        for book in subject.books
    )


if __name__ == "__main__":
    PAGE.write_text(reference(), "utf-8")
