"""Encounters, round by round."""

from pathlib import Path
from typing import Any, get_args

import click

from hexmarch.cli.field_report import changes_the_field, say_field
from hexmarch.cli.lengths import HEIGHT, Length, Offset, distance_option
from hexmarch.cli.options import MODE, example, file_argument, json_option, opened, stacked
from hexmarch.cli.printing import say, say_json, say_table
from hexmarch.errors import InputError
from hexmarch.exact import Exact
from hexmarch.play.encounter.movement import Stop
from hexmarch.play.encounter.state import Foes, current
from hexmarch.play.orders import encounter as orders
from hexmarch.play.orders.hazards import Fall, HoldBreath, Hurt
from hexmarch.play.orders.rounds import Declare, MoveThrough, PlaceTokens, PlayRounds

_START = "encounter start march.hexmarch --foe Wolves:4:12 --distance 125"
_who = click.argument("who", nargs=-1, required=True)


def _after_starting(line: str) -> str:
    return example(_START, f"encounter {line}")


def _point(_: object, __: object, typed: str | None) -> Offset | None:
    if typed is None:
        return None
    east, comma, south = typed.partition(",")
    if not comma:
        raise InputError("A spot is a distance east and south of where it began, such as 20,-5.")
    return Offset(Length(east), Length(south))


def _foes(typed: str, *, hidden: bool) -> Foes:
    name, *figures = typed.split(":")
    if len(figures) > 2 or not all(x.isdecimal() and len(x) < 9 for x in figures):
        raise InputError(f"{typed[:40]!r} is not NAME, NAME:NUMBER or NAME:NUMBER:BASE.")
    given: dict[str, Any] = dict(zip(("number", "base"), map(int, figures), strict=False))
    return Foes(name, hidden=hidden, **given)


_GROUP = "NAME[:NUMBER[:BASE]]"
_arrival_options = stacked(
    click.option("--foe", multiple=True, metavar=_GROUP, help="One, of Base 12, unless given."),
    click.option("--hidden", multiple=True, metavar=_GROUP, help="One the players cannot see."),
    click.option("--distance", default="100", show_default=True, help="Such as 40 or 4d6x10."),
    click.option("--bearing", default="E", show_default=True, help="From the party."),
    click.option("--apart", is_flag=True, help="A token for each foe, not each group."),
    click.option("--foes-mode", type=MODE, default="walk", help="How the foes are moving."),
    click.option("--party-surprised", is_flag=True, help="The party is caught out."),
    click.option("--foes-surprised", is_flag=True, help="The foes are caught out."),
)


def _groups(foe: tuple[str, ...], hidden: tuple[str, ...]) -> tuple[Foes, ...]:
    return (*(_foes(x, hidden=False) for x in foe), *(_foes(x, hidden=True) for x in hidden))


@click.group(epilog=_after_starting("next march.hexmarch"))
def encounter() -> None:
    """Run an encounter in six-second rounds.

    WHO is one or more tokens by name, or `party` or `foes` for a whole side.
    """


@encounter.command(epilog=example(_START))
@file_argument
@_arrival_options
@click.option("--party-mode", type=MODE, default="walk", help="How the party is moving.")
@changes_the_field
def start(foe: tuple[str, ...], hidden: tuple[str, ...], **options: Any) -> orders.StartEncounter:
    """Begin one where the party stands. It needs no foes."""
    return orders.StartEncounter(_groups(foe, hidden), **options)


@encounter.command(epilog=_after_starting("add march.hexmarch --hidden Troll --distance 4d6x10"))
@file_argument
@_arrival_options
@changes_the_field
def add(foe: tuple[str, ...], hidden: tuple[str, ...], **options: Any) -> orders.AddFoes:
    """Bring in more foes."""
    return orders.AddFoes(_groups(foe, hidden), **options)


@encounter.command(epilog=_after_starting("status march.hexmarch"))
@file_argument
@json_option
def status(file: Path, as_json: bool) -> None:
    """Who is in which band, and what each has declared."""
    with opened(file) as campaign, campaign.reading() as game:
        current(game)
        view, measures = campaign.encounter(), game.rules.measures
    if as_json:
        say_json(view)
    elif view:
        say_field(view, measures)


@encounter.command(epilog=_after_starting("declare march.hexmarch party --mode run --away foes"))
@file_argument
@_who
@click.option("--mode", type=MODE, help="Walk, run, or combat movement, which leaves an action.")
@click.option("--toward", metavar="TOKEN", help="Make for a token, or the nearest of a side.")
@click.option("--away", metavar="TOKEN", help="Flee from one.")
@click.option("--to", callback=_point, metavar="EAST,SOUTH", help="Make for a spot.")
@click.option("--hold", is_flag=True, help="Stay still.")
@click.option("--climb", "footing", flag_value="climb", help="Climb. It needs --against.")
@click.option("--swim", "footing", flag_value="swim", help="Swim. Add --against in rough water.")
@click.option("--ground", "footing", flag_value="ground", help="Be on firm ground again.")
@click.option("--against", type=int, metavar="N", help="The target of the Corpus check.")
@changes_the_field
def declare(footing: Any, **options: Any) -> Declare:
    """Say how tokens move from now on. What is not given stays as it was."""
    return Declare(footing=footing or None, **options)


