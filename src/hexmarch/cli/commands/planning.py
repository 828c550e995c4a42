"""Planning a trip before it is made."""

import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path
from typing import Any

import click

from hexmarch import Campaign, words
from hexmarch.cli.options import TAKES_HEXES, example, file_argument, json_option, opened
from hexmarch.cli.printing import as_builtins, say, say_json, say_table
from hexmarch.cli.trip_options import course_options, manner_options, player_option
from hexmarch.exact import HOUR, Exact
from hexmarch.plan.answers import Forecast, Route
from hexmarch.plan.course import CHANGES, USUAL_TRIALS
from hexmarch.plan.forecast.job import Job
from hexmarch.play.party import Manner
from hexmarch.play.travel.rest import ills_of_the_march

_to = click.argument("to", metavar="HEX")
_push = click.option("--push", is_flag=True, help="Go on past the day's hours, until dusk.")
_BAR = 30
_MOST_BARS = 24


@click.command(
    context_settings=TAKES_HEXES,
    epilog=example("route march.hexmarch 1503", "route march.hexmarch 1503 --by safety --via 1009"),
)
@file_argument
@_to
@course_options
@player_option
@_push
@manner_options
@json_option
def route(file: Path, as_json: bool, **options: Any) -> None:
    """Find the best route to a hex, with its camps and its odds."""
    with opened(file) as campaign:
        found = campaign.plan.route(**options)
    if as_json:
        say_json(found)
        return
    say(_headline(found), bold=True)
    say(click.wrap_text(" ".join(found.path), initial_indent="  ", subsequent_indent="  "))
    halts = [("Camp", camp) for camp in found.camps]
    halts += [("Arrive", found.arrival)] if found.arrival else []
    halts += [("Starved to a halt", found.stalls)] if found.stalls else []
    if len(found.path) > 1:
        say("If nothing goes wrong:")
        say_table((f"Day {halt.day}", halt.time, what, halt.name) for what, halt in halts)
    if found.tires:
        say(found.tires)
    for need in found.carry:
        say(f"Carry {need}.")


def _headline(route: Route) -> str:
    name = "Fastest" if route.by == "time" else "Safest"
    hexes = words.count(len(route.path) - 1, "hex", "hexes")
    risk = f"{_percent(route.p_lost)} chance" if route.p_lost else "no chance"
    return (
        f"{name} route to {route.path[-1]}: {hexes}, {words.hours(route.travel_s)} on the move, "
        f"{risk} of getting lost."
    )


def _percent(chance: Exact | float) -> str:
    """Never rounded to certainty."""
    text = f"{float(chance):.0%}"
    return {"0%": "<1%", "100%": ">99%"}.get(text, text) if 0 < chance < 1 else text


@click.command(epilog=example("reach march.hexmarch --days 2", "reach march.hexmarch --watches 1"))
@file_argument
@click.option("--days", type=int, help="So many days, today first.  [default: 1]")
@click.option("--watches", type=int, help="So many Watches on the move.")
@player_option
@manner_options
@json_option
def reach(
    file: Path, days: int | None, watches: int | None, player: bool, as_json: bool, **manner: Any
) -> None:
    """List the hexes in reach, if nothing goes wrong."""
    with opened(file) as campaign, campaign.reading() as game:
        bands = campaign.plan.reach(
            days=days, watches=watches, view="known" if player else "true", manner=Manner(**manner)
        )
        names = [sorted(map(game.name, band.hexes)) for band in bands]
    if as_json:
        named = zip(as_builtins(bands), names, strict=True)
        say_json({"bands": [band | {"hexes": hexes} for band, hexes in named]})
        return
    for band, hexes in zip(bands, names, strict=True):
        size = words.count(len(hexes), "hex", "hexes")
        say(f"{band.label} ({words.hours(band.travel_s)} on the move): {size}", bold=True)
        say(click.wrap_text(" ".join(hexes), initial_indent="  ", subsequent_indent="  "))


