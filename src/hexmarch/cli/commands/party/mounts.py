"""Animals, vehicles and boats."""

from pathlib import Path
from typing import Any

import click

from hexmarch import words
from hexmarch.cli.options import example, file_argument, gives_order, json_option, opened
from hexmarch.cli.printing import say, say_json, say_table
from hexmarch.play.orders.mounts import (
    BuyMount,
    CollectMounts,
    EditMount,
    Hitch,
    LeaveMounts,
    MoveLoad,
    Ride,
    SellMount,
)
from hexmarch.play.overview.status import Status

_BUY = "mount buy march.hexmarch pony --name Bess"


@click.group(epilog=example(f"{_BUY} --rider Mira"))
def mount() -> None:
    """Buy, load, ride, hitch, leave and sell animals, vehicles and boats (house)."""


@mount.command("list", epilog=example("mount list march.hexmarch"))
@file_argument
@json_option
def list_mounts(file: Path, as_json: bool) -> None:
    """What the party has, what it has left behind, and what it can buy."""
    with opened(file) as campaign, campaign.reading():
        status, left, rules = campaign.status(), campaign.left_behind(), campaign.rules
    kinds, load = rules.carriers, rules.load_in_words
    if as_json:
        say_json({"carriers": status.carriers, "left": left, "kinds": kinds})
        return
    with_party = [
        (x.name, x.kind, f"{x.carried:,} of {load(x.slots)}", _use_of(status, x.name, x.pulls))
        for x in status.carriers
    ]
    elsewhere = [(x.name, x.kind, load(x.filled), f"left in {x.hex}") for x in left]
    say_table([*with_party, *elsewhere] or [("The party has none.",)], indent="")
    for line in filter(None, (status.slowest, status.hint)):
        say(str(line))
    say(f"For sale: {words.listed(kinds) or 'nothing'}.", dim=True)


def _use_of(status: Status, name: str, pulls: str | None) -> str:
    riders = words.listed(member.name for member in status.party if member.rides == name)
    return ", ".join(filter(None, (riders and f"carries {riders}", pulls and f"pulls {pulls}")))


@mount.command(epilog=example(f"{_BUY} --rider Mira"))
@file_argument
@click.argument("kind")
@click.option("--name", metavar="NAME", help="Otherwise it is called by its kind.")
@click.option(
    "--rider",
    metavar="MEMBER",
    multiple=True,
    help="Who rides it. Repeat it for an animal each, or for a shared vehicle.",
)
@gives_order
def buy(**options: Any) -> BuyMount:
    """Add an animal, vehicle or boat. `mount list` names the kinds."""
    return BuyMount(**options)


@mount.command(epilog=example(_BUY, "mount edit march.hexmarch Bess --filled 8"))
@file_argument
@click.argument("name")
@click.option("--name", "new_name", metavar="NAME", help="A new name.")
@click.option(
    "--filled", "--weight", type=int, metavar="N", help="Its load, apart from riders and items."
)
@click.option("--fatigue", type=int, metavar="N", help="Fatigue, or levels of exhaustion.")
@gives_order
def edit(**options: Any) -> EditMount:
    """Name it or load it."""
    return EditMount(**options)


@mount.command(epilog=example(_BUY, "mount shift march.hexmarch Osk Bess 3"))
@file_argument
@click.argument("giver", metavar="FROM")
@click.argument("taker", metavar="TO")
@click.argument("slots", type=int, default=1)
@gives_order
def shift(**options: Any) -> MoveLoad:
    """Move load between people, animals and vehicles."""
    return MoveLoad(**options)


@mount.command(epilog=example(_BUY, "mount ride march.hexmarch Mira Bess"))
@file_argument
@click.argument("member")
@click.argument("name", metavar="MOUNT")
@gives_order
def ride(member: str, name: str) -> Ride:
    """Ride an animal, or in a vehicle."""
    return Ride(member, name)


@mount.command(epilog=example(f"{_BUY} --rider Mira", "mount lead march.hexmarch Mira"))
@file_argument
@click.argument("member")
@gives_order
def lead(member: str) -> Ride:
    """Get down, and lead the animal."""
    return Ride(member)


@mount.command(
    epilog=example(_BUY, "mount buy march.hexmarch cart", "mount hitch march.hexmarch Bess Cart")
)
@file_argument
@click.argument("animal")
@click.argument("vehicle", required=False)
@gives_order
def hitch(animal: str, vehicle: str | None) -> Hitch:
    """Put an animal to a vehicle or, with none named, unhitch it."""
    return Hitch(animal, vehicle)


@mount.command(epilog=example(_BUY, "mount leave march.hexmarch Bess"))
@file_argument
@click.argument("names", nargs=-1)
@gives_order
def leave(names: tuple[str, ...]) -> LeaveMounts:
    """Leave these, or all of them, where the party really is."""
    return LeaveMounts(names)


@mount.command(epilog=example(_BUY, "mount leave march.hexmarch", "mount collect march.hexmarch"))
@file_argument
@click.argument("names", nargs=-1)
@gives_order
def collect(names: tuple[str, ...]) -> CollectMounts:
    """Take up these, or all that was left in this hex."""
    return CollectMounts(names)


@mount.command(epilog=example(_BUY, "mount sell march.hexmarch Bess"))
@file_argument
@click.argument("name")
@gives_order
def sell(name: str) -> SellMount:
    """Part with one for good, load and all."""
    return SellMount(name)
