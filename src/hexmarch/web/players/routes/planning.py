"""The players' own planning, which rests on their map alone."""

from typing import Annotated

from litestar import get
from litestar.params import Parameter

from hexmarch.campaign import Campaign
from hexmarch.plan.answers import Band, Route
from hexmarch.plan.course import By
from hexmarch.plan.journey import Journey

_MOST_STOPS = 8
_MOST_AVOIDED = 200
_MOST_DAYS = 14
Span = Annotated[int | None, Parameter(le=_MOST_DAYS)]


@get("/play/route", sync_to_thread=True)
def route(
    campaign: Campaign,
    to: str,
    by: By = "time",
    via: Annotated[list[str] | None, Parameter(max_items=_MOST_STOPS)] = None,
    avoid: Annotated[list[str] | None, Parameter(max_items=_MOST_AVOIDED)] = None,
) -> Route:
    order = Journey(to, by=by, via=tuple(via or ()), avoid=tuple(avoid or ()))
    return campaign.plan.preview(order, view="shown")


@get("/play/reach", sync_to_thread=True)
def reach(campaign: Campaign, days: Span = None, watches: Span = None) -> list[Band]:
    return campaign.plan.reach(days=days, watches=watches, view="shown")


routes = [route, reach]
