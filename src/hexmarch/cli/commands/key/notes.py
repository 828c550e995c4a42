"""Running the key: searching it, and rolling its dice."""

from pathlib import Path
from typing import Any

import click

from hexmarch.cli.options import (
    TAKES_HEXES,
    example,
    file_argument,
    gives_order,
    json_option,
    opened,
    roll_option,
)
from hexmarch.cli.printing import say, say_json, say_table
from hexmarch.errors import InputError
from hexmarch.play.order import Order
from hexmarch.play.orders.notes import KeepRoll, RollInNotes


def say_matches(file: Path, text: tuple[str, ...], limit: int | None, as_json: bool) -> None:
    with opened(file) as campaign:
        found = campaign.map.matches(" ".join(text), limit=limit)
    more = found.total > len(found.matches)
    if as_json:
        say_json({"matches": found.matches, "more": more, "total": found.total})
    elif found.matches:
        say_table((match.number, match.title, match.excerpt) for match in found.matches)
        if more:
            say(f"There are more than these {limit}: {found.total:,} in all. Raise --limit.")
    else:
        say("Nothing on the map or in the journal has all of those words.")


@click.command(epilog=example("search march.hexmarch ember tongs"))
@file_argument
@click.argument("text", nargs=-1, required=True)
@click.option("--limit", type=click.IntRange(1), help="The most to list, if not all.")
@json_option
def search(**asked: Any) -> None:
    """List every place, label, note and line of the journal that has these words."""
    say_matches(**asked)


@click.command(
    context_settings=TAKES_HEXES,
    epilog=example('note march.hexmarch 0709 "2d6 wolves"', "roll march.hexmarch 0709 2d6 --keep"),
)
@file_argument
@click.argument("hex", required=False)
@click.argument("which", required=False)
@click.option("--keep", is_flag=True, help="Write the result in the note. With no HEX, the last.")
@roll_option
@gives_order
def roll(hex: str | None, which: str | None, keep: bool) -> Order:
    """Roll the dice and tables in a hex's notes.

    WHICH is one of them, as it is written or by the number that `hex` gives it.
    """
    if hex is None and not keep:
        raise InputError("Give the hex whose notes to roll, or --keep to keep the last result.")
    return KeepRoll() if hex is None else RollInNotes(hex, which, keep)
