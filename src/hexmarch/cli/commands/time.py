"""The clock and the sky."""

import click

from hexmarch.cli.shared import NUMBER, example, file_argument, gives_order, roll_option
from hexmarch.exact import Exact
from hexmarch.play.orders.time import Camp, SetWeather, Wait
from hexmarch.rules import Weather


@click.command(epilog=example("camp march.hexmarch", "camp march.hexmarch --hours 4"))
@file_argument
@click.option("--hours", type=NUMBER, help="In place of until dawn.")
@roll_option
@gives_order
def camp(hours: Exact | None) -> Camp:
    """Camp until dawn, and for at least 8 hours."""
    return Camp(hours)


@click.command(epilog=example("wait march.hexmarch 45m", "wait march.hexmarch 1 watch"))
@file_argument
@click.argument("duration", nargs=-1, required=True)
@roll_option
@gives_order
def wait(duration: tuple[str, ...]) -> Wait:
    """Let time pass: 45m, 2h, 3 ticks, 1 watch or 2 days."""
    return Wait(" ".join(duration))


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
