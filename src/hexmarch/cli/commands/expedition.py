"""Turning the calendar, rolled weather, wandering encounters and supplies on and off."""

from pathlib import Path

import click

from hexmarch.cli.options import example, file_argument, gives_order, json_option, opened
from hexmarch.cli.printing import say, say_json, say_table
from hexmarch.play.expedition.views import Report
from hexmarch.play.orders.expedition import (
    SetParts,
)
from hexmarch.subjects import PARTS


def example_when_on(*lines: str) -> str:
    return example("expedition on march.hexmarch", *lines)


def report_on(file: Path, part: str | None = None) -> Report:
    with opened(file) as campaign:
        return campaign.expedition.report(needing=part)


@click.group(epilog=example("expedition on march.hexmarch weather supplies"))
def expedition() -> None:
    """Turn on the calendar, weather, encounters, supplies and local detail."""


@expedition.command("show", epilog=example("expedition show march.hexmarch"))
@file_argument
@json_option
def show_parts(file: Path, as_json: bool) -> None:
    """Which parts are on. With --json, the state of them all."""
    state = report_on(file)
    if as_json:
        say_json(state)
    else:
        say("All of these are house rules.")
        say_table((x, "on" if getattr(state, x) else "off", y.blurb) for x, y in PARTS.items())


@expedition.command(epilog=example("expedition on march.hexmarch weather supplies"))
@file_argument
@click.argument("parts", nargs=-1)
@gives_order
def on(parts: tuple[str, ...]) -> SetParts:
    """Turn on the parts named, or all of them."""
    return SetParts(on=parts or tuple(PARTS))


@expedition.command(epilog=example("expedition off march.hexmarch encounters"))
@file_argument
@click.argument("parts", nargs=-1)
@gives_order
def off(parts: tuple[str, ...]) -> SetParts:
    """Turn off the parts named, or all of them."""
    return SetParts(off=parts or tuple(PARTS))
