"""What the party sees and knows, and where it thinks it is."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import click

from hexmarch import limits
from hexmarch.cli.options import (
    TAKES_HEXES,
    example,
    file_argument,
    gives_order,
    hexes_argument,
    json_option,
    opened,
)
from hexmarch.cli.printing import say_json, say_outcome, say_table
from hexmarch.play.knowledge.chart import FLAGS, Flag
from hexmarch.play.order import Hexes, Order
from hexmarch.play.orders.revealing import GiveMap, Hide, Mislead, Reveal, SetFlag
from hexmarch.play.orders.whereabouts import DeclareFound, DeclareLost, PlaceParty
from hexmarch.world.features import FOUND, SYMBOLS

_WIDEST = int((limits.BRUSH_HEXES / 3) ** 0.5) - 1


def _brush(make: Callable[..., Order]) -> Callable[..., None]:
    """Like `gives_order`, for an order that takes hexes and all within a radius of them."""

    @hexes_argument
    @click.option(
        "--radius", type=click.IntRange(0, _WIDEST), default=0, help="Also the hexes this near."
    )
    @json_option
    @wraps(make)
    def command(
        file: Path, hexes: tuple[str, ...], radius: int, as_json: bool, **options: Any
    ) -> None:
        with opened(file) as campaign:
            order = make(campaign.map.around(hexes, radius), **options)
            say_outcome(campaign.order(order), as_json)

    return command


@click.command(epilog=example("look march.hexmarch"))
@file_argument
@json_option
def look(file: Path, as_json: bool) -> None:
    """List the true hexes in sight, with their landmarks."""
    with opened(file) as campaign, campaign.reading():
        hexes = [campaign.hex(number) for number in campaign.look()]
    if as_json:
        say_json({"visible": [hex.hex for hex in hexes]})
        return
    say_table(
        (
            hex.hex,
            hex.terrain or "unassigned",
            ", ".join(place.name for place in hex.places if place.found == "landmark"),
        )
        for hex in hexes
    )


@click.command(
    context_settings=TAKES_HEXES, epilog=example("reveal march.hexmarch 1206 --radius 1")
)
@file_argument
@_brush
def reveal(hexes: Hexes) -> Order:
    """Let the party see hexes, with their landmarks."""
    return Reveal(hexes)


@click.command(context_settings=TAKES_HEXES, epilog=example("hide march.hexmarch 0709 0809"))
@file_argument
@_brush
def hide(hexes: Hexes) -> Order:
    """Wipe hexes from the players' map."""
    return Hide(hexes)


@click.command(
    context_settings=TAKES_HEXES, epilog=example("flag march.hexmarch familiar 0808 --radius 2")
)
@file_argument
@click.argument("flag", type=click.Choice(FLAGS))
@click.option("--clear", is_flag=True, help="Clear the flag, not set it.")
@_brush
def flag(hexes: Hexes, flag: Flag, clear: bool) -> Order:
    """Count hexes as seen, visited, explored, mapped, marked or familiar."""
    return SetFlag(hexes, flag, on=not clear)


@click.command(
    "give-map",
    context_settings=TAKES_HEXES,
    epilog=example('give-map march.hexmarch 1206 --radius 3 --title "Old survey" --wrong 20'),
)
@file_argument
@click.option("--title", metavar="NAME", help="Tell of it in the players' journal.")
@click.option(
    "--shows",
    type=click.Choice(FOUND),
    default="landmark",
    help="Landmarks (as usual), all that entering would find, or hidden places too.",
)
@click.option(
    "--wrong", type=int, default=0, metavar="PERCENT", help="Of hexes with false terrain."
)
@_brush
def give_map(hexes: Hexes, **fields: Any) -> Order:
    """Give the players a bought map, true or not."""
    return GiveMap(hexes, **fields)


@click.command(
    context_settings=TAKES_HEXES,
    epilog=example(
        "mislead march.hexmarch 0511 0512 --terrain plains --road",
        'mislead march.hexmarch 1403 --place "Gold mine" --symbol mine',
    ),
)
@file_argument
@click.option("--terrain", metavar="KIND", help="Draw the hexes as this.")
@click.option("--road", is_flag=True, help="Draw a road through them, in order.")
@click.option("--place", metavar="NAME", help="Draw a place in the first.")
@click.option(
    "--symbol", type=click.Choice(SYMBOLS), default="site", metavar="NAME", help="For it."
)
@click.option(
    "--found",
    type=click.Choice(FOUND),
    default="entering",
    help="How near the party must come to learn that the place is not there.",
)
@_brush
def mislead(hexes: Hexes, **fields: Any) -> Order:
    """Draw on the players' map what is not there."""
    return Mislead(hexes, **fields)


@click.command(context_settings=TAKES_HEXES, epilog=example("put march.hexmarch 1206"))
@file_argument
@click.argument("hex")
@click.option("--unawares", is_flag=True, help="The party does not notice, and so is lost.")
@gives_order
def put(hex: str, unawares: bool) -> Order:
    """Place the party in a hex, with no time passing."""
    return PlaceParty(hex, unawares)


@click.command(epilog=example("lost march.hexmarch --believing 0709"))
@file_argument
@click.option("--believing", metavar="HEX", help="Move the players' token there.")
@gives_order
def lost(believing: str | None) -> Order:
    """Declare the party lost."""
    return DeclareLost(believing)


@click.command(epilog=example("found march.hexmarch"))
@file_argument
@gives_order
def found() -> Order:
    """Give a lost party its bearings, with no roll."""
    return DeclareFound()
