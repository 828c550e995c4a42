"""What the trials add up to."""

import math
import statistics
from collections import Counter
from collections.abc import Sequence

from hexmarch.grid import Grid
from hexmarch.plan.answers import Forecast, Route, Spot
from hexmarch.plan.forecast.trials import Trial

PERCENTILES = (10, 25, 50, 75, 90)
_Z = statistics.NormalDist().inv_cdf(0.975)


def forecast_of(
    label: str, route: Route, trials: Sequence[Trial], grid: Grid, deadline: int | None
) -> Forecast:
    size, margins = len(trials), dict[str, float]()
    arrived = sorted((trial for trial in trials if trial.arrived), key=lambda x: x.elapsed)

    def chance(name: str, hits: int) -> float:
        margins[name] = _wilson_margin(hits, size)
        return hits / size

    def mean(name: str, values: Sequence[float]) -> float:
        if len(values) > 1:
            margins[name] = _Z * statistics.stdev(values) / math.sqrt(len(values))
        return statistics.fmean(values)

    ranks = {f"p{share}": math.ceil(size * share / 100) for share in PERCENTILES}
    ranked = {name: arrived[n - 1] if n <= len(arrived) else None for name, n in ranks.items()}
    days = Counter(trial.day for trial in arrived)
    in_time = sum(count for day, count in days.items() if day <= (deadline or 0))
    spots = Counter(hex for trial in trials for hex in dict.fromkeys(trial.lost_in))
    met = [trial.encounters for trial in trials if trial.encounters is not None]
    short = Counter(supply for trial in trials for supply in trial.ran_out or ())
    return Forecast(
        label=label,
        route=route,
        trials=size,
        mean_travel_s=mean("mean_travel_s", [trial.travelled for trial in arrived or trials]),
        p_lost=chance("p_lost", sum(bool(trial.lost_in) for trial in trials)),
        p_unfinished=chance("p_unfinished", size - len(arrived)),
        p_strain=chance("p_strain", sum(trial.strained for trial in trials)),
        deadline=deadline,
        p_deadline=None if deadline is None else chance("p_deadline", in_time),
        arrival_s={name: trial.elapsed if trial else None for name, trial in ranked.items()},
        arrival_day={name: trial.day if trial else None for name, trial in ranked.items()},
        by_day=[(n, days[n] / size) for n in range(min(days, default=1), max(days, default=0) + 1)],
        lost_in=[Spot(grid.name(hex), hex, count / size) for hex, count in spots.most_common()],
        mean_encounters=mean("mean_encounters", met) if met else None,
        p_encounter=chance("p_encounter", sum(map(bool, met))) if met else None,
        p_ran_out=None
        if trials[0].ran_out is None
        else {name: chance(f"p_ran_out.{name}", count) for name, count in short.most_common()},
        margins=margins,
    )


def _wilson_margin(hits: int, size: int) -> float:
    """To the far end of Wilson's interval, which is not empty even when nothing happened."""
    share, prior = hits / size, _Z**2 / size
    centre = (share + prior / 2) / (1 + prior)
    half = _Z * math.sqrt((share * (1 - share) + prior / 4) / size) / (1 + prior)
    return abs(centre - share) + half
