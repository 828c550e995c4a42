"""The options that say how a trip is to be made, for travelling it and for planning it."""

from typing import get_args

import click

from hexmarch.cli.options import MODE, stacked
from hexmarch.play.travel.journey import By

push_option = click.option("--push", is_flag=True, help="Go on past the day's hours.")
careful_option = click.option(
    "--careful", is_flag=True, help="Move with care on the exploration tier."
)
manner_options = stacked(
    click.option("--off-road", is_flag=True, help="Do not follow a road."),
    careful_option,
    click.option("--mode", type=MODE, help="For the tiers that are timed in rounds."),
)
course_options = stacked(
    click.option(
        "--by",
        type=click.Choice(get_args(By)),
        default="time",
        help="The fastest route, or the safest.",
    ),
    click.option("--via", metavar="HEX", multiple=True, help="A waypoint. Repeatable."),
    click.option("--avoid", metavar="HEX", multiple=True, help="Keep out of it. Repeatable."),
)
player_option = click.option("--player", is_flag=True, help="Go only by what the party knows.")