@click.command(
    context_settings=TAKES_HEXES,
    epilog=example(
        "forecast march.hexmarch 1304 --deadline 4",
        "forecast march.hexmarch 1304 --trials 200 --compare push --compare horses",
    ),
)
@file_argument
@_to
@click.option("--trials", type=int, default=USUAL_TRIALS, show_default=True, help="Playings.")
@click.option("--deadline", type=int, metavar="DAY", help="The last day that is in time.")
@click.option(
    "--compare",
    "changes",
    type=click.Choice(["all", *CHANGES]),
    multiple=True,
    help="Show it again with this done differently. Repeatable.",
)
@course_options
@_push
@manner_options
@json_option
def forecast(file: Path, changes: tuple[str, ...], as_json: bool, **options: Any) -> None:
    """Play a trip many times over, and give its odds.

    It changes nothing. The party follows the route, camps when the day runs out, keeps to its
    believed route while lost, takes its bearings wherever it may and then plans anew. If that
    route ends first, it makes for the nearest road, height or place that it knows of. It gives up
    after 30 days or three times the plan, whichever is longer.
    """
    with opened(file) as campaign:
        planned, *others = _played(
            campaign, changes=None if "all" in changes else changes, **options
        )
        ills = ills_of_the_march(campaign.rules)
    if as_json:
        say_json(as_builtins(planned) | {"compared": others})
        return
    say(_headline(planned.route), bold=True)
    say(f"Over {words.count(planned.trials, 'trial')}, with the sampling error at 95%:")
    if others:
        columns = [dict(_figures(one, ills)) for one in (planned, *others)]
        rows = (
            [x.label, *map(c.get, columns[0])]
            for x, c in zip((planned, *others), columns, strict=True)
        )
        say_table([["", *columns[0]], *rows])
        return
    say_table(_figures(planned, ills))
    _say_chart(planned.by_day)
    if spots := [f"{spot.name} ({_percent(spot.share)})" for spot in planned.lost_in[:5]]:
        say(f"Lost parties most often end up in {words.listed(spots)}.")


def _played(campaign: Campaign, **options: Any) -> list[Forecast]:
    """With a progress bar on a terminal, if it takes long enough to want one."""
    job, errors = Job(), sys.stderr
    with ThreadPoolExecutor(1) as thread:
        playing = thread.submit(campaign.plan.compare, job=job, **options)
        try:
            if not wait([playing], timeout=1).done and errors.isatty():
                with click.progressbar(length=job.total, label="Playing", file=errors) as bar:
                    while not wait([playing], timeout=0.2).done:
                        bar.update(job.done - bar.pos)
                    bar.update(job.total - bar.pos)
            return playing.result()
        finally:
            job.cancel()


def _figures(forecast: Forecast, ills: Sequence[str]) -> Iterator[tuple[str, str]]:
    margins = forecast.margins

    def chance(key: str, value: float) -> str:
        return f"{_percent(value)} ± {100 * margins[key]:.1f}"

    days = [forecast.arrival_day[key] for key in ("p50", "p90")]
    for label, day in zip(("Half by", "9 in 10 by"), days, strict=True):
        yield label, f"day {day}" if day else "never"
    if forecast.p_deadline is not None:
        yield f"By day {forecast.deadline}", chance("p_deadline", forecast.p_deadline)
    mean, margin = forecast.mean_travel_s, margins.get("mean_travel_s", 0)
    yield "On the move", f"{mean / HOUR:.1f} ± {margin / HOUR:.1f} h"
    yield "Lost", chance("p_lost", forecast.p_lost)
    yield "Never arrives", chance("p_unfinished", forecast.p_unfinished)
    if ills:
        yield words.sentence(words.listed(ills, "or")), chance("p_strain", forecast.p_strain)
    if forecast.mean_encounters is not None:
        yield (
            "Encounters",
            f"{forecast.mean_encounters:.1f} ± {margins.get('mean_encounters', 0):.1f}",
        )
    for supply, value in (forecast.p_ran_out or {}).items():
        yield f"Out of {supply}", chance(f"p_ran_out.{supply}", value)


def _say_chart(by_day: Sequence[tuple[int, float]]) -> None:
    """Arrivals, with days taken together when there are too many to read."""
    width = -(-len(by_day) // _MOST_BARS) or 1
    groups = [by_day[first : first + width] for first in range(0, len(by_day), width)]
    bars = [(group[0][0], group[-1][0], sum(share for _, share in group)) for group in groups]
    tallest = max((share for _, _, share in bars), default=1)
    say("Arrivals:" if bars else "No trial arrives.")
    say_table(
        (
            f"Day {first}" if first == last else f"Days {first} to {last}",
            _percent(share).rjust(4),
            "#" * round(_BAR * share / tallest),
        )
        for first, last, share in bars
    )
