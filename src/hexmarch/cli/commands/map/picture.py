"""Playing on a picture of a map."""

from pathlib import Path
from typing import get_args

import click

from hexmarch import words
from hexmarch.cli.options import (
    PATH,
    TAKES_HEXES,
    example,
    file_argument,
    gives_order,
    json_option,
    opened,
)
from hexmarch.cli.printing import say, say_json, say_outcome, say_table
from hexmarch.cli.progress import working
from hexmarch.errors import InputError
from hexmarch.formats.files import read_bytes
from hexmarch.play.order import Order
from hexmarch.play.orders.picture import (
    AcceptTerrain,
    Centre,
    FitPicture,
    Restagger,
    SetPicture,
    ShowPlayers,
)
from hexmarch.world.picture import Shown, Whose

_LOAD = "picture load march.hexmarch valley.png"
_ODD_ONE = (
    "{hex} is painted as {painted} but looks like {looks_like}, so it is not taken as an example."
)
_whose_option = click.option(
    "--players",
    "whose",
    is_flag=True,
    callback=lambda _, __, players: "players" if players else "gm",
    help="The players' picture, not your own.",
)


@click.group()
def picture() -> None:
    """Play on a picture. To begin with one, use `new --map`."""


@picture.command(epilog=example(_LOAD))
@file_argument
@click.argument("image", type=PATH)
@_whose_option
@json_option
def load(file: Path, image: Path, whose: Whose, as_json: bool) -> None:
    """Lay a PNG, JPEG or WebP under the map.

    It is kept inside the campaign.
    """
    with opened(file) as campaign, working("Loading the picture"):
        outcome = campaign.pictures.load(image.name, read_bytes(image), whose)
    say_outcome(outcome, as_json)


def _centre(hex: str, point: str) -> Centre:
    try:
        x, y = map(float, point.split(","))
    except ValueError:
        raise InputError(f"{point[:40]!r} is not a point in pixels, such as 35,40.") from None
    return Centre(hex, x, y)


@picture.command(
    context_settings=TAKES_HEXES,
    epilog=example(_LOAD, "picture fit march.hexmarch 0101 160,260 2015 1900,1750"),
)
@file_argument
@click.argument("first", nargs=2, metavar="HEX X,Y")
@click.argument("second", nargs=2, metavar="HEX X,Y")
@_whose_option
@gives_order
def fit(first: tuple[str, str], second: tuple[str, str], whose: Whose) -> Order:
    """Fit the grid by the centres of two far-apart hexes.

    Points are in pixels from the picture's top left.
    """
    return FitPicture(_centre(*first), _centre(*second), whose)


@picture.command(
    epilog=example(
        "new scan.hexmarch --map valley.png --hexes 20x15", "picture stagger scan.hexmarch odd"
    )
)
@file_argument
@click.argument("lines", type=click.Choice(["even", "odd"]))
@gives_order
def stagger(lines: str) -> Order:
    """Say which columns sit lower, or which rows further right.

    Half the hexes get new numbers. All that is in them stays where it is on the picture.
    """
    return Restagger(even=lines == "even")


@picture.command(
    epilog=example(
        "new scan.hexmarch --map valley.png --hexes 20x15",
        "map paint scan.hexmarch water 0205 0209",
        "map paint scan.hexmarch desert 1810 1711",
        "picture propose scan.hexmarch --accept sure",
    )
)
@file_argument
@click.option(
    "--accept",
    type=click.Choice(["sure", "all"]),
    help="Paint what is proposed: without the doubtful hexes, or with them.",
)
@json_option
def propose(file: Path, accept: str | None, as_json: bool) -> None:
    """Propose terrain for blank hexes, by likeness to painted ones."""
    with opened(file) as campaign:
        with working("Comparing the hexes"):
            proposal = campaign.pictures.propose_terrain()
        odd_ones = [
            {
                "hex": campaign.map.number(odd.hex),
                "painted": odd.painted,
                "looks_like": odd.looks_like,
            }
            for odd in proposal.odd_ones
        ]
        for odd in () if as_json else odd_ones:
            say(_ODD_ONE.format_map(odd), fg="yellow")
        if accept:
            accepted = proposal.everything() if accept == "all" else proposal.sure
            order = AcceptTerrain({terrain: tuple(hexes) for terrain, hexes in accepted.items()})
            say_outcome(campaign.order(order), as_json)
            return
        sure, doubtful = (
            {x: sorted(map(campaign.map.number, hexes.get(x, ()))) for x in proposal.examples}
            for hexes in (proposal.sure, proposal.doubtful)
        )
    if as_json:
        say_json({"sure": sure, "doubtful": doubtful, "odd_ones": odd_ones})
        return
    rows = [
        (kind, painted, len(sure[kind]), words.listed(doubtful[kind]))
        for kind, painted in proposal.examples.items()
    ]
    say_table([("", "Painted", "Proposed", "In doubt"), *rows])
    say("Nothing has changed. Add --accept sure, or --accept all, to paint them.")


@picture.command(epilog=example(_LOAD, "picture share march.hexmarch gm"))
@file_argument
@click.argument("shown", type=click.Choice(get_args(Shown)))
@gives_order
def share(shown: Shown) -> Order:
    """Show players drawn terrain, your picture, or their own.

    They get only the hexes they have seen.
    Printed numbers and seams in a picture can show a party that it is lost.
    """
    return ShowPlayers(shown)


@picture.command(epilog=example(_LOAD, "picture remove march.hexmarch"))
@file_argument
@_whose_option
@gives_order
def remove(whose: Whose) -> Order:
    """Take a picture away. The terrain painted over it stays."""
    return SetPicture(None, whose)
