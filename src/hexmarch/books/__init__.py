"""Everything that a campaign remembers, as rows that load lazily and know when they changed.

Rules read and write `Ledger`s and `Cell`s as plain values. What an order changed then falls out as
a list of `Change`s, so saving, undo, live updates and export are each written once, for all state.
"""

from hexmarch.books.cells import Cell
from hexmarch.books.declaring import (
    ASIDE,
    PARTY_SCOPES,
    Book,
    Books,
    CellBook,
    HasBooks,
    LedgerBook,
    Scope,
    bare_name,
)
from hexmarch.books.ledgers import Ledger
from hexmarch.books.shelves import Change, Index, MemoryShelf, Shelf, joined
from hexmarch.books.texts import decode_hook, encode_hook, from_json, to_json

__all__ = [
    "ASIDE",
    "PARTY_SCOPES",
    "Book",
    "Books",
    "Cell",
    "CellBook",
    "Change",
    "HasBooks",
    "Index",
    "Ledger",
    "LedgerBook",
    "MemoryShelf",
    "Scope",
    "Shelf",
    "bare_name",
    "decode_hook",
    "encode_hook",
    "from_json",
    "joined",
    "to_json",
]
