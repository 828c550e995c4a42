"""Stocking hexes: places, notes, and Wardens' marks."""

from typing import Any

import click

from hexmarch.cli.options import (
    TAKES_HEXES,
    example,
    file_and_hex_arguments,
    file_argument,
    given,
    gives_order,
    notes_option,
    stacked,
)
from hexmarch.play.order import Order
from hexmarch.play.orders.places import (
    AddMark,
    AddPlace,
    EditMark,
    EditPlace,
    LeaveMark,
    RemoveMark,
    RemovePlace,
    SetNotes,
)
from hexmarch.play.orders.revealing import HidePlace, RevealPlace
from hexmarch.world.features import FOUND, SYMBOLS

_place_options = stacked(
    click.option("--symbol", type=click.Choice(SYMBOLS), metavar="NAME", help=", ".join(SYMBOLS)),
    click.option(
        "--found",
        type=click.Choice(FOUND),
        help="Seen from afar, known on entering the hex (as usual), or hidden until explored.",
    ),
    click.option("--text", metavar="TEXT", help="For the players, once they come to it."),
    notes_option,
    click.option(
        "--dc", type=int, metavar="N", help="Of finding a hidden place by a search. 0 is no check."
    ),
    click.option(
        "--lies-in", metavar="SUBHEX", help="Put it in this sub-hex: 0808/cb, or just cb."
    ),
)
_tell_option = click.option(
    "--tell", is_flag=True, help="If the players know the place, show them this change at once."
)
_mark_options = stacked(
    click.option("--message", metavar="TEXT", help="What a Warden reads there."),
    click.option(
        "--reveals",
        metavar='"HEX HEX..."',
        callback=lambda _, __, typed: None if typed is None else tuple(typed.split()),
        help="The hexes that the message tells of.",
    ),
    click.option("--cache", metavar="TEXT", help="What is hidden there for Wardens."),
)
_number_option = click.option(
    "--number", type=int, default=1, metavar="N", help="Which mark, if the hex has several."
)


@click.group()
def place() -> None:
    """Add, edit and remove places, or tell the players of one."""


@place.command(
    "add",
    context_settings=TAKES_HEXES,
    epilog=example('place add march.hexmarch 0709 "Owl Barrow" --symbol barrow --found exploring'),
)
@file_and_hex_arguments
@click.argument("name")
@_place_options
@gives_order
def add_place(**fields: Any) -> Order:
    """Put a place in a hex or sub-hex."""
    return AddPlace(**given(fields))


@place.command(
    "edit",
    context_settings=TAKES_HEXES,
    epilog=example('place edit march.hexmarch 0808 "Tallow Cross" --symbol city --tell'),
)
@file_and_hex_arguments
@click.argument("place")
@click.option("--name", metavar="NAME", help="A new name.")
@_place_options
@_tell_option
@gives_order
def edit_place(**fields: Any) -> Order:
    """Change what is given, and nothing else."""
    return EditPlace(**fields)


@place.command(
    "remove",
    context_settings=TAKES_HEXES,
    epilog=example('place remove march.hexmarch 0808 "Tallow Cross"'),
)
@file_and_hex_arguments
@click.argument("place")
@_tell_option
@gives_order
def remove_place(**fields: Any) -> Order:
    """Take a place off the map."""
    return RemovePlace(**fields)


@place.command(
    "reveal",
    context_settings=TAKES_HEXES,
    epilog=example('place reveal march.hexmarch 0908 "The Widow\'s Lamp"'),
)
@file_and_hex_arguments
@click.argument("place")
@gives_order
def reveal_place(**fields: Any) -> Order:
    """Put one place on the players' map, as a rumour."""
    return RevealPlace(**fields)


@place.command(
    "hide",
    context_settings=TAKES_HEXES,
    epilog=example('place hide march.hexmarch 0908 "The Widow\'s Lamp"'),
)
@file_and_hex_arguments
@click.argument("place")
@gives_order
def hide_place(**fields: Any) -> Order:
    """Strike one place, true or false, from the players' map."""
    return HidePlace(**fields)


@click.command(
    context_settings=TAKES_HEXES, epilog=example('note march.hexmarch 0709 "Wolves den here."')
)
@file_and_hex_arguments
@click.argument("notes", metavar="TEXT")
@gives_order
def note(**fields: Any) -> Order:
    """Set your own notes on a hex. Empty text clears them."""
    return SetNotes(**fields)


@click.group()
def mark() -> None:
    """Wardens' marks and caches."""


@mark.command(
    "add",
    context_settings=TAKES_HEXES,
    epilog=example('mark add march.hexmarch 0709 --message "Shun the fen." --reveals "0511 0512"'),
)
@file_and_hex_arguments
@_mark_options
@notes_option
@gives_order
def add_mark(**fields: Any) -> Order:
    """Place a message or a cache for the party to find."""
    return AddMark(**given(fields))


@mark.command("leave", epilog=example('mark leave march.hexmarch --cache "Rope and lamp oil"'))
@file_argument
@_mark_options
@gives_order
def leave_mark(**fields: Any) -> Order:
    """Have the party's Warden leave one where it stands."""
    return LeaveMark(**given(fields))


@mark.command(
    "edit",
    context_settings=TAKES_HEXES,
    epilog=example(
        "mark add march.hexmarch 0709 --cache Rope", "mark edit march.hexmarch 0709 --cache Oil"
    ),
)
@file_and_hex_arguments
@_number_option
@_mark_options
@notes_option
@gives_order
def edit_mark(**fields: Any) -> Order:
    """Change what is given, and nothing else."""
    return EditMark(**fields)


@mark.command(
    "remove",
    context_settings=TAKES_HEXES,
    epilog=example("mark add march.hexmarch 0709 --cache Rope", "mark remove march.hexmarch 0709"),
)
@file_and_hex_arguments
@_number_option
@gives_order
def remove_mark(**fields: Any) -> Order:
    """Take a mark away."""
    return RemoveMark(**fields)
