"""Several parties. These are commands of the group `party`."""

from pathlib import Path

import click

from hexmarch import words
from hexmarch.cli.options import (
    ask_option,
    campaign_argument,
    example,
    file_argument,
    gives_order,
    json_option,
    opened,
    roll_option,
)
from hexmarch.cli.printing import say, say_json, say_standing, say_table
from hexmarch.play.orders.parties import CatchUp, JoinParty, RenameParty, ShareMaps, SplitParty
from hexmarch.play.parties.views import PartyLine

_SPLIT = "party split march.hexmarch Scouts Mira Sefa"


@click.command(epilog=example(_SPLIT, "travel march.hexmarch N --party Scouts"))
@file_argument
@click.argument("name")
@click.argument("members", metavar="MEMBER...", nargs=-1, required=True)
@gives_order
def split(name: str, members: tuple[str, ...]) -> SplitParty:
    """Make a party of some members, and of any animals and vehicles named.

    A mount goes with its rider, and a vehicle with its team. The same party is played as before.
    """
    return SplitParty(name, members)


@click.command(epilog=example(_SPLIT, "party join march.hexmarch Scouts"))
@file_argument
@click.argument("name")
@roll_option
@ask_option
@gives_order
def join(name: str) -> JoinParty:
    """Have a party in the same hex join this one. The earlier first waits for the later.

    If this one is in an encounter, the other must be within the longest range of it.
    """
    return JoinParty(name)


@click.command(epilog=example(_SPLIT, "party share march.hexmarch Scouts"))
@file_argument
@click.argument("name")
@roll_option
@ask_option
@gives_order
def share(name: str) -> ShareMaps:
    """Share maps with a party in the same hex, and stay apart."""
    return ShareMaps(name)


@click.command(
    "catch-up", epilog=example(_SPLIT, "wait march.hexmarch 2h", "party catch-up march.hexmarch")
)
@file_argument
@click.argument("parties", metavar="[PARTY]...", nargs=-1)
@click.option("--until", metavar="NAME", help="Wait for that party, in place of this one.")
@roll_option
@ask_option
@gives_order
def catch_up(parties: tuple[str, ...], until: str | None) -> CatchUp:
    """Have the parties named, or all that are behind, wait until this one's time."""
    return CatchUp(parties, until)


@click.command(epilog=example('party rename march.hexmarch "The Grey Company"'))
@file_argument
@click.argument("name")
@gives_order
def rename(name: str) -> RenameParty:
    """Give this party a name."""
    return RenameParty(name)


@click.command(epilog=example(_SPLIT, "party use march.hexmarch Scouts"))
@campaign_argument
@click.argument("name")
@json_option
def use(file: Path, name: str, as_json: bool) -> None:
    """Choose the party that orders and questions are for, in the app too."""
    with opened(file) as campaign:
        campaign.parties.use(name)
        (say_json if as_json else say_standing)(campaign.status())


def _row(line: PartyLine) -> list[str]:
    where = f"{line.position}, LOST, believing {line.believed}" if line.lost else line.position
    behind = f"{words.duration(line.behind_s)} behind" if line.behind_s else ""
    when = f"Day {line.day}, {line.time}"
    return ["*" if line.playing else " ", line.name, where, when, behind, ", ".join(line.members)]


@click.command("list", epilog=example(_SPLIT, "party list march.hexmarch"))
@file_argument
@json_option
def list_parties(file: Path, as_json: bool) -> None:
    """Say where and when each party is. A star marks the one being played."""
    with opened(file) as campaign:
        lines = campaign.parties.list()
    if as_json:
        say_json({"parties": lines})
    else:
        say_table(map(_row, lines), indent="")


@click.command(epilog=example(_SPLIT, "party meet march.hexmarch Scouts"))
@file_argument
@click.argument("name")
@json_option
def meet(file: Path, name: str, as_json: bool) -> None:
    """Find where and when a party and this one can soonest come together."""
    with opened(file) as campaign:
        found = campaign.plan.meeting(name)
    if as_json:
        say_json(found)
        return
    say(f"In {found.name} on day {found.day} at {found.time}, if nothing goes wrong.", bold=True)
    for one in found.approaches:
        way = f"goes by {' '.join(one.route.path)}" if one.route else "stays where it is"
        waits = f", and waits {words.duration(one.waits_s)}" if one.waits_s else ""
        say(f"  {one.party} {way}{waits}.{' It is lost.' if one.lost else ''}")


COMMANDS = (split, join, share, meet, catch_up, rename, use, list_parties)
