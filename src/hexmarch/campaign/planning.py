"""`campaign.plan`: routes, reach and forecasts. None of them changes the campaign."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, TypedDict, Unpack, cast

from msgspec.structs import replace

from hexmarch import limits
from hexmarch.campaign.catalogue import checked
from hexmarch.campaign.session import Session
from hexmarch.errors import InputError
from hexmarch.grid import HexRef
from hexmarch.plan.answers import Band, Forecast, Rendezvous, Route, WayRound
from hexmarch.plan.course import USUAL_TRIALS, Change
from hexmarch.plan.forecast.choices import comparable
from hexmarch.plan.forecast.job import Job
from hexmarch.plan.forecast.report import forecast_of
from hexmarch.plan.forecast.workers import play_forecasts
from hexmarch.plan.journey import Journey
from hexmarch.plan.lands import Land, View
from hexmarch.plan.reach import reach_of, spans
from hexmarch.plan.rendezvous import rendezvous
from hexmarch.plan.route import route_of
from hexmarch.plan.router import Router
from hexmarch.plan.trips import course_of, view_of
from hexmarch.plan.way_round import trip_past, way_round
from hexmarch.play.game import Game
from hexmarch.play.party import Manner
from hexmarch.play.party.listing import books_as_played
from hexmarch.play.travel.journey import By
from hexmarch.rules.schema import Mode

_NO_PART_IN_A_FORECAST = ("journal", "players' journal", "notes", "labels")


class Options(TypedDict, total=False):
    """How a trip is to be made. They are those of `Journey`; a party that pushes stops at dusk."""

    by: By
    via: Iterable[HexRef]
    avoid: Iterable[HexRef]
    push: bool
    off_road: bool
    careful: bool
    mode: Mode | None


class Planning:
    """Keeps its searches for as long as the map and what the party knows stay the same."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._routers: dict[View, Router] = {}

    def route(self, to: HexRef, *, player: bool = False, **options: Unpack[Options]) -> Route:
        """The best route from where the party really is; for a `player`, by the players' map."""
        return self.preview(_journey(to, options), view="known" if player else "true")

    def preview(self, order: Journey, *, brief: bool = False, view: View | None = None) -> Route:
        """The route that an order would take: if lost, from where the party believes it is."""
        view = view or view_of(order)
        with self._router(view) as router:
            course = course_of(order, router.land)
            flood = router.searcher.long_search(course, router.land.start)
            if not flood:
                return route_of(router, order, brief=brief)
        # Orders go on meanwhile. If one changes the question, the flood is simply not used.
        flood.cost(course.stops[-1])
        with self._router(view) as router:
            return route_of(router, order, brief=brief)

    def prepare(self, order: Journey, radius: int) -> None:
        """Search ahead, so that `preview` answers at once for any goal within `radius`."""
        with self._router(view_of(order)) as router:
            course = course_of(order, router.land)
            flood = router.searcher.last_leg(course, router.land.start, 3 * radius)
        flood.within()

    def way_round(self) -> WayRound:
        """The way that `GoRound` would take, past the hazard that the party stands before."""
        with self._session.reading() as game:
            trip = trip_past(game)
            with self._router(view_of(trip)) as router:
                return way_round(router, trip)[1]

    def meeting(self, party: str) -> Rendezvous:
        """Where and when that party and this one can soonest be in one hex."""
        with self._session.reading() as game:
            return rendezvous(game, game.of_other_party(party))

    def reach(
        self,
        *,
        days: int | None = None,
        watches: int | None = None,
        view: View = "true",
        manner: Manner | None = None,
    ) -> list[Band]:
        """What can be reached on each of so many days, today first, or in so many Watches."""
        with self._router(view) as router:
            within = spans(router.land.game, watches=watches, days=days)
            return reach_of(router, within, manner or Manner())

    def forecast(
        self,
        to: HexRef,
        *,
        trials: int = USUAL_TRIALS,
        deadline: int | None = None,
        job: Job | None = None,
        **options: Unpack[Options],
    ) -> Forecast:
        """Play the trip many times. `deadline` is the last day that counts as in time."""
        return self.compare(to, (), trials=trials, deadline=deadline, job=job, **options)[0]

    def compare(
        self,
        to: HexRef,
        changes: Iterable[Change] | None = None,
        *,
        trials: int = USUAL_TRIALS,
        deadline: int | None = None,
        job: Job | None = None,
        **options: Unpack[Options],
    ) -> list[Forecast]:
        """The forecast as planned, then with each change: by default, all that matter."""
        return self.weigh(_journey(to, options), changes, trials, deadline, job or Job())

    def weigh(
        self,
        order: Journey,
        changes: Iterable[Change] | None,
        trials: int,
        deadline: int | None,
        job: Job,
    ) -> list[Forecast]:
        """`compare`, for an order. It always camps, and goes by the GM's route."""
        if not 1 <= trials <= limits.TRIALS:
            raise InputError(f"A forecast takes from 1 to {limits.TRIALS:,} trials.")
        with self._session.reading():
            for router in self._routers.values():
                router.searcher.make_room()  # For the forecast's own searches.
        shelf = self._session.snapshot(without=_NO_PART_IN_A_FORECAST)
        game = Game(books_as_played(shelf))
        if deadline is not None and deadline < game.clock.day:
            raise InputError(
                f"A deadline is a day of the campaign, and this is day {game.clock.day}."
            )
        plans = comparable(game, replace(order, camp=True, player=False), changes)
        report = partial(forecast_of, grid=game.world.grid, deadline=deadline)
        return play_forecasts(job, shelf, plans, trials, report)

    @contextmanager
    def _router(self, view: View) -> Iterator[Router]:
        with self._session.as_seen(player=view == "shown") as game:
            router = self._routers.get(view)
            if router is None or router.land.game is not game or router.land.stale:
                router = self._routers[view] = Router(Land(game, view))
            router.catch_up()
            yield router


def _journey(to: HexRef, options: Options) -> Journey:
    fields: dict[str, Any] = {**options}
    fields |= {name: tuple(fields[name]) for name in ("via", "avoid") if name in fields}
    return cast("Journey", checked(Journey(to, camp=True, **fields)))
