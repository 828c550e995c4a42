"""Camping and waiting."""

import click

from hexmarch.cli.options import (
    NUMBER,
    ask_option,
    example,
    file_argument,
    gives_order,
    roll_option,
)
from hexmarch.exact import Exact
from hexmarch.play.orders.time import Camp, Wait


@click.command(epilog=example("camp march.hexmarch", "camp march.hexmarch --hours 4"))
@file_argument
@click.option("--hours", type=NUMBER, help="In place of until dawn.")
@roll_option
@ask_option
@gives_order
def camp(hours: Exact | None) -> Camp:
    """Camp until dawn, and for at least 8 hours."""
    return Camp(hours)


@click.command(epilog=example("wait march.hexmarch 45m", "wait march.hexmarch 1 watch"))
@file_argument
@click.argument("duration", nargs=-1, required=True)
@roll_option
@ask_option
@gives_order
def wait(duration: tuple[str, ...]) -> Wait:
    """Let time pass: 45m, 2h, 3 ticks, 1 watch, 1d4 days or 1 week."""
    return Wait(" ".join(duration))
