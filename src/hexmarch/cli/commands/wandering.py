"""Wandering encounters, and the tables that they are rolled on."""

import sys
from pathlib import Path
from typing import Any

import click

from hexmarch import limits, words
from hexmarch.campaign import Campaign
from hexmarch.cli.commands.expedition import example_when_on, report_on
from hexmarch.cli.shared import (
    PATH,
    example,
    file_argument,
    gives_order,
    json_option,
    roll_option,
    say,
    say_json,
    say_outcome,
    say_reasons,
    say_table,
)
from hexmarch.decoding import decode
from hexmarch.errors import InputError
from hexmarch.play.orders.wandering import (
    CheckEncounters,
    DismissEncounter,
    KeepEncounter,
    OpenEncounter,
    RemoveTable,
    RollEncounter,
    SetTables,
)

_ROLL_ONE = "wandering roll march.hexmarch --table forest --roll 1"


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


@wandering.command(epilog=example_when_on(_ROLL_ONE, "wandering dismiss march.hexmarch"))
@file_argument
@gives_order
def dismiss() -> DismissEncounter:
    """It never happened. The players are told nothing."""
    return DismissEncounter()


@click.group(epilog=example("table show march.hexmarch forest"))
def table() -> None:
    """Encounter tables, pasted or loaded from a sheet."""


@table.command("show", epilog=example("table show march.hexmarch forest"))
@file_argument
@click.argument("name", required=False)
@json_option
def show_table(file: Path, name: str | None, as_json: bool) -> None:
    """One table, or a list of them all."""
    with Campaign.open(file) as campaign:
        tables = campaign.expedition.tables()
    shown = {x: tables.read(x) for x in ([tables.choose(name)] if name else tables.names)}
    if as_json:
        say_json(
            {
                x: {"die": y.die, "entries": [e._asdict() for e in y.entries]}
                for x, y in shown.items()
            }
        )
    elif name:
        (one,) = shown.values()
        say(one.die, bold=True)
        say_table((entry.rolls, entry.text) for entry in one.entries)
    else:
        say_table(
            (x, y.die, words.count(len(y.entries), "entry", "entries")) for x, y in shown.items()
        )


@table.command("try", epilog=example("table try march.hexmarch swamp"))
@file_argument
@click.argument("name")
@json_option
def try_table(file: Path, name: str, as_json: bool) -> None:
    """Roll on a table, outside the game: the campaign and its dice are untouched."""
    with Campaign.open(file) as campaign:
        result = campaign.expedition.try_table(name)
    if as_json:
        say_json({"kind": result.kind, "text": result.text})
    else:
        say(str(result))


@table.command("set", epilog=example('table set march.hexmarch omens "1-4 a crow" "5-6 two crows"'))
@file_argument
@click.argument("name")
@click.argument("lines", nargs=-1)
@gives_order
def set_table(name: str, lines: tuple[str, ...]) -> SetTables:
    """Add or replace a table. With no LINES, paste it, or pipe it in."""
    if lines:
        return SetTables({name: "\n".join(lines)})
    pasted = sys.stdin.buffer.read(4 * limits.TEXT_LENGTH)
    try:
        return SetTables({name: decode(pasted)})
    except InputError as error:
        raise InputError(f"Cannot read the table: {error}") from error


@table.command(epilog=example("table load march.hexmarch omens.csv"))
@file_argument
@click.argument("sheet", type=PATH)
@click.option("--name", metavar="NAME", help="For a single table, in place of the file's name.")
@json_option
def load(file: Path, sheet: Path, name: str | None, as_json: bool) -> None:
    """Add or replace tables from a sheet or a text file.

    Each worksheet is a table. So is each column, if all are headed by terrains or tables' names.
    """
    from hexmarch.formats.files import read_bytes

    with Campaign.open(file) as campaign:
        found = campaign.expedition.read_sheet(sheet.name, read_bytes(sheet))
        if name and len(found) > 1:
            raise InputError(f"{sheet.name} holds {len(found)} tables, so one name will not do.")
        named = {name or title: text for title, text in found.items()}
        say_outcome(campaign.order(SetTables(named)), as_json)


@table.command(epilog=example("table remove march.hexmarch night"))
@file_argument
@click.argument("name")
@gives_order
def remove(name: str) -> RemoveTable:
    """Remove a table that no other calls."""
    return RemoveTable(name)
