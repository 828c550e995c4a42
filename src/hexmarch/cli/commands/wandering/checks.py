"""Wandering encounters: the checks, and the one that waits for the GM."""

from pathlib import Path
from typing import Any

import click

from hexmarch import words
from hexmarch.cli.commands.expedition import example_when_on, report_on
from hexmarch.cli.options import ask_option, file_argument, gives_order, json_option, roll_option
from hexmarch.cli.printing import say, say_json, say_reasons
from hexmarch.play.orders.wandering import (
    CheckEncounters,
    DismissEncounter,
    KeepEncounter,
    OpenEncounter,
    RollEncounter,
    SlipPast,
)

_ROLL_ONE = "wandering roll march.hexmarch --table forest --roll 1"
_SNEAK_UP = ("stealth march.hexmarch on", _ROLL_ONE)


@click.group(epilog=example_when_on("wandering show march.hexmarch"))
def wandering() -> None:
    """Keep, reroll, dismiss or open wandering encounters."""


@wandering.command("show", epilog=example_when_on("wandering show march.hexmarch"))
@file_argument
@json_option
def show_waiting(file: Path, as_json: bool) -> None:
    """The chance here, and any encounter that waits."""
    state = report_on(file, "encounters").encounters
    if as_json:
        say_json(state)
    elif state and (met := state.waiting):
        say(f"{words.sentence(met.kind)}: {met.text}", bold=True)
        say(f"{words.sentence(met.where)}; {'; '.join(met.details)}.")
        say_reasons(met.reasons)
    elif state:
        say(f"No encounter is waiting. The chance here is {state.reason}.")


@wandering.command(epilog=example_when_on("wandering every march.hexmarch hex"))
@file_argument
@click.argument("every", type=click.Choice(["watch", "hex"], case_sensitive=False))
@gives_order
def every(**given: Any) -> CheckEncounters:
    """Check once a Watch, or on entering each hex."""
    return CheckEncounters(**given)


@wandering.command("roll", epilog=example_when_on(_ROLL_ONE))
@file_argument
@click.option("--table", metavar="NAME", help="In place of the usual one for here.")
@roll_option
@gives_order
def roll_encounter(table: str | None) -> RollEncounter:
    """Roll an encounter now, or reroll the one that waits."""
    return RollEncounter(table)


@wandering.command(epilog=example_when_on(_ROLL_ONE, "wandering keep march.hexmarch"))
@file_argument
@click.option("--tell", metavar="TEXT", help="Your own words for the players, or none.")
@gives_order
def keep(tell: str | None) -> KeepEncounter:
    """Keep it, and tell the players what they meet."""
    return KeepEncounter(tell)


@wandering.command("open", epilog=example_when_on(_ROLL_ONE, "wandering open march.hexmarch"))
@file_argument
@click.option("--tell", metavar="TEXT", help="Your own words for the players, or none.")
@gives_order
def open_encounter(tell: str | None) -> OpenEncounter:
    """Keep it, and play it with tokens on the encounter tier."""
    return OpenEncounter(tell)


@wandering.command(epilog=example_when_on(*_SNEAK_UP, "wandering slip march.hexmarch --roll 17"))
@file_argument
@roll_option
@ask_option
@gives_order
def slip() -> SlipPast:
    """Have a stealthy party try to slip past the creatures."""
    return SlipPast()


@wandering.command(epilog=example_when_on(_ROLL_ONE, "wandering dismiss march.hexmarch"))
@file_argument
@gives_order
def dismiss() -> DismissEncounter:
    """It never happened. The players are told nothing."""
    return DismissEncounter()
