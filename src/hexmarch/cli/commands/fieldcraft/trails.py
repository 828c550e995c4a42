"""Trails: laying them, following them, and following the party's own."""

from pathlib import Path
from typing import Any

import click

from hexmarch import words
from hexmarch.cli.options import (
    TAKES_HEXES,
    ask_option,
    example,
    file_argument,
    given,
    gives_order,
    json_option,
    notes_option,
    opened,
    roll_option,
)
from hexmarch.cli.printing import say, say_json, say_table
from hexmarch.cli.trip_options import careful_option, push_option
from hexmarch.play.orders.fieldcraft import (
    EditTrail,
    FollowTrail,
    LayTrail,
    RemoveTrail,
    TrackParty,
)

_LAY_ONE = 'trail add march.hexmarch "six riders" 0808 N NE --ago 5h'
_dc_option = click.option("--dc", type=int, metavar="N", help="In place of the ground's.")


@click.group(epilog=example("trail list march.hexmarch"))
def trail() -> None:
    """Lay, list and follow trails. `activity FILE tracking` looks for them."""


@trail.command("add", context_settings=TAKES_HEXES, epilog=example(_LAY_ONE))
@file_argument
@click.argument("what")
@click.argument("through", metavar="HEX...", nargs=-1, required=True)
@click.option("--ago", metavar="TIME", help="Since it left the first hex: 1h unless given.")
@_dc_option
@notes_option
@gives_order
def add_trail(**fields: Any) -> LayTrail:
    """Lay the trail of WHAT. After the first hex, a direction will do."""
    return LayTrail(**given(fields))


@trail.command("list", context_settings=TAKES_HEXES, epilog=example("trail list march.hexmarch"))
@file_argument
@click.argument("hex", required=False)
@json_option
def list_trails(file: Path, hex: str | None, as_json: bool) -> None:
    """The trails that have not faded, on the whole map or in one hex."""
    with opened(file) as campaign:
        trails, now = campaign.fieldcraft.trails(hex), campaign.status().elapsed_s
    if as_json:
        say_json({"trails": trails})
    elif not trails:
        say("There are no trails. Lay one with `hexmarch trail add`.")
    else:
        say_table(
            (
                *(
                    x.number,
                    x.what,
                    f"{x.start} to {x.end}",
                    f"begun {words.duration(now - x.began_s)} ago",
                ),
                *(None if x.dc is None else f"DC {x.dc}", " ".join(x.notes.split())),
            )
            for x in trails
        )


@trail.command("edit", epilog=example(_LAY_ONE, "trail edit march.hexmarch 1 --dc 18"))
@file_argument
@click.argument("number", type=int)
@click.option("--what", metavar="TEXT", help="What a tracker is told has passed.")
@_dc_option
@click.option("--ground-dc", is_flag=True, help="Go back to the ground's DC.")
@notes_option
@gives_order
def edit_trail(**fields: Any) -> EditTrail:
    """Change what is given, and nothing else."""
    return EditTrail(**fields)


@trail.command("remove", epilog=example(_LAY_ONE, "trail remove march.hexmarch 1"))
@file_argument
@click.argument("number", type=int)
@gives_order
def remove_trail(number: int) -> RemoveTrail:
    """Take a trail off the map."""
    return RemoveTrail(number)


@trail.command(
    epilog=example(
        _LAY_ONE, "activity march.hexmarch tracking --roll 18", "trail follow march.hexmarch"
    )
)
@file_argument
@click.argument("which", required=False)
@click.option("--back", is_flag=True, help="Go the way that it came.")
@push_option
@careful_option
@roll_option
@ask_option
@gives_order
def follow(which: str | None, **manner: bool) -> FollowTrail:
    """Take a step along a trail that the party has found, and track again there.

    WHICH is its name or number, if there are several.
    """
    is_number = which and which.isascii() and which.isdigit() and len(which) < 10
    return FollowTrail(int(which) if which and is_number else which, **manner)


@trail.command(epilog=example("trail pursue march.hexmarch Goblins --modifier 3"))
@file_argument
@click.argument("who", required=False)
@click.option("--modifier", type=int, metavar="N", help="The pursuer's.")
@roll_option
@gives_order
def pursue(**fields: Any) -> TrackParty:
    """Have somebody try to track the party. The players are not told."""
    return TrackParty(**given(fields))
