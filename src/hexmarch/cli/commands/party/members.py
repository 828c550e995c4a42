"""Editing the party."""

from pathlib import Path
from typing import Any

import click

from hexmarch.cli.commands.party.new import new
from hexmarch.cli.commands.party.parties import COMMANDS
from hexmarch.cli.options import (
    PATH,
    encoding_option,
    example,
    file_argument,
    force_option,
    given,
    gives_order,
    json_option,
    opened,
)
from hexmarch.cli.printing import report, say, say_outcome
from hexmarch.cli.sheet_options import SheetCommand, sheet_options
from hexmarch.play.orders.fallen import CarryMember, CollectMember, LeaveMember
from hexmarch.play.orders.party import (
    AddMember,
    ChooseGuide,
    EditMember,
    RemoveMember,
    ReplaceMembers,
    SetGait,
)
from hexmarch.play.party import Member


@click.group(commands=(*COMMANDS, new), epilog=example("party edit march.hexmarch Mira --filled 3"))
def party() -> None:
    """Add, edit and remove adventurers, whom `status` lists. Split and join parties."""


@party.command(
    cls=SheetCommand,
    epilog=example("party add march.hexmarch Tam --slots 12 --filled 4 --traits ranger"),
)
@file_argument
@click.argument("name")
@sheet_options
@gives_order
def add(**sheet: Any) -> AddMember:
    """Add a member.

    A statistic or a condition that your rules declare is an option too, such as --strength 12.
    So is what their pace goes by: --coins 450, or --speed 25.
    """
    return AddMember(Member(**given(sheet)))


@party.command(cls=SheetCommand, epilog=example("party edit march.hexmarch Mira --filled 3"))
@file_argument
@click.argument("name")
@click.option("--name", "new_name", metavar="NAME", help="A new name.")
@sheet_options
@gives_order
def edit(**sheet: Any) -> EditMember:
    """Change what is given, and nothing else."""
    return EditMember(**sheet)


@party.command(epilog=example("party remove march.hexmarch Osk"))
@file_argument
@click.argument("name")
@gives_order
def remove(name: str) -> RemoveMember:
    """Remove a member."""
    return RemoveMember(name)


@party.command(epilog=example("party guide march.hexmarch Sefa"))
@file_argument
@click.argument("name")
@gives_order
def guide(name: str) -> ChooseGuide:
    """Choose who makes the navigation checks."""
    return ChooseGuide(name)


@party.command(
    epilog=example("rules use march.hexmarch fifth-edition", "party pace march.hexmarch fast")
)
@file_argument
@click.argument("pace")
@gives_order
def pace(pace: str) -> SetGait:
    """Choose a pace, under rules that offer the choice."""
    return SetGait(pace)


@party.command(epilog=example("party load march.hexmarch party.csv"))
@file_argument
@click.argument("sheet", type=PATH)
@encoding_option
@json_option
def load(file: Path, sheet: Path, encoding: str | None, as_json: bool) -> None:
    """Replace the members with those on a party sheet."""
    from hexmarch.formats import read_party

    with opened(file) as campaign:
        reading = read_party(sheet, encoding=encoding, rules=campaign.rules)
        outcome = campaign.order(ReplaceMembers(tuple(reading.members), reading.keeps))
    for remark in () if as_json else reading.remarks:
        say(remark)
    say_outcome(outcome, as_json)


@party.command(epilog=example("party save march.hexmarch tonight.csv"))
@file_argument
@click.argument("out", type=PATH)
@force_option
@json_option
def save(file: Path, out: Path, force: bool, as_json: bool) -> None:
    """Write the members as a party sheet, with their items and condition."""
    with opened(file) as campaign:
        campaign.inventory.save_party(out, force=force)
    report(as_json, f"Saved the party as {out}.", file=str(out))


_FALLS = "party edit march.hexmarch Sefa --corpus-score 0"


@party.command(epilog=example(_FALLS, "party carry march.hexmarch Sefa"))
@file_argument
@click.argument("name")
@click.argument("by", nargs=-1)
@gives_order
def carry(name: str, by: tuple[str, ...]) -> CarryMember:
    """Carry one who is down. BY is a mount, a vehicle or the bearers; or else the best way."""
    return CarryMember(name, by)


@party.command(epilog=example(_FALLS, "party leave march.hexmarch Sefa"))
@file_argument
@click.argument("name")
@gives_order
def leave(name: str) -> LeaveMember:
    """Leave one who is down, with their pack, where the party really is."""
    return LeaveMember(name)


@party.command(
    epilog=example(_FALLS, "party leave march.hexmarch Sefa", "party collect march.hexmarch Sefa")
)
@file_argument
@click.argument("name")
@gives_order
def collect(name: str) -> CollectMember:
    """Come back for one who was left in this hex."""
    return CollectMember(name)
