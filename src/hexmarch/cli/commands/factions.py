"""Factions and their territory."""

from pathlib import Path
from typing import Any

import click

from hexmarch import words
from hexmarch.cli.options import (
    TAKES_HEXES,
    example,
    file_argument,
    gives_order,
    hexes_argument,
    json_option,
    opened,
)
from hexmarch.cli.printing import say_json, say_table
from hexmarch.play.orders.factions import AddFaction, ClaimTerritory, EditFaction, RemoveFaction

_ADD = "faction add march.hexmarch Reavers"
_colour = click.option("--colour", metavar="#RRGGBB", help="Its colour on the map.")


@click.group(epilog=example(_ADD, "faction claim march.hexmarch Reavers 0203 0204"))
def faction() -> None:
    """Name factions and give them territory. Each is secret until it is revealed."""


@faction.command("list", epilog=example("faction list march.hexmarch"))
@file_argument
@json_option
def list_factions(file: Path, as_json: bool) -> None:
    """Every faction, and what it holds."""
    with opened(file) as campaign:
        factions = campaign.map.factions()
    if as_json:
        say_json({"factions": factions})
        return
    rows = [
        (x.name, "revealed" if x.revealed else "secret", words.count(len(x.hexes), "hex", "hexes"))
        for x in factions
    ]
    say_table(
        rows or [("There are no factions. Make one with `hexmarch faction add`.",)], indent=""
    )


@faction.command(epilog=example(f'{_ADD} --colour "#b3372b"'))
@file_argument
@click.argument("name")
@_colour
@click.option("--notes", default="", help="For the GM alone.")
@gives_order
def add(**options: Any) -> AddFaction:
    """Add a faction."""
    return AddFaction(**options)


@faction.command(epilog=example(_ADD, "faction edit march.hexmarch Reavers --name Raiders"))
@file_argument
@click.argument("name")
@click.option("--name", "new_name", metavar="NAME", help="A new name.")
@_colour
@click.option("--notes", help="For the GM alone.")
@gives_order
def edit(**options: Any) -> EditFaction:
    """Change what is given, and nothing else."""
    return EditFaction(**options)


@faction.command(
    context_settings=TAKES_HEXES,
    epilog=example(_ADD, "faction claim march.hexmarch Reavers 0203 0204"),
)
@file_argument
@click.argument("name")
@hexes_argument
@click.option("--release", is_flag=True, help="Take the hexes from it instead.")
@gives_order
def claim(**options: Any) -> ClaimTerritory:
    """Give it hexes."""
    return ClaimTerritory(**options)


@faction.command(epilog=example(_ADD, "faction reveal march.hexmarch Reavers"))
@file_argument
@click.argument("name")
@gives_order
def reveal(name: str) -> EditFaction:
    """Show the players its name and all its territory."""
    return EditFaction(name, revealed=True)


@faction.command(epilog=example(_ADD, "faction hide march.hexmarch Reavers"))
@file_argument
@click.argument("name")
@gives_order
def hide(name: str) -> EditFaction:
    """Take it off the player screen."""
    return EditFaction(name, revealed=False)


@faction.command(epilog=example(_ADD, "faction remove march.hexmarch Reavers"))
@file_argument
@click.argument("name")
@gives_order
def remove(name: str) -> RemoveFaction:
    """Remove it, with its territory."""
    return RemoveFaction(name)
