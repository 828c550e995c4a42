"""Encounter tables: show, try, paste and load them."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click
from msgspec.structs import replace

from hexmarch import limits, words
from hexmarch.campaign.table_readings import TablesReading
from hexmarch.cli.options import (
    PATH,
    encoding_option,
    example,
    file_argument,
    gives_order,
    json_option,
    opened,
)
from hexmarch.cli.printing import as_builtins, say, say_json, say_outcome, say_table
from hexmarch.decoding import decode
from hexmarch.errors import InputError
from hexmarch.play.orders.wandering import RemoveTable, SetTables


@click.group(epilog=example("table show march.hexmarch forest"))
def table() -> None:
    """Encounter tables, pasted or loaded from a file."""


@table.command("show", epilog=example("table show march.hexmarch forest"))
@file_argument
@click.argument("name", required=False)
@json_option
def show_table(file: Path, name: str | None, as_json: bool) -> None:
    """One table, or a list of them all."""
    with opened(file) as campaign:
        tables = campaign.expedition.tables()
    shown = {x: tables.read(x) for x in ([tables.choose(name)] if name else tables.readable())}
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
        for fault in dict.fromkeys(filter(None, map(tables.fault, tables.names))):
            say(fault)


@table.command("try", epilog=example("table try march.hexmarch swamp"))
@file_argument
@click.argument("name")
@json_option
def try_table(file: Path, name: str, as_json: bool) -> None:
    """Roll on a table, outside the game: the campaign and its dice are untouched."""
    with opened(file) as campaign:
        result = campaign.expedition.try_table(name)
    if as_json:
        say_json({"kind": result.kind, "text": result.text})
    else:
        say(str(result))


@table.command("set", epilog=example('table set march.hexmarch omens "1-4 a crow" "5-6 two crows"'))
@file_argument
@click.argument("name")
@click.argument("lines", nargs=-1)
@encoding_option
@gives_order
def set_table(name: str, lines: tuple[str, ...], encoding: str | None) -> SetTables:
    """Add or replace a table. With no LINES, paste it, or pipe it in."""
    if lines:
        return SetTables({name: "\n".join(lines)})
    pasted = sys.stdin.buffer.read(4 * limits.TEXT_LENGTH)
    try:
        return SetTables({name: decode(pasted, encoding)})
    except InputError as error:
        raise InputError(f"Cannot read the table: {error}") from error


@table.command(epilog=example("table load march.hexmarch omens.csv"))
@file_argument
@click.argument("sheet", type=PATH)
@click.option("--name", metavar="NAME", help="For a single table, in place of the file's name.")
@click.option(
    "--terrain",
    "terrains",
    metavar="[TITLE=]TERRAIN",
    multiple=True,
    help="The terrain or faction that a table serves. With nothing after the =, it serves none.",
)
@click.option("--skip", metavar="TITLE", multiple=True, help="Leave this table out.")
@click.option("--split-columns", is_flag=True, help="Make each column a table, whatever heads it.")
@click.option("--dry-run", is_flag=True, help="Show how the file is read, and save nothing.")
@encoding_option
@json_option
def load(file: Path, sheet: Path, dry_run: bool, as_json: bool, **given: Any) -> None:
    """Add or replace tables from a sheet, a Markdown note, plain text or Foundry's JSON.

    It shows each table as it was understood, and names all that it left out or replaced.
    """
    with opened(file) as campaign:
        reading = campaign.expedition.read_tables(
            sheet, encoding=given["encoding"], split_columns=given["split_columns"]
        )
        order = reading.order(_names(reading, given["name"], given["terrains"]), given["skip"])
        reading = reading.as_saved_by(order)
        outcome = None if dry_run else campaign.order(order)
    if not as_json:
        _say_reading(reading)
    if outcome:
        said = {remark for one in reading.tables for remark in one.remarks}
        unsaid = [remark for remark in outcome.remarks if as_json or remark not in said]
        outcome = replace(outcome, remarks=unsaid)
        say_outcome(outcome, as_json, **as_builtins(reading))
    elif as_json:
        say_json(reading)
    else:
        say("Nothing is saved.")


def _names(reading: TablesReading, name: str | None, terrains: Sequence[str]) -> dict[str, str]:
    def only_title(advice: str) -> str:
        if len(reading.tables) > 1:
            raise InputError(f"The file holds {len(reading.tables)} tables, so {advice}.")
        return reading.tables[0].title

    names = {only_title("one name will not do"): name} if name else {}
    for given in terrains:
        title, _, terrain = given.rpartition("=")
        title = title or only_title(f"say which, as --terrain TITLE={terrain}")
        names[title] = words.choose(terrain, reading.places, "terrain") if terrain else title
    return names


def _say_reading(reading: TablesReading) -> None:
    called = {name for one in reading.tables for name in one.calls}
    for one in reading.tables:
        saved_as = f", as {one.name}" if one.name.casefold() != one.title.casefold() else ""
        in_place = f", in place of the table {one.name!r}" if one.replaces else ""
        say(f"{one.title} ({one.die}){saved_as}{in_place}", bold=True)
        say_table(one.entries)
        for remark in one.remarks:
            say(f"  {remark}")
        if not (one.replaces or one.name in reading.places or one.name in called):
            say("  It serves no terrain. Give it one with --terrain.", dim=True)
        say()
    for sentence in reading.left_out:
        say(sentence)


@table.command(epilog=example("table remove march.hexmarch night"))
@file_argument
@click.argument("name")
@gives_order
def remove(name: str) -> RemoveTable:
    """Remove a table that no other calls."""
    return RemoveTable(name)
