"""A generated region, as the map of a new campaign."""

from typing import Annotated

import msgspec
from litestar import get, post
from litestar.params import JSONBody

from hexmarch import limits
from hexmarch.grid import Layout
from hexmarch.web.drafts import Draft, Drafts, Offer
from hexmarch.web.table import TheTable
from hexmarch.world.generator import CLIMATES, DEFAULT_CLIMATE, generate, starting_town


class Region(msgspec.Struct, forbid_unknown_fields=True):
    columns: int
    rows: int
    seed: Annotated[int, msgspec.Meta(ge=-(2**53), le=2**53)]
    climate: limits.Name = DEFAULT_CLIMATE
    layout: Layout = Layout.FLAT_EVEN


@get("/api/start/climates", sync_to_thread=False)
def list_climates() -> dict[str, str]:
    return {name: climate.blurb for name, climate in CLIMATES.items()}


@post("/api/start/generate", status_code=200, sync_to_thread=True)
def generate_draft(table: TheTable, data: JSONBody[Region]) -> Offer:
    world = generate(**msgspec.structs.asdict(data))
    return table.service(Drafts).keep(Draft(world, starting_town(world)))


routes = [list_climates, generate_draft]
