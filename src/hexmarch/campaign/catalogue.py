"""Every order there is, for reading one from JSON."""

from collections.abc import Iterator
from functools import cache, reduce
from importlib import import_module
from operator import or_
from typing import Any

import msgspec

from hexmarch.books import decode_hook, to_json
from hexmarch.errors import InputError, located
from hexmarch.play.order import Order
from hexmarch.play.subjects import all_subjects


def _descendants(kind: type[Order]) -> Iterator[type[Order]]:
    for child in kind.__subclasses__():
        if child.__module__.startswith("hexmarch."):
            yield child
            yield from _descendants(child)


@cache
def any_order() -> Any:
    """The union of all the orders' types."""
    for subject in all_subjects().values():
        for module in subject.orders:
            import_module(f"hexmarch.play.orders.{module}")
    import_module("hexmarch.plan.journey")
    return reduce(or_, (kind for kind in _descendants(Order) if "carry_out" in vars(kind)))


def decode_order(text: bytes | str, kind: Any = None) -> Order:
    try:
        order: Order = msgspec.json.decode(text, type=kind or any_order(), dec_hook=decode_hook)
    except msgspec.DecodeError as error:
        fault, path = located(error)
        where = f"For {path.replace('_', ' ')}: " if path else ""
        raise InputError(f"{where}{fault}.") from error
    return order


def checked(order: Order) -> Order:
    """Hold an order made in Python to the limits that one read from JSON meets."""
    try:
        return decode_order(to_json(order), type(order))
    except UnicodeError as error:
        raise InputError("Some of that text is not valid Unicode.") from error
