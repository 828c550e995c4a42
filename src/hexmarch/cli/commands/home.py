"""An open table: home, the roster and the timeline."""

from pathlib import Path
from typing import Any

import click

from hexmarch import words
from hexmarch.cli.options import (
    PATH,
    TAKES_HEXES,
    campaign_argument,
    encoding_option,
    example,
    file_argument,
    given,
    gives_order,
    json_option,
    opened,
)
from hexmarch.cli.printing import say, say_json, say_outcome, say_table
from hexmarch.cli.sheet_options import SheetCommand, sheet_options
from hexmarch.play.home.timeline import Strand
from hexmarch.play.home.views import RosterLine
from hexmarch.play.orders.home import (
    AddToRoster,
    Disband,
    KeepHome,
    Retire,
    SetHome,
    StayHome,
    TakeAlong,
)
from hexmarch.play.orders.party import EditMember
from hexmarch.play.party import Member

_SET = "home set march.hexmarch 0808"
_ADD = "roster add march.hexmarch Tam --survival 2"
_members_argument = click.argument("members", metavar="MEMBER...", nargs=-1, required=True)
_day_option = click.option("--day", type=int, metavar="N", help="The first day that they are free.")


@click.group(epilog=example(_SET))
def home() -> None:
    """Name a home, where parties pool their maps and wait between trips."""


@home.command("set", context_settings=TAKES_HEXES, epilog=example(_SET))
@campaign_argument
@click.argument("hex")
@gives_order
def set_home(hex: str) -> SetHome:
    """Name a home, or move it. A party that comes there with its bearings exchanges maps."""
    return SetHome(hex)


@home.command(epilog=example(_SET, "home show march.hexmarch"))
@campaign_argument
@json_option
def show(file: Path, as_json: bool) -> None:
    """Say where home is, and who has added to its map. `export --home` draws that."""
    with opened(file) as campaign:
        hex, added = campaign.home.hex, campaign.home.additions()
    if as_json:
        say_json({"home": hex, "additions": added})
        return
    say(f"Home is {hex}." if hex else "There is no home. Name one with `hexmarch home set`.")
    say_table(
        (f"Day {x.day}, {x.time}", x.party, words.count(len(x.hexes), "hex", "hexes"))
        for x in added
    )


@home.command(epilog=example(_SET, "home disband march.hexmarch"))
@file_argument
@gives_order
def disband() -> Disband:
    """End a party that is at home. All in it wait there, as they are."""
    return Disband()


@home.command(epilog=example(_SET, "home stay march.hexmarch Osk"))
@file_argument
@_members_argument
@gives_order
def stay(members: tuple[str, ...]) -> StayHome:
    """Have some of a party that is at home stay there."""
    return StayHome(members)


@home.command(epilog=example(_SET, _ADD, "home take march.hexmarch Tam"))
@file_argument
@_members_argument
@gives_order
def take(members: tuple[str, ...]) -> TakeAlong:
    """Have some who wait at home join a party that is there."""
    return TakeAlong(members)


@click.group(epilog=example(_SET, _ADD, "party new march.hexmarch Thursday Tam"))
def roster() -> None:
    """List everyone, and keep those who wait at home."""


def _row(line: RosterLine) -> list[str]:
    where = {"home": "at home", "party": f"with {line.party}, in {line.position}"}
    return [
        line.name + (f" ({line.kind})" if line.member is None else ""),
        where.get(line.where, f"left in {line.position}"),
        f"Day {line.date.day}, {line.date.time}",
        line.condition,
    ]


@roster.command("list", epilog=example("roster list march.hexmarch"))
@campaign_argument
@json_option
def list_roster(file: Path, as_json: bool) -> None:
    """Say where and when each is."""
    with opened(file) as campaign:
        lines = campaign.home.roster()
    if as_json:
        say_json({"roster": lines})
    else:
        say_table(map(_row, lines), indent="")


@roster.command(cls=SheetCommand, epilog=example(_SET, _ADD))
@campaign_argument
@click.argument("name")
@sheet_options
@_day_option
@gives_order
def add(day: int | None, **sheet: Any) -> AddToRoster:
    """Add somebody at home."""
    return AddToRoster((Member(**given(sheet)),), day)


@roster.command(epilog=example(_SET, "roster load march.hexmarch party.csv"))
@campaign_argument
@click.argument("sheet", type=PATH)
@_day_option
@encoding_option
@json_option
def load(file: Path, sheet: Path, day: int | None, encoding: str | None, as_json: bool) -> None:
    """Add all who are on a party sheet."""
    from hexmarch.formats import read_party

    with opened(file) as campaign:
        reading = read_party(sheet, encoding=encoding, rules=campaign.rules)
        outcome = campaign.home.add(reading.members, day=day)
    for remark in () if as_json else reading.remarks:
        say(remark)
    say_outcome(outcome, as_json)


@roster.command(
    cls=SheetCommand, epilog=example(_SET, _ADD, "roster edit march.hexmarch Tam --filled 3")
)
@file_argument
@click.argument("name")
@click.option("--name", "new_name", metavar="NAME", help="A new name.")
@sheet_options
@gives_order
def edit(**sheet: Any) -> EditMember:
    """Change what is given, and nothing else."""
    return EditMember(**sheet)


@roster.command(epilog=example(_SET, _ADD, "roster busy march.hexmarch Tam --day 9"))
@campaign_argument
@click.argument("name")
@_day_option
@gives_order
def busy(name: str, day: int | None) -> KeepHome:
    """Keep somebody at home until a day; or with none, free them."""
    return KeepHome(name, day)


@roster.command(epilog=example(_SET, _ADD, "roster retire march.hexmarch Tam"))
@campaign_argument
@click.argument("name")
@gives_order
def retire(name: str) -> Retire:
    """Take somebody at home, or an animal or vehicle, off the roster for good."""
    return Retire(name)


def _cell(party: Strand, day: int) -> str:
    way = next((one.way for one in party.days if one.day == day), "")
    return f"{way}; {party.ended}" if party.ended and day == party.last_day else way


@click.command(epilog=example("timeline march.hexmarch --days 10"))
@campaign_argument
@click.option("--days", type=click.IntRange(1), metavar="N", help="Only the last N days of play.")
@json_option
def timeline(file: Path, days: int | None, as_json: bool) -> None:
    """Show each party's days side by side, those that have ended too."""
    with opened(file) as campaign:
        found = campaign.parties.timeline(days=days)
    if as_json:
        say_json(found)
        return
    rows = ([f"Day {day}", *(_cell(party, day) for party in found.parties)] for day in found.days)
    say_table([["", *(party.name for party in found.parties)], *rows], indent="")
