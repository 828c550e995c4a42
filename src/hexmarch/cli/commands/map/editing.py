"""Editing and searching the map."""

from pathlib import Path
from typing import Any, Literal, get_args

import click

from hexmarch import words
from hexmarch.cli.options import (
    NUMBER,
    TAKES_HEXES,
    example,
    file_argument,
    gives_order,
    hexes_argument,
    json_option,
    opened,
)
from hexmarch.cli.printing import say, say_json, say_table
from hexmarch.play.order import Order
from hexmarch.play.orders.editing import Erase, EraseWay, Fill, Grow, LayWay, Paint, SetLabel
from hexmarch.play.orders.terrain_kinds import DefineTerrain, RemoveTerrain
from hexmarch.rules.ground import TIMINGS, Art
from hexmarch.rules.navigation import navigation_words


@click.group("map")
def map_() -> None:
    """Edit the land, or search it. Each edit can be undone."""


@map_.command(
    context_settings=TAKES_HEXES,
    epilog=example(
        "map paint march.hexmarch swamp 0610 0710", "map paint march.hexmarch hills 0808/c"
    ),
)
@file_argument
@click.argument("terrain")
@hexes_argument
@gives_order
def paint(terrain: str, hexes: tuple[str, ...]) -> Order:
    """Set the terrain of hexes or sub-hexes."""
    return Paint(hexes, terrain)


@map_.command(context_settings=TAKES_HEXES, epilog=example("map fill march.hexmarch forest 0512"))
@file_argument
@click.argument("terrain")
@click.argument("hex")
@gives_order
def fill(terrain: str, hex: str) -> Order:
    """Paint a hex, and the whole patch of its terrain."""
    return Fill(hex, terrain)


@map_.command(context_settings=TAKES_HEXES, epilog=example("map erase march.hexmarch 0808/b 0101"))
@file_argument
@hexes_argument
@gives_order
def erase(hexes: tuple[str, ...]) -> Order:
    """Take hexes off the map, or unpaint sub-hexes."""
    return Erase(hexes)


def _way_command(kind: Literal["road", "river"]) -> click.Command:
    @map_.command(
        kind,
        context_settings=TAKES_HEXES,
        help=f"Draw a {kind} through hexes.\n\nIt goes straight between any that do not touch.",
        epilog=example(
            f"map {kind} march.hexmarch 0508 0410", f"map {kind} march.hexmarch 0909 --erase"
        ),
    )
    @file_argument
    @hexes_argument
    @click.option("--erase", is_flag=True, help="Take it up: along these hexes, or all in one.")
    @gives_order
    def way(hexes: tuple[str, ...], erase: bool) -> Order:
        return EraseWay(kind, hexes) if erase else LayWay(kind, hexes)

    return way


road = _way_command("road")
river = _way_command("river")


@map_.command(
    context_settings=TAKES_HEXES, epilog=example('map label march.hexmarch 1010 "Badger Copse"')
)
@file_argument
@click.argument("hex")
@click.argument("text", required=False)
@click.option("--secret/--not-secret", default=None, help="Whether it is for the GM alone.")
@click.option("--remove", is_flag=True, help="Take the label away.")
@gives_order
def label(hex: str, text: str | None, secret: bool | None, remove: bool) -> Order:
    """Letter the map, as with the name of a forest."""
    return SetLabel(hex, "" if remove else text, secret)


@map_.command(epilog=example("map grow march.hexmarch --east 5 --terrain desert"))
@file_argument
@click.option("--north", type=int, default=0, metavar="N", help="Rows to add above.")
@click.option("--east", type=int, default=0, metavar="N", help="Columns to add on the right.")
@click.option("--south", type=int, default=0, metavar="N", help="Rows to add below.")
@click.option("--west", type=int, default=0, metavar="N", help="Columns to add on the left.")
@click.option("--terrain", metavar="KIND", help="For the new hexes. By default they are blank.")
@gives_order
def grow(**margins: Any) -> Order:
    """Add hexes on any side. No hex changes its number."""
    return Grow(**margins)


@map_.command(epilog=example("map find march.hexmarch ember tongs"))
@file_argument
@click.argument("text", nargs=-1, required=True)
@click.option("--limit", type=click.IntRange(1), default=30, help="The most to list.")
@json_option
def find(**asked: Any) -> None:
    """Look up a hex number, or list the first of what `search` finds."""
    from hexmarch.cli.commands.key.notes import say_matches

    say_matches(**asked)


@click.group()
def terrain() -> None:
    """List the kinds of terrain, or make your own."""


@terrain.command("list", epilog=example("terrain list march.hexmarch"))
@file_argument
@json_option
def list_kinds(file: Path, as_json: bool) -> None:
    """Show what each kind costs."""
    with opened(file) as campaign:
        rules = campaign.rules
    if as_json:
        say_json({"terrain": rules.terrain})
        return

    def shown(name: str, key: str) -> str:
        mark = "*" * rules.is_house("terrain", name, key)
        return words.factor(getattr(rules.terrain[name], key)) + mark

    timings = [x for x in TIMINGS if all(x in kind.timings for kind in rules.terrain.values())]
    keys = (*timings, "dc", "sight", "elevation")
    headings = ("Speed ×" if x == "speed" else words.sentence(x) for x in timings)
    rows = [(name, *(shown(name, key) for key in keys)) for name in rules.terrain]
    target = words.sentence(navigation_words(rules).short)
    say_table([("", *headings, target, "Sight", "Elevation"), *rows])
    say("* A house number.", dim=True)


@terrain.command(
    "set",
    epilog=example(
        'terrain set march.hexmarch jungle --like forest --speed 1/3 --colour "#2f7d4f"'
    ),
)
@file_argument
@click.argument("name")
@click.option("--like", metavar="KIND", help="Copy whatever is not given from this terrain.")
@click.option("--hours", type=NUMBER, help="To cross a hex, where the rules go by hours.")
@click.option("--speed", type=NUMBER, help="What speed is multiplied by, where they go by speed.")
@click.option("--cost", type=NUMBER, help="To enter a hex, where they go by points.")
@click.option("--dc", type=int, help="For navigation.")
@click.option("--sight", type=int, help="How many hexes can be seen from it.")
@click.option("--elevation", type=int, help="Higher ground hides what is behind it.")
@click.option("--symbol", type=click.Choice(get_args(Art)), help="How it is drawn.")
@click.option("--colour", metavar="#RRGGBB", help="In place of the symbol's usual colour.")
@click.option("--boat-only/--on-foot", default=None, help="Whether it takes a boat.")
@click.option("--vantage/--no-vantage", default=None, help="Whether a lost party can reorient.")
@gives_order
def set_kind(**fields: Any) -> Order:
    """Add a kind of terrain, or change one."""
    return DefineTerrain(**fields)


@terrain.command(
    "remove",
    epilog=example("terrain set march.hexmarch jungle", "terrain remove march.hexmarch jungle"),
)
@file_argument
@click.argument("name")
@gives_order
def remove_kind(name: str) -> Order:
    """Drop a kind of terrain that is no longer on the map."""
    return RemoveTerrain(name)
