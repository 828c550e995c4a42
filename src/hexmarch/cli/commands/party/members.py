"""Editing the party."""

from pathlib import Path
from typing import Any

import click

from hexmarch import words
from hexmarch.campaign import Campaign
from hexmarch.cli.shared import (
    PATH,
    encoding_option,
    example,
    file_argument,
    given,
    gives_order,
    json_option,
    say,
    say_outcome,
    stacked,
)
from hexmarch.play.orders.party import (
    AddMember,
    ChooseGuide,
    EditMember,
    RemoveMember,
    ReplaceMembers,
    SetGait,
)
from hexmarch.play.party import TRAITS, Member

_NUMBERS = {
    "slots": "Inventory slots.",
    "filled": "Slots filled by gear.",
    "corpus": "Corpus modifier.",
    "constitution": "Constitution modifier.",
    "survival": "Survival modifier.",
    "cartography": "Cartography modifier.",
    "vitality": "Vitality.",
    "corpus-score": "Corpus, which damage comes off after Vitality.",
    "fatigue": "Fatigue.",
    "exhaustion": "Levels of exhaustion.",
}


def _traits(_: object, __: object, typed: str | None) -> frozenset[str] | None:
    if typed is None:
        return None
    return frozenset(
        words.choose(word, TRAITS, "trait") for word in typed.replace(",", " ").split()
    )


_sheet_options = stacked(
    *(click.option(f"--{x}", type=int, metavar="N", help=text) for x, text in _NUMBERS.items()),
    click.option(
        "--traits",
        callback=_traits,
        metavar="WORDS",
        help=f"Any of {words.listed(TRAITS)}, in place of the old ones.",
    ),
)


@click.group(epilog=example("party edit march.hexmarch Mira --filled 3"))
def party() -> None:
    """Add, edit and remove adventurers. `status` lists them."""


@party.command(epilog=example("party add march.hexmarch Tam --slots 12 --filled 4 --traits ranger"))
@file_argument
@click.argument("name")
@_sheet_options
@gives_order
def add(**sheet: Any) -> AddMember:
    """Add a member."""
    return AddMember(Member(**given(sheet)))


@party.command(epilog=example("party edit march.hexmarch Mira --filled 3"))
@file_argument
@click.argument("name")
@click.option("--name", "new_name", metavar="NAME", help="A new name.")
@_sheet_options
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

    reading = read_party(sheet, encoding=encoding)
    with Campaign.open(file) as campaign:
        outcome = campaign.order(ReplaceMembers(tuple(reading.members)))
    for remark in () if as_json else reading.remarks:
        say(remark)
    say_outcome(outcome, as_json)
