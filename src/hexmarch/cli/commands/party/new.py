"""Making a new party. It is a command of the group `party`."""

from pathlib import Path

import click

from hexmarch.cli.options import (
    PATH,
    campaign_argument,
    encoding_option,
    example,
    json_option,
    opened,
)
from hexmarch.cli.printing import say, say_outcome
from hexmarch.errors import InputError


@click.command(
    epilog=example(
        "party new march.hexmarch Thursday --sheet party.csv --start 0808",
    )
)
@campaign_argument
@click.argument("name")
@click.argument("members", metavar="[MEMBER]...", nargs=-1)
@click.option("--sheet", type=PATH, metavar="CSV", help="New people, in place of those at home.")
@click.option("--start", metavar="HEX", help="For new people: if not home, or the first start.")
@click.option("--day", type=int, metavar="N", help="The day that it sets out, at dawn.")
@click.option("--time", metavar="HH:MM", help="Another time of that day.")
@encoding_option
@json_option
def new(
    file: Path,
    name: str,
    members: tuple[str, ...],
    sheet: Path | None,
    start: str | None,
    day: int | None,
    time: str | None,
    encoding: str | None,
    as_json: bool,
) -> None:
    """Make a party from a sheet, or of members who are at home.

    It starts from the home map, if there is one. The same party is played as before.
    """
    from hexmarch.formats import read_party

    if bool(members) == bool(sheet):
        raise InputError("Give either a party sheet, with --sheet, or the names of some at home.")
    if start and not sheet:
        raise InputError("Those at home set out from there. Leave out --start.")
    with opened(file) as campaign:
        reading = read_party(sheet, encoding=encoding, rules=campaign.rules) if sheet else None
        if reading:
            outcome = campaign.parties.new(name, reading.members, start=start, day=day, time=time)
        else:
            outcome = campaign.home.set_out(name, *members, day=day, time=time)
    for remark in reading.remarks if reading and not as_json else ():
        say(remark)
    say_outcome(outcome, as_json)