@encounter.command("next", epilog=_after_starting("next march.hexmarch 3"))
@file_argument
@click.argument("rounds", type=int, required=False)
@click.option("--all", "to_the_end", is_flag=True, help="Until nothing more would change.")
@click.option(
    "--stop",
    type=click.Choice(get_args(Stop)),
    default="chase",
    show_default=True,
    help="Stop early when a band changes: in a chase, for anyone who moves, or never.",
)
@changes_the_field
def next_rounds(rounds: int | None, to_the_end: bool, stop: Stop) -> PlayRounds:
    """Play one round, or many."""
    return PlayRounds(1 if rounds is None and not to_the_end else rounds, stop)


@encounter.command(epilog=_after_starting("between march.hexmarch Mira Wolves"))
@file_argument
@click.argument("one")
@click.argument("other")
@json_option
def between(file: Path, one: str, other: str, as_json: bool) -> None:
    """The distance and band, and the rounds for ONE to close or escape."""
    with opened(file) as campaign:
        gap, worded = campaign.between(one, other), campaign.rules.measures.distance
    if as_json:
        say_json(gap)
        return
    say(f"{gap.one} and {gap.other}: {worded(gap.metres)}, {gap.band}", bold=True)
    rows = [
        (
            f"{x.mode} {worded(x.rate_m)}",
            *("never" if n is None else n for n in (x.close, x.catch, x.leave, x.escape)),
        )
        for x in gap.chases
    ]
    say_table([("Rounds to", "close", "if it flees", "escape", "if it pursues"), *rows])
    rate = worded(gap.other_rate_m)
    say(f"  {gap.other}: {rate} a round. Escape is past {worded(gap.escape_m)} (house).", dim=True)


@encounter.command(epilog=_after_starting("place march.hexmarch Wolves --from Mira --distance 20"))
@file_argument
@_who
@click.option("--at", callback=_point, metavar="EAST,SOUTH", help="A spot, in the rules' units.")
@click.option("--from", "beside", metavar="TOKEN", help="Measure from this token.")
@click.option("--bearing", default="E", show_default=True, help="Which way from it.")
@distance_option("How far from it")
@changes_the_field
def place(metres: Exact | None, **options: Any) -> PlaceTokens:
    """Put tokens somewhere, with no time passing."""
    return PlaceTokens(metres=metres or 0, **options)


@encounter.command(epilog=_after_starting("through march.hexmarch Mira Osk"))
@file_argument
@click.argument("name")
@click.argument("other")
@changes_the_field
def through(name: str, other: str) -> MoveThrough:
    """Move through another token: freely if it is an ally, and otherwise on a Corpus check."""
    return MoveThrough(name, other)


@encounter.command(epilog=_after_starting("breath march.hexmarch Mira --against 12"))
@file_argument
@_who
@click.option("--against", type=int, required=True, metavar="N", help="The check's target.")
@changes_the_field
def breath(**options: Any) -> HoldBreath:
    """Hold one's breath. Failure does damage each round, until `declare --ground`."""
    return HoldBreath(**options)


@encounter.command(epilog=_after_starting("reveal march.hexmarch foes --surprise"))
@file_argument
@_who
@click.option("--surprise", is_flag=True, help="It is an ambush.")
@changes_the_field
def reveal(**options: Any) -> orders.RevealFoes:
    """Show hidden foes to the players."""
    return orders.RevealFoes(**options)


@encounter.command(epilog=_after_starting("hide march.hexmarch Wolves"))
@file_argument
@_who
@changes_the_field
def hide(who: tuple[str, ...]) -> orders.HideFoes:
    """Take foes off the player screen."""
    return orders.HideFoes(who)


@encounter.command(epilog=_after_starting("show march.hexmarch"))
@file_argument
@changes_the_field
def show() -> orders.ShowEncounter:
    """Put the encounter on the player screen, though no foe is in view."""
    return orders.ShowEncounter()


@encounter.command(epilog=_after_starting("edit march.hexmarch Wolves --number 3"))
@file_argument
@click.argument("name")
@click.option("--number", type=int, metavar="N", help="How many the token stands for.")
@click.option("--base", type=int, metavar="N", help="Base movement.")
@click.option("--corpus", type=int, metavar="N", help="Corpus modifier.")
@click.option("--vitality", type=int, metavar="N", help="Give it, and wounds are tracked.")
@click.option("--corpus-score", type=int, metavar="N", help="What damage comes off next.")
@changes_the_field
def edit(**options: Any) -> orders.EditFoes:
    """Change a foe's figures."""
    return orders.EditFoes(**options)


@encounter.command(epilog=_after_starting("remove march.hexmarch Wolves"))
@file_argument
@_who
@changes_the_field
def remove(who: tuple[str, ...]) -> orders.RemoveFoes:
    """Take foes off the field."""
    return orders.RemoveFoes(who)


@encounter.command(epilog=_after_starting("end march.hexmarch"))
@file_argument
@changes_the_field
def end() -> orders.EndEncounter:
    """Go back to travel, with the time spent and the wounds kept."""
    return orders.EndEncounter()


@click.command(epilog=example("fall march.hexmarch Mira 10 --roll 4,5,6"))
@file_argument
@_who
@click.argument("metres", type=HEIGHT, metavar="HEIGHT")
@changes_the_field
def fall(**options: Any) -> Fall:
    """Take falling damage, in an encounter or out of one."""
    return Fall(**options)


@click.command(epilog=example("hurt march.hexmarch Osk 2d6"))
@file_argument
@_who
@click.argument("damage")
@changes_the_field
def hurt(**options: Any) -> Hurt:
    """Take damage, a number or a roll, off Vitality and then Corpus."""
    return Hurt(**options)
