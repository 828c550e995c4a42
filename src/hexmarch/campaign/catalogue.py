"""Every order there is, for reading one from JSON."""

from collections.abc import Iterator
from functools import cache, reduce
from importlib import import_module
from operator import or_
from typing import Any

from hexmarch import fields
from hexmarch.errors import ForbiddenError
from hexmarch.play.order import Order
from hexmarch.play.rolls import Waiting
from hexmarch.play.subjects import all_subjects


def _descendants(kind: type[Order]) -> Iterator[type[Order]]:
    for child in kind.__subclasses__():
        yield child
        yield from _descendants(child)


def _own_name(kind: type[Order]) -> str:
    """Empty for Hexmarch's orders, which go by their tags."""
    ours = kind.__module__.startswith("hexmarch.")
    return "" if ours else f"{kind.__module__}.{kind.__qualname__}"


def own_kind(order: Order) -> str:
    return _own_name(type(order))


@cache
def any_order() -> Any:
    """The union of all the orders' types."""
    for subject in all_subjects().values():
        for module in subject.orders:
            import_module(f"hexmarch.play.orders.{module}")
    import_module("hexmarch.plan.journey")
    ours = (kind for kind in _descendants(Order) if not _own_name(kind))
    return reduce(or_, (kind for kind in ours if "carry_out" in vars(kind)))


def decode_order(text: bytes | str, kind: Any = None) -> Order:
    order: Order = fields.read_json(text, kind or any_order())
    return order


def waiting_order(waiting: Waiting) -> Order:
    """The order that has stopped for a question. A program's own is known only to that program."""
    if not waiting.own_kind:
        return decode_order(waiting.order)
    kinds = {_own_name(kind): kind for kind in _descendants(Order)}
    if waiting.own_kind not in kinds:
        raise ForbiddenError("Another program gave that order. Answer it there, or undo it.")
    return decode_order(waiting.order, kinds[waiting.own_kind])


def checked(order: Order) -> Order:
    """Hold an order made in Python to the limits that one read from JSON meets."""
    return decode_order(fields.write_json(order), type(order))
