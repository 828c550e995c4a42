"""Write the browser's TypeScript declarations from the server's own types.

Run it after changing an order, a feed, a route, or a type that one of them uses.
"""

import asyncio
import json
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from numbers import Rational
from pathlib import Path
from typing import Any, get_args, get_type_hints

from litestar import Litestar, Response
from litestar.handlers import HTTPRouteHandler
from litestar.routes import HTTPRoute
from msgspec import inspect as shapes

from hexmarch import web
from hexmarch.campaign.catalogue import any_order
from hexmarch.feeds import Copied, Feed, Mirrored, Rows, Value
from hexmarch.formats.atlas.contents import Atlas
from hexmarch.play.seats.views import SeatView
from hexmarch.play.subjects import players_sections
from hexmarch.web.gm import gm_app
from hexmarch.web.gm_api import FEEDS
from hexmarch.web.orders import OrderSent
from hexmarch.web.players.side import player_app
from hexmarch.web.table import Table

FILE = Path(web.__file__).with_name("static") / "server.d.ts"
OPENING = """\
// Written by scripts/browser_types.py from the server's own types. Do not edit it.
//
// `Server` is what the server sends, and `Given` is what it takes. Durations are seconds.
"""

_NUMBERS = (shapes.IntType, shapes.FloatType)
_TEXTS = (shapes.StrType, shapes.BytesType, shapes.DateTimeType, shapes.DateType)
_RECORDS = (shapes.StructType, shapes.DataclassType, shapes.TypedDictType)
_NAMED = (*_RECORDS, shapes.NamedTupleType)


class Namespace:
    """The named types that travel one way. What is `given` to the server may leave out defaults."""

    def __init__(self, name: str, *, given: bool) -> None:
        self.name, self._given = name, given
        self._bodies: dict[Any, str] = {}

    def type_of(self, annotation: object) -> str:
        return self._written(shapes.type_info(annotation))

    def _written(self, shape: shapes.Type) -> str:
        readonly = "readonly " if self._given else ""
        match shape:
            case shapes.Metadata():
                return self._written(shape.type)
            case shapes.UnionType():
                return " | ".join(dict.fromkeys(map(self._written, shape.types)))
            case shapes.LiteralType():
                return " | ".join(sorted(map(json.dumps, shape.values)))
            case shapes.EnumType():
                return " | ".join(json.dumps(member.value) for member in shape.cls)
            case shapes.CollectionType():
                return f"{readonly.title().strip()}Array<{self._written(shape.item_type)}>"
            case shapes.TupleType():
                return f"{readonly}[{', '.join(map(self._written, shape.item_types))}]"
            case shapes.DictType():
                return f"Record<string, {self._written(shape.value_type)}>"
            case _ if isinstance(shape, _NAMED):
                return self._named(shape)
        return self._simple(shape)

    def _simple(self, shape: shapes.Type) -> str:
        if isinstance(shape, shapes.CustomType) and shape.cls is Rational:
            return "number | string" if self._given else "number"
        for kinds, name in (
            (_NUMBERS, "number"),
            (_TEXTS, "string"),
            (shapes.BoolType, "boolean"),
            (shapes.NoneType, "null"),
            (shapes.AnyType, "unknown"),
        ):
            if isinstance(shape, kinds):
                return name
        raise TypeError(f"{shape} has no TypeScript type. Describe it with a msgspec.Struct.")

    def _named(self, shape: Any) -> str:
        if shape.cls not in self._bodies:
            self._bodies[shape.cls] = ""  # A type may hold others of its own kind.
            is_array = isinstance(shape, shapes.NamedTupleType) or getattr(shape, "array_like", 0)
            self._bodies[shape.cls] = self._array(shape) if is_array else self._object(shape)
        return self._stand_in(shape.cls)

    def _stand_in(self, kind: Any) -> str:
        """Names are settled last, once it is known which of them are shared."""
        return f"<{self.name} {kind.__module__}.{kind.__qualname__}>"

    def _fields(self, shape: Any) -> Iterator[str]:
        leaves_out = self._given or not isinstance(shape, shapes.NamedTupleType)
        if isinstance(shape, shapes.StructType) and not self._given:
            leaves_out = shape.cls.__struct_config__.omit_defaults
        for field in shape.fields:
            # The campaign reads an order, and not the route, which so takes any object.
            is_order = shape.cls is OrderSent and field.name == "order"
            written = "Given.Order" if is_order else self._written(field.type)
            optional = "?" if leaves_out and not field.required else ""
            if optional and not self._given and field.default is None:
                written = written.removesuffix(" | null")
            yield f"{field.encode_name}{optional}: {written}"

    def _array(self, shape: Any) -> str:
        return f"{'readonly ' if self._given else ''}[{', '.join(self._fields(shape))}]"

    def _object(self, shape: Any) -> str:
        tag = getattr(shape, "tag", None)
        return _block([*([f'{shape.tag_field}: "{tag}"'] if tag else []), *self._fields(shape)])

    def names(self) -> dict[Any, str]:
        """A name that several types share is led by as much of its module as tells them apart."""
        names = {kind: kind.__name__.lstrip("_") for kind in self._bodies}
        folders = {kind: kind.__module__.split(".") for kind in self._bodies}
        while shared := {name for name, uses in Counter(names.values()).items() if uses > 1}:
            for kind in [kind for kind, name in names.items() if name in shared]:
                names[kind] = folders[kind].pop().title().replace("_", "") + names[kind]
        return names

    def declared(self, tables: dict[str, str]) -> str:
        named = {name: self._bodies[kind] for kind, name in self.names().items()}
        if clashes := named.keys() & tables.keys():
            raise TypeError(f"Rename {clashes}: the declarations use that name themselves.")
        types = [*tables.items(), *sorted(named.items())]
        lines = "".join(f"  type {name} = {body};\n" for name, body in types)
        return f"declare namespace {self.name} {{\n{lines}}}\n"

    def with_names(self, text: str) -> str:
        for kind, name in self.names().items():
            text = text.replace(self._stand_in(kind), f"{self.name}.{name}")
        return text


