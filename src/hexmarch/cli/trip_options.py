"""The options that say how a trip is to be made, for travelling it and for planning it."""

from collections.abc import Callable
from typing import Any, TypeVar, get_args

import click

from hexmarch.plan.course import By
from hexmarch.rules.schema import Mode

F = TypeVar("F", bound=Callable[..., Any])


def manner_options(command: F) -> F:
    """`off_road`, `careful` and `mode`."""
    modes = click.Choice(get_args(Mode))
    for option in (
        click.option("--mode", type=modes, help="For the tiers that are timed in rounds."),
        click.option("--careful", is_flag=True, help="Move with care on the exploration tier."),
        click.option("--off-road", is_flag=True, help="Do not follow a road."),
    ):
        command = option(command)
    return command


def course_options(command: F) -> F:
    """`by`, `via` and `avoid`."""
    ways = click.Choice(get_args(By))
    for option in (
        click.option("--avoid", metavar="HEX", multiple=True, help="Keep out of it. Repeatable."),
        click.option("--via", metavar="HEX", multiple=True, help="A waypoint. Repeatable."),
        click.option("--by", type=ways, default="time", help="The fastest route, or the safest."),
    ):
        command = option(command)
    return command


player_option = click.option("--player", is_flag=True, help="Go only by what the party knows.")
