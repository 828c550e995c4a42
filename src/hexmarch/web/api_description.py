"""The OpenAPI description, as JSON alone: Litestar's own pages load scripts from the internet."""

from importlib.metadata import version
from typing import Any

import msgspec
from litestar.openapi import OpenAPIConfig
from litestar.openapi.plugins import JsonRenderPlugin

from hexmarch.campaign.catalogue import any_order
from hexmarch.web.plumbing import AnyRequest

_EXACT = {"type": ["number", "string"], "examples": [3, 4.5, "2/3"]}


class _WithOrders(JsonRenderPlugin):
    """Adds the orders' schemas, which Litestar lacks because the campaign decodes orders."""

    def render(self, request: AnyRequest, openapi_schema: dict[str, Any]) -> bytes:
        (order,), kinds = msgspec.json.schema_components(
            [any_order()],
            schema_hook=lambda _: _EXACT,
            ref_template="#/components/schemas/orders.{name}",
        )
        schemas = openapi_schema["components"]["schemas"]
        schemas |= {f"orders.{name}": kind for name, kind in kinds.items()}
        schemas["OrderSent"]["properties"]["order"] = order
        return super().render(request, openapi_schema)


def api_description() -> OpenAPIConfig:
    return OpenAPIConfig(
        "Hexmarch",
        version("hexmarch"),
        path="/api",
        use_handler_docstrings=True,
        render_plugins=[_WithOrders(path="/openapi.json")],
    )