def _block(fields: Iterable[str]) -> str:
    return "{\n" + "".join(f"    {field};\n" for field in fields) + "  }"


def _table(types: dict[str, str]) -> str:
    return _block(f'"{name}": {written}' for name, written in sorted(types.items()))


def _returned(name: str, function: Callable[..., object]) -> Any:
    if returned := get_type_hints(function).get("return"):
        return returned
    raise TypeError(f"The feed {name!r} must be built by a function that has a return type.")


def _feeds(screen: str, feeds: Iterable[Feed[Any]], server: Namespace) -> dict[str, str]:
    values, rows = {}, dict[str, tuple[Any, ...]]()
    for feed in feeds:
        match feed:
            case Value():
                values[feed.name] = server.type_of(_returned(feed.name, feed.build))
            case Rows():
                rows[feed.name] = get_args(_returned(feed.name, feed.build))
            case Mirrored():
                rows[feed.name] = feed.book.key_type, _returned(feed.name, feed.show)
            case Copied():
                shown = _returned(feed.name, feed.show) if feed.show else feed.book.value_type
                rows[feed.name] = feed.book.key_type, shown
    pairs = {
        name: f"[{server.type_of(key)}, {server.type_of(row).removesuffix(' | null')}]"
        for name, (key, row) in rows.items()
    }
    return {f"{screen}Values": _table(values), f"{screen}Rows": _table(pairs)}


async def _apps() -> list[Litestar]:
    table = Table(0)
    return [gm_app(table), player_app(table)]


def _handlers() -> Iterator[tuple[str, HTTPRouteHandler]]:
    """Each path that a script may call. One with a choice in it is listed for every choice."""
    for route in (route for app in asyncio.run(_apps()) for route in app.routes):
        if isinstance(route, HTTPRoute) and route.path.startswith(("/api/", "/play/")):
            for handler in route.route_handlers:
                if handler.include_in_schema is False:
                    continue
                paths = [route.path_format]
                for name in route.path_parameters:
                    choices = get_args(handler.parsed_fn_signature.parameters[name].annotation)
                    paths = [path.replace(f"{{{name}}}", x) for path in paths for x in choices]
                yield from ((path, handler) for path in paths)


def _query(called: Any, handler: HTTPRouteHandler, given: Namespace) -> Iterator[str]:
    """The parameters that a handler, or something that it depends on, reads from the address."""
    provided = handler.resolve_dependencies()
    for name, parameter in called.parsed_fn_signature.parameters.items():
        if name in provided:
            yield from _query(provided[name], handler, given)
        elif name not in ("data", "request") and not any(f"{{{name}:" in x for x in handler.paths):
            optional = "?" if parameter.has_default else ""
            yield f"{name}{optional}: {given.type_of(parameter.annotation)}"


def _routes(server: Namespace, given: Namespace) -> dict[str, str]:
    tables: dict[str, dict[str, str]] = {"GET": {}, "POST": {}}
    for path, handler in _handlers():
        signature = handler.parsed_fn_signature
        body, answer = signature.parameters.get("data"), signature.return_type
        query = "; ".join(_query(handler, handler, given))
        is_file = answer.is_subclass_of(Response)
        sides = {
            "query": f"{{ {query} }}" if query else "undefined",
            "body": given.type_of(body.annotation) if body else "undefined",
            "answer": "Blob" if is_file else server.type_of(answer.annotation),
        }
        for method in handler.http_methods & tables.keys():
            tables[method][path] = f"{{ {'; '.join(f'{x}: {y}' for x, y in sides.items())} }}"
    return {"Gets": _table(tables["GET"]), "Posts": _table(tables["POST"])}


def declarations() -> str:
    server, given = Namespace("Server", given=False), Namespace("Given", given=True)
    kinds = get_args(any_order())
    orders = {kind.__struct_config__.tag: given.type_of(kind) for kind in kinds}
    sent = _feeds("Gm", FEEDS, server) | _feeds("Player", players_sections(), server)
    sent |= _routes(server, given)
    server.type_of(Atlas)  # No route sends it: it is written into a page.
    server.type_of(SeatView)  # Nor this, which comes with the players' feeds.
    taken = {"Orders": _table(orders), "Order": "Orders[keyof Orders]"}
    text = "\n".join([OPENING, server.declared(sent), given.declared(taken)])
    return given.with_names(server.with_names(text))


if __name__ == "__main__":
    FILE.write_text(declarations(), "utf-8", newline="\n")
