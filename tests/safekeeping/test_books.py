"""Each book is declared once, and checking, loading and the manual follow from that."""

import json
import pkgutil
from importlib import import_module

import pytest

import hexmarch
from hexmarch import CampaignFileError
from hexmarch.books import CellBook, LedgerBook
from hexmarch.campaign.safekeeping import from_json
from hexmarch.play.orders.supplies import SetSupplies
from hexmarch.play.subjects import all_books
from hexmarch.subjects import PARTS
from scripts import book_reference

PLAYED = [book for book in all_books() if book.scope != "aside"]


@pytest.fixture
def dump(begin):
    campaign = begin("pp", parts=PARTS)
    campaign.order(SetSupplies({"food": 3}))
    return json.loads(campaign.safekeeping.to_json())


def load(dump, folder):
    (folder / "dump.json").write_text(json.dumps(dump))
    from_json(folder / "dump.json", folder / "loaded")


def forge(dump, book, key, *values):
    """Have the latest order write the last of these, and each order before it the one before."""
    for order in dump["orders"]:
        order["changes"] = [change for change in order["changes"] if change[:2] != [book, key]]
    before = None
    for order, value in zip(dump["orders"][-len(values) :], values, strict=True):
        order["changes"].append([book, key, before, value])
        before = value
    dump["rows"] = [row for row in dump["rows"] if row[:2] != [book, key]] + [[book, key, before]]


def saved(dump, book):
    return next(value for name, _, value in dump["rows"] if name == book)


def test_every_book_that_is_declared_belongs_to_one_subject():
    modules = pkgutil.walk_packages(hexmarch.__path__, "hexmarch.")
    homes = (import_module(one.name) for one in modules if not one.name.endswith("__main__"))
    values = (value for home in homes for value in vars(home).values())
    assert {x for x in values if isinstance(x, CellBook | LedgerBook)} <= set(all_books())
    names = [book.name for book in all_books()]
    assert len(names) == len(set(names))


def test_the_manuals_table_of_books_is_current():
    assert book_reference.PAGE.read_text("utf-8") == book_reference.reference(), (
        "Run `python -m scripts.book_reference`."
    )


@pytest.mark.parametrize("book", PLAYED, ids=lambda book: book.name)
def test_nonsense_in_any_book_is_refused_on_loading(dump, tmp_path, book):
    forge(dump, book.name, 0.5 if isinstance(book, LedgerBook) else None, 0.5)
    with pytest.raises(CampaignFileError, match="damaged"):
        load(dump, tmp_path)


@pytest.mark.parametrize("book", ["supplies", "outlook", "encounter checks"])
def test_nonsense_that_undo_would_bring_back_is_refused_on_loading(dump, tmp_path, book):
    forge(dump, book, None, "nonsense", saved(dump, book))
    with pytest.raises(CampaignFileError, match=f"history of its {book}"):
        load(dump, tmp_path)


@pytest.mark.parametrize(
    ("book", "fields"),
    [
        ("supplies", {"stock": {"food": -4}}),
        ("outlook", {"watches": []}),
        ("encounter checks", {"waiting": True}),
    ],
)
def test_nonsense_of_the_right_type_is_refused_on_loading(dump, tmp_path, book, fields):
    forge(dump, book, None, saved(dump, book) | fields)
    with pytest.raises(CampaignFileError, match="makes no sense"):
        load(dump, tmp_path)


def test_a_dump_that_is_forged_with_sense_loads(dump, tmp_path):
    forge(dump, "supplies", None, saved(dump, "supplies"), saved(dump, "supplies") | {"stock": {}})
    load(dump, tmp_path)
    assert (tmp_path / "loaded").exists()
