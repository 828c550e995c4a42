"""The weather now, and the rolled weather to come."""

from itertools import groupby
from pathlib import Path
from typing import Any

import click

from hexmarch import words
from hexmarch.cli.commands.expedition import example_when_on, report_on
from hexmarch.cli.options import (
    NUMBER,
    example,
    file_argument,
    gives_order,
    json_option,
    opened,
    roll_option,
)
from hexmarch.cli.printing import say, say_json, say_outcome, say_table
from hexmarch.errors import InputError
from hexmarch.exact import Exact
from hexmarch.play.orders.expedition import (
    OverruleWeather,
    RollWeather,
)
from hexmarch.play.orders.time import SetWeather
from hexmarch.rules import Weather
from hexmarch.rules.calendar.spans import read_span


@click.command(
    epilog=example(
        "weather march.hexmarch fog", "weather march.hexmarch ashfall --speed 2/3 --dc 2"
    )
)
@file_argument
@click.argument("name")
@click.option("--speed", type=NUMBER, help="What it multiplies speed by.")
@click.option("--extra-hours", type=NUMBER, help="What it adds to a hex, under a pace by hours.")
@click.option("--dc", type=int, help="What it adds to a navigation DC.")
@click.option("--sight", type=int, help="The most hexes that can be seen.")
@roll_option
@gives_order
def weather(
    name: str, speed: Exact | None, extra_hours: Exact | None, dc: int | None, sight: int | None
) -> SetWeather:
    """Change the weather.

    NAME is clear, rain, fog, storm or blizzard. With any of the numbers, it is weather of your own.
    """
    if (speed, extra_hours, dc, sight) == (None,) * 4:
        return SetWeather(name)
    return SetWeather(
        name, Weather(1 if speed is None else speed, extra_hours or 0, dc or 0, sight)
    )


@click.group(epilog=example_when_on("outlook show march.hexmarch"))
def outlook() -> None:
    """See and overrule the rolled weather that is coming."""


@outlook.command("show", epilog=example_when_on("outlook show march.hexmarch"))
@file_argument
@json_option
def show_outlook(file: Path, as_json: bool) -> None:
    """The next few days."""
    coming = report_on(file, "weather").weather
    if as_json:
        say_json(coming)
    elif coming:
        say(f"{words.sentence(coming.climate)} climate, changing by {coming.changes} (house).")
        spells = (list(spell) for _, spell in groupby(coming.watches, lambda x: x.weather))
        say_table(
            (f"Day {first.day}, {first.time}" if first.ahead else "Now", first.weather)
            for first, *_ in spells
        )


@outlook.command(epilog=example_when_on("outlook roll march.hexmarch --climate cold --by day"))
@file_argument
@click.option("--climate", metavar="NAME", help="temperate, coastal, cold, arid or tropical.")
@click.option("--by", "changes", type=click.Choice(["watch", "day"]), help="How often it changes.")
@gives_order
def roll(**given: Any) -> RollWeather:
    """Roll the coming weather again."""
    return RollWeather(**given)


def _watches(duration: str, each: int) -> int:
    """A Watch is `each` seconds long."""
    seconds = read_span(duration, each).fixed
    if seconds is None:
        raise InputError(f"Give the weather so many Watches, hours or days, and not {duration}.")
    watches, over = divmod(seconds, each)
    if over:
        length = words.duration(each)
        raise InputError(
            f"Weather changes by whole Watches of {length}, and {duration} is not that."
        )
    return int(watches)


@outlook.command(
    "set", epilog=example_when_on("outlook set march.hexmarch storm --after 1d --for 8h")
)
@file_argument
@click.argument("name")
@click.option("--after", default="0h", metavar="DURATION", help="From the start of this Watch.")
@click.option("--for", "lasting", default="1 watch", metavar="DURATION", help="A Watch by default.")
@json_option
def overrule(file: Path, name: str, after: str, lasting: str, as_json: bool) -> None:
    """Overrule the dice."""
    with opened(file) as campaign:
        each = campaign.rules.day.watch_seconds
        order = OverruleWeather(name, _watches(after, each), _watches(lasting, each))
        say_outcome(campaign.order(order), as_json)
