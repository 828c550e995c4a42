"""Supplies, foraging and caches."""

import re
from pathlib import Path

import click

from hexmarch import words
from hexmarch.cli.commands.expedition import example_when_on, report_on
from hexmarch.cli.options import (
    TAKES_HEXES,
    ask_option,
    file_argument,
    gives_order,
    json_option,
    opened,
    roll_option,
)
from hexmarch.cli.printing import say, say_json, say_table
from hexmarch.errors import InputError
from hexmarch.play.orders.supplies import (
    CollectCache,
    Forage,
    LeaveCache,
    PlaceCache,
    RemoveCaches,
    SetSupplies,
    ShareOut,
)


def _stock(_: object, __: object, typed: tuple[str, ...]) -> dict[str, int]:
    pairs = {one: re.fullmatch(r"(.+)=([0-9]{1,9})", one) for one in typed}
    if wrong := [one for one, pair in pairs.items() if not pair]:
        raise InputError(f"{wrong[0][:40]!r} is not a supply and an amount, such as food=12.")
    return {pair[1]: int(pair[2]) for pair in pairs.values() if pair}


stock_argument = click.argument(
    "stock", nargs=-1, required=True, callback=_stock, metavar="SUPPLY=N..."
)


@click.group(epilog=example_when_on("supplies set march.hexmarch food=20 light=6"))
def supplies() -> None:
    """Food, water, fodder and light; foraging; and caches."""


@supplies.command(epilog=example_when_on("supplies show march.hexmarch"))
@file_argument
@json_option
def show(file: Path, as_json: bool) -> None:
    """What the party carries, what can be found here, and where the caches are."""
    state = report_on(file, "supplies").supplies
    if as_json:
        say_json(state)
    elif state:
        with opened(file) as campaign:
            load, is_limited = campaign.rules.load_in_words, campaign.rules.pace.goes_by_load
        if is_limited:
            say(f"Supplies fill {state.slots:,} of {load(state.room, 'spare')} (house).")
        else:
            say("These rules take no account of load, so people carry any amount of supplies.")
        say_table(
            (
                kind.name,
                kind.text,
                load(kind.slots),
                kind.lasts,
                "free here" if kind.name in state.free_here else None,
            )
            for kind in state.kinds
        )
        say("To be found here:")
        say_table(
            (x.name, words.duration(x.seconds), x.check, f"{x.yields} {x.supply}")
            for x in state.searches
            if x.dc is not None
        )
        for cache in state.caches:
            say(f"Cached in {cache.name}: {cache.text}.")


@supplies.command("set", epilog=example_when_on("supplies set march.hexmarch food=20 light=6"))
@file_argument
@stock_argument
@gives_order
def set_stock(stock: dict[str, int]) -> SetSupplies:
    """Say how much the party now carries."""
    return SetSupplies(stock)


@supplies.command(epilog=example_when_on("supplies share march.hexmarch"))
@file_argument
@gives_order
def share() -> ShareOut:
    """Stow them all afresh: on animals and vehicles, and then where they slow the party least."""
    return ShareOut()


@supplies.command(
    epilog=example_when_on("supplies forage march.hexmarch water --who Mira --roll 15")
)
@file_argument
@click.argument("search", default="forage")
@click.option("--who", multiple=True, metavar="NAME", help="Each who tries. The guide by default.")
@roll_option
@ask_option
@gives_order
def forage(search: str, who: tuple[str, ...]) -> Forage:
    """Live off the land. SEARCH is forage, hunt, water, fodder or torches."""
    return Forage(search, who)


@supplies.command(epilog=example_when_on("supplies leave march.hexmarch food=4"))
@file_argument
@stock_argument
@gives_order
def leave(stock: dict[str, int]) -> LeaveCache:
    """Leave a cache here."""
    return LeaveCache(stock)


@supplies.command(epilog=example_when_on("supplies collect march.hexmarch"))
@file_argument
@gives_order
def collect() -> CollectCache:
    """Take up what is cached here."""
    return CollectCache()


_HIDE = "supplies hide march.hexmarch 0709 food=10"


@supplies.command(context_settings=TAKES_HEXES, epilog=example_when_on(_HIDE))
@file_argument
@click.argument("hex")
@stock_argument
@gives_order
def hide(hex: str, stock: dict[str, int]) -> PlaceCache:
    """Put a cache in a hex, unknown to the players."""
    return PlaceCache(hex, stock)


@supplies.command(
    context_settings=TAKES_HEXES, epilog=example_when_on(_HIDE, "supplies rob march.hexmarch 0709")
)
@file_argument
@click.argument("hex")
@gives_order
def rob(hex: str) -> RemoveCaches:
    """Empty the caches in a hex. The players learn of it when they come to collect."""
    return RemoveCaches(hex)
