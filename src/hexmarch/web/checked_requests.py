"""Holding a request to its route's types, so that no refusal is in Litestar's words."""

from typing import Annotated, Any

from litestar import Request
from litestar.handlers import BaseRouteHandler
from litestar.params import ParameterKwarg
from litestar.typing import FieldDefinition
from msgspec import Meta

from hexmarch import fields
from hexmarch.errors import InputError
from hexmarch.fields.reading import TOP, missing


class CheckedRequest(Request[Any, Any, Any]):
    async def json(self) -> Any:
        """The body, as the type that the route declares for it."""
        declared = self.route_handler.parsed_fn_signature.parameters.get("data")
        kind = declared.annotation if declared else Any
        return fields.read_json(await self.body(), kind, strict=False)


def address_parts(route: BaseRouteHandler) -> dict[str, tuple[FieldDefinition, ParameterKwarg]]:
    """What a route takes from its path and its query, and within what limits."""
    return {
        name: (declared, limits)
        for name, declared in route.parsed_fn_signature.parameters.items()
        if isinstance(limits := declared.kwarg_definition, ParameterKwarg)
        and name not in route.resolve_dependencies()
    }


def fault_in(request: Request[Any, Any, Any]) -> InputError:
    """Which part of its address made Litestar refuse a request."""
    route = request.route_handler
    for name, (declared, limits) in address_parts(route).items():
        at, kind = TOP.field(route.handler_name, name), _limited(declared, limits)
        given = request.query_params.getall(name, [])
        if name in request.path_params:
            given = [request.path_params[name]]
        if not given and declared.is_required:
            return missing(kind, at)
        several = any(x.is_non_string_sequence for x in (declared, *declared.inner_types))
        try:
            for value in [given] if given and several else given:
                fields.read(value, kind, at, strict=False)
        except InputError as error:
            return error
    return InputError("That request is empty, or lacks something. Reload the page, and try again.")


def _limited(declared: FieldDefinition, limits: ParameterKwarg) -> Any:
    """Its type as msgspec would declare it, which is without `None` where there are limits."""
    meta = Meta(ge=limits.ge, le=limits.le)
    if most := limits.max_items or limits.max_length:
        meta = Meta(max_length=most)
    if meta == Meta():
        return declared.annotation
    return Annotated[
        (declared.inner_types[0] if declared.is_optional else declared).annotation, meta
    ]
