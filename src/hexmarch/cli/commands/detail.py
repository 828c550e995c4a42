"""Local detail: the country inside a hex, and the things to find there."""

from pathlib import Path
from typing import Any

import click

from hexmarch.cli.commands.expedition import example_when_on
from hexmarch.cli.options import (
    PATH,
    TAKES_HEXES,
    encoding_option,
    example,
    file_and_hex_arguments,
    file_argument,
    gives_order,
    json_option,
    opened,
)
from hexmarch.cli.printing import say, say_json, say_outcome, say_table
from hexmarch.play.order import Order
from hexmarch.play.orders.detail import (
    KeepFind,
    MoveFind,
    RemoveFind,
    RerollFind,
    RerollHex,
    SetFindTable,
)

_which_option = click.option("--find", metavar="NAME", help="Which, if the hex has several.")
_ROLLED = "finds reroll march.hexmarch 0709/c"


@click.group()
def detail() -> None:
    """See or reroll the made-up country inside a hex."""


@detail.command(
    context_settings=TAKES_HEXES, epilog=example_when_on("detail show march.hexmarch 0709")
)
@file_and_hex_arguments
@json_option
def show(file: Path, hex: str, as_json: bool) -> None:
    """List a hex's sub-hexes, with their ground, streams and finds. Nothing is stored."""
    with opened(file) as campaign:
        inside, found = campaign.detail.inside(hex), campaign.detail.finds(hex, tiers=1)
    if as_json:
        say_json({"sub_hexes": inside, "finds": found})
        return
    if not inside:
        say("That hex has no finer tier inside it.")
    rows = []
    for sub in inside:
        ground = (sub.terrain or "unassigned", sub.cover, "a stream" if sub.streams else "")
        names = (find.name for find in found if find.hex == sub.hex)
        rows.append((sub.hex, ", ".join(filter(None, ground)), ", ".join(names)))
    say_table(rows)


@detail.command(
    context_settings=TAKES_HEXES, epilog=example_when_on("detail reroll march.hexmarch 0709")
)
@file_and_hex_arguments
@gives_order
def reroll(hex: str) -> Order:
    """Make up a hex's inside afresh, but for what has been seen or changed."""
    return RerollHex(hex)


@click.group()
def finds() -> None:
    """List, move, reroll or keep local finds, or replace their tables."""


@finds.command(
    "list", context_settings=TAKES_HEXES, epilog=example_when_on("finds list march.hexmarch 0709/c")
)
@file_and_hex_arguments
@click.option("--all", "deep", is_flag=True, help="Look two tiers down, and not just one.")
@json_option
def list_finds(file: Path, hex: str, deep: bool, as_json: bool) -> None:
    """What there is to find in a hex and its sub-hexes. Nothing is stored."""
    with opened(file) as campaign:
        found = campaign.detail.finds(hex, tiers=2 if deep else 1)
        is_on = campaign.expedition.report().detail
    if as_json:
        say_json({"finds": found})
        return
    if not found:
        say("Nothing." if is_on else "Nothing. Local detail is off: `expedition on FILE detail`.")
    for find in found:
        state = ", found" if find.found else ", hidden" if find.hidden else ""
        say(f"{find.hex}  {find.name} ({find.kind}{state})", bold=True)
        if find.text:
            say(f"  {find.text}")


@finds.command("reroll", context_settings=TAKES_HEXES, epilog=example_when_on(_ROLLED))
@file_and_hex_arguments
@_which_option
@gives_order
def reroll_find(**fields: Any) -> Order:
    """Roll another find for a sub-hex, or its first."""
    return RerollFind(**fields)


@finds.command(
    context_settings=TAKES_HEXES,
    epilog=example_when_on(_ROLLED, "finds move march.hexmarch 0709/c 0709/a"),
)
@file_and_hex_arguments
@click.argument("to")
@_which_option
@gives_order
def move(**fields: Any) -> Order:
    """Move a find to another sub-hex of its tier."""
    return MoveFind(**fields)


@finds.command(
    context_settings=TAKES_HEXES,
    epilog=example_when_on(_ROLLED, "finds remove march.hexmarch 0709/c"),
)
@file_and_hex_arguments
@_which_option
@gives_order
def remove(**fields: Any) -> Order:
    """Delete a find."""
    return RemoveFind(**fields)


@finds.command(
    context_settings=TAKES_HEXES,
    epilog=example_when_on(_ROLLED, "finds keep march.hexmarch 0709/c"),
)
@file_and_hex_arguments
@_which_option
@gives_order
def keep(**fields: Any) -> Order:
    """Make a find a place of your own, to edit like any other."""
    return KeepFind(**fields)


@finds.command(epilog=example("finds table march.hexmarch forest"))
@file_argument
@click.argument("terrain")
@json_option
def table(file: Path, terrain: str, as_json: bool) -> None:
    """Print a terrain's table of finds, in the form that `load` reads."""
    with opened(file) as campaign:
        found = campaign.detail.table(terrain)
    if as_json:
        say_json(found)
    else:
        for line in found.text.splitlines():
            say(line)


@finds.command(epilog=example("finds load march.hexmarch forest finds.txt"))
@file_argument
@click.argument("terrain")
@click.argument("source", metavar="TABLE", type=PATH)
@encoding_option
@json_option
def load(file: Path, terrain: str, source: Path, encoding: str | None, as_json: bool) -> None:
    """Replace a terrain's table with a sheet, or with lines like “spring: Name. A sentence.”"""
    with opened(file) as campaign:
        reading = campaign.detail.read_table(terrain, source, encoding=encoding)
        say_outcome(campaign.order(SetFindTable(terrain, reading.text)), as_json)
    for remark in reading.remarks:
        say(remark, error=as_json)


@finds.command(epilog=example("finds reset march.hexmarch forest"))
@file_argument
@click.argument("terrain")
@gives_order
def reset(terrain: str) -> Order:
    """Give a terrain the house table again."""
    return SetFindTable(terrain)
