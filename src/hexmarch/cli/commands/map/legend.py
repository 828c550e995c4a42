"""What the map's own words for terrain mean."""

from pathlib import Path

import click

from hexmarch.cli.options import example, file_argument, json_option, named_values, opened
from hexmarch.cli.printing import say_json, say_table
from hexmarch.play.map.legend import LegendLine
from hexmarch.play.orders.legend import AssignTerrain


@click.command(epilog=example("legend march.hexmarch", "legend march.hexmarch tundra=desert"))
@file_argument
@click.argument("terrains", metavar="[NAME=KIND]...", nargs=-1, callback=named_values)
@json_option
def legend(file: Path, terrains: dict[str, str], as_json: bool) -> None:
    """List the map's terrain names, unassigned first, or say what they play as."""
    with opened(file) as campaign:
        if terrains:
            campaign.order(AssignTerrain(terrains))
        lines = campaign.legend()
    if as_json:
        say_json({"legend": lines})
    else:
        say_legend(lines)


def say_legend(lines: list[LegendLine]) -> None:
    say_table((x.name or "(blank)", f"{x.hexes:,}", x.terrain or "UNASSIGNED") for x in lines)
