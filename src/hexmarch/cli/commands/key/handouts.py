"""A place's handout."""

from pathlib import Path
from typing import Any

import click

from hexmarch.cli.options import (
    PATH,
    TAKES_HEXES,
    example,
    file_argument,
    force_option,
    gives_order,
    json_option,
    opened,
    stacked,
)
from hexmarch.cli.printing import report, say_outcome
from hexmarch.play.order import Order
from hexmarch.play.orders.handouts import SetHandout, ShowHandout

_SET = 'handout set march.hexmarch 0808 "Tallow Cross" valley.png'
_of_a_place = stacked(file_argument, click.argument("hex"), click.argument("place"))


@click.group()
def handout() -> None:
    """A place's picture, which the players get when they come to it."""


@handout.command(
    "set",
    context_settings=TAKES_HEXES,
    epilog=example(_SET),
)
@_of_a_place
@click.argument("picture", type=PATH)
@json_option
def set_handout(file: Path, hex: str, place: str, picture: Path, as_json: bool) -> None:
    """Give a place a PNG, JPEG or WebP."""
    from hexmarch.formats.files import read_bytes

    with opened(file) as campaign:
        say_outcome(campaign.handouts.load(hex, place, picture.name, read_bytes(picture)), as_json)


@handout.command(
    "show",
    context_settings=TAKES_HEXES,
    epilog=example(_SET, 'handout show march.hexmarch 0808 "Tallow Cross"'),
)
@_of_a_place
@gives_order
def show_handout(**fields: Any) -> Order:
    """Give the players the picture now, of a place that is on their map."""
    return ShowHandout(**fields)


@handout.command(
    "save",
    context_settings=TAKES_HEXES,
    epilog=example(_SET, 'handout save march.hexmarch 0808 "Tallow Cross" valley.webp'),
)
@_of_a_place
@click.argument("out", type=PATH)
@force_option
@json_option
def save_handout(file: Path, hex: str, place: str, out: Path, force: bool, as_json: bool) -> None:
    """Write a place's picture to a WebP file."""
    with opened(file) as campaign:
        campaign.handouts.save(hex, place, out, force=force)
    report(as_json, f"Saved {out}.", path=str(out))


@handout.command(
    "remove",
    context_settings=TAKES_HEXES,
    epilog=example('handout remove march.hexmarch 0808 "Tallow Cross"'),
)
@_of_a_place
@gives_order
def remove_handout(**fields: Any) -> Order:
    """Take a place's picture away, from the players too."""
    return SetHandout(**fields)
