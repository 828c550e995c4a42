"""Routes, reach and forecasts for the GM. None of them changes the campaign."""

import asyncio
from typing import Annotated

import msgspec
from litestar import get, post
from litestar.params import FromQuery, JSONBody

from hexmarch import limits
from hexmarch.plan.answers import Band, Forecast, Route, WayRound
from hexmarch.plan.course import USUAL_TRIALS, Change
from hexmarch.plan.forecast.job import Job
from hexmarch.plan.journey import Journey
from hexmarch.plan.lands import View
from hexmarch.play.party import Manner
from hexmarch.rules.schema import Mode
from hexmarch.web.plumbing import AnyRequest
from hexmarch.web.table import OpenCampaign, Table, TheTable


class RouteAsked(msgspec.Struct, forbid_unknown_fields=True):
    order: Journey
    brief: bool = False


class SearchAsked(msgspec.Struct, forbid_unknown_fields=True):
    order: Journey
    radius: Annotated[int, msgspec.Meta(ge=1, le=limits.HEX_NUMBER)]


class ForecastAsked(msgspec.Struct, forbid_unknown_fields=True):
    order: Journey
    trials: int = USUAL_TRIALS
    deadline: int | None = None
    changes: tuple[Change, ...] | None = ()
    """`null` compares every change of plan that could make a difference."""


class Forecasting:
    """The one forecast that a server plays at a time."""

    def __init__(self, _: Table) -> None:
        self.job = Job()


@post("/api/plan/route", status_code=200, sync_to_thread=True)
def route(campaign: OpenCampaign, data: JSONBody[RouteAsked]) -> Route:
    """The route that a journey would take."""
    return campaign.plan.preview(data.order, brief=data.brief)


@post("/api/plan/prepare", status_code=204, sync_to_thread=True)
def prepare(campaign: OpenCampaign, data: JSONBody[SearchAsked]) -> None:
    """Search ahead, so that routes to the hexes on screen come at once."""
    campaign.plan.prepare(data.order, data.radius)


@get("/api/plan/way-round", sync_to_thread=True)
def way_round(campaign: OpenCampaign) -> WayRound:
    """The way round the hazard that the party stands before."""
    return campaign.plan.way_round()


@get("/api/plan/reach", sync_to_thread=True)
def reach(
    campaign: OpenCampaign,
    days: FromQuery[int | None] = None,
    watches: FromQuery[int | None] = None,
    player: FromQuery[bool] = False,
    off_road: FromQuery[bool] = False,
    careful: FromQuery[bool] = False,
    mode: FromQuery[Mode | None] = None,
) -> list[Band]:
    manner = Manner(off_road=off_road, careful=careful, mode=mode)
    view: View = "known" if player else "true"
    return campaign.plan.reach(days=days, watches=watches, view=view, manner=manner)


@post("/api/plan/forecast", status_code=200)
async def forecast(
    request: AnyRequest, table: TheTable, campaign: OpenCampaign, data: JSONBody[ForecastAsked]
) -> list[Forecast]:
    """As planned, then with each change. It cancels any forecast that is still playing."""
    forecasting = table.service(Forecasting)
    forecasting.job.cancel()
    job = forecasting.job = Job(aside=True)

    async def cancel_on_closing() -> None:
        async for _ in table.changes():
            pass
        job.cancel()

    async def cancel_on_leaving() -> None:
        """A page that is closed or reloaded has no Cancel button left."""
        while (await request.receive())["type"] != "http.disconnect":
            pass
        job.cancel()

    def play() -> list[Forecast]:
        return campaign.plan.weigh(data.order, data.changes, data.trials, data.deadline, job)

    watches = [asyncio.create_task(one()) for one in (cancel_on_closing, cancel_on_leaving)]
    try:
        return await asyncio.to_thread(play)
    finally:
        for watch in watches:
            watch.cancel()
        job.cancel()


@get("/api/plan/forecast/progress", sync_to_thread=False)
def progress(table: TheTable) -> float:
    """From 0 to 1."""
    job = table.service(Forecasting).job
    return job.done / job.total


@get("/api/plan/forecast/rough", sync_to_thread=False)
def rough(table: TheTable) -> list[Forecast]:
    """What the forecast that is playing comes to so far. Empty until its first trials are in."""
    job = table.service(Forecasting).job
    return [] if job.cancelled else job.rough


@post("/api/plan/forecast/cancel", status_code=204, sync_to_thread=False)
def cancel(table: TheTable) -> None:
    table.service(Forecasting).job.cancel()


routes = [route, way_round, prepare, reach, forecast, progress, rough, cancel]
