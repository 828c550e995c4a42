"""Every order there is, for reading one from JSON."""

from collections.abc import Iterator
from functools import cache, reduce
from importlib import import_module
from operator import or_
from typing import Any

from hexmarch import fields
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
    order: Order = fields.read_json(text, kind or any_order())
    return order


def checked(order: Order) -> Order:
    """Hold an order made in Python to the limits that one read from JSON meets."""
    return decode_order(fields.write_json(order), type(order))
