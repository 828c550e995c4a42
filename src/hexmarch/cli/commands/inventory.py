"""Items: who holds them, and what lies in caches."""

from pathlib import Path
from typing import Any

import click

from hexmarch.cli.commands.travel.status import holders, how_full, load_row
from hexmarch.cli.options import (
    TAKES_HEXES,
    example,
    file_argument,
    given,
    gives_order,
    json_option,
    opened,
    stacked,
)
from hexmarch.cli.printing import say, say_json, say_table
from hexmarch.play.orders.inventory import (
    AddItem,
    AddItems,
    DropItem,
    GiveItem,
    HideItems,
    Lighten,
    RemoveItem,
    TakeItem,
)
from hexmarch.play.orders.supplies import CollectCache, RemoveCaches

_ADD = 'item add march.hexmarch Sefa "rope, 3 torches, tent (2)"'
_DROP = "item drop march.hexmarch Sefa tent"
_HIDE = 'item hide march.hexmarch 0709 "silver cup, 20 arrows (1/20)"'

_held_item = stacked(
    file_argument, click.argument("holder"), click.argument("item", metavar="NAME")
)
_some = stacked(
    click.option("--count", type=int, metavar="N", help="How many, if not all."),
    click.option(
        "--slots", "--weight", type=int, metavar="N", help="Its size, if two have the name."
    ),
)


@click.group(epilog=example(_ADD))
def item() -> None:
    """Add, give, drop and take up items (house).

    HOLDER is a member, animal or vehicle. The NAME gear means its bare count of other gear.
    """


@item.command("list", epilog=example(_ADD, "item list march.hexmarch"))
@file_argument
@json_option
def list_items(file: Path, as_json: bool) -> None:
    """Who holds what, where the caches are, and who was left."""
    with opened(file) as campaign, campaign.reading():
        status, inventory, rules = campaign.status(), campaign.inventory, campaign.rules
        here, left = inventory.caches(here=True), inventory.members_left()
        elsewhere = [cache for cache in inventory.caches() if cache not in here]
    if as_json:
        held = {"party": status.party, "carriers": status.carriers}
        say_json(held | {"here": here, "elsewhere": elsewhere, "members_left": left})
        return
    rows = ((one, *load_row(rules, one)) for one in holders(status))
    say_table([(name, how_full(rules, one), load) for one, name, load in rows], indent="")
    for cache in (*here, *elsewhere):
        where = "Here" if cache in here else f"In {cache.name}"
        say(f"{where}, {cache.called}{'' if cache.known else ' (secret)'}: {cache.text}.")
    for one in left:
        say(f"{one.name} was left in {one.hex}.")
    if status.hint:
        say(f"{status.hint}.", dim=True)


@item.command(epilog=example(_ADD, "item add march.hexmarch Osk anvil --slots 3"))
@_held_item
@click.option(
    "--slots", "--weight", type=int, metavar="N", help="That each fills, or weighs. By default, 1."
)
@click.option("--count", type=int, metavar="N", help="How many.")
@gives_order
def add(holder: str, item: str, **size: int | None) -> AddItem | AddItems:
    """Add an item. With neither option, NAME may be a list with its own counts and sizes."""
    return AddItem(holder, item, **given(size)) if given(size) else AddItems(holder, item)


@item.command(epilog=example(_ADD, "item give march.hexmarch Sefa tent Osk"))
@_held_item
@click.argument("taker", metavar="TO")
@_some
@gives_order
def give(**options: Any) -> GiveItem:
    """Hand it to another member, animal or vehicle."""
    return GiveItem(**options)


@item.command(epilog=example(_ADD, _DROP))
@_held_item
@_some
@gives_order
def drop(**options: Any) -> DropItem:
    """Leave it in a cache, where the party really is."""
    return DropItem(**options)


@item.command(epilog=example(_ADD, _DROP, "item take march.hexmarch Osk tent"))
@_held_item
@_some
@gives_order
def take(**options: Any) -> TakeItem:
    """Take it up from any cache here: on the ground, on what was left, or a Warden's."""
    return TakeItem(**options)


@item.command(epilog=example(_ADD, _DROP, "item collect march.hexmarch"))
@file_argument
@gives_order
def collect() -> CollectCache:
    """Take up all that is cached here, as far as there is room."""
    return CollectCache()


@item.command(epilog=example(_ADD, "item remove march.hexmarch Sefa torches --count 1"))
@_held_item
@_some
@gives_order
def remove(**options: Any) -> RemoveItem:
    """It is used up, sold or lost for good."""
    return RemoveItem(**options)


@item.command(epilog=example(_ADD, "item lighten march.hexmarch"))
@file_argument
@gives_order
def lighten() -> Lighten:
    """Hand things round for the best speed, as the hint in `status` says."""
    return Lighten()


@item.command(context_settings=TAKES_HEXES, epilog=example(_HIDE))
@file_argument
@click.argument("hex")
@click.argument("items")
@gives_order
def hide(hex: str, items: str) -> HideItems:
    """Put a cache in a hex, unknown to the players."""
    return HideItems(hex, items)


@item.command(context_settings=TAKES_HEXES, epilog=example(_HIDE, "item rob march.hexmarch 0709"))
@file_argument
@click.argument("hex")
@gives_order
def rob(hex: str) -> RemoveCaches:
    """Empty the caches in a hex. The players learn of it when they come to collect."""
    return RemoveCaches(hex)
