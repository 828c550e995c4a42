"""Moving the party."""

from pathlib import Path
from typing import Any

import click

from hexmarch import words
from hexmarch.cli.options import (
    TAKES_HEXES,
    ask_option,
    example,
    file_argument,
    gives_order,
    json_option,
    opened,
    roll_option,
)
from hexmarch.cli.printing import say, say_json, say_outcome, say_reasons
from hexmarch.cli.trip_options import course_options, manner_options, player_option, push_option
from hexmarch.play.orders.travel import CallOff, Chart, Explore, Reorient, Zoom
from hexmarch.play.party import Manner

_to = click.argument("to", metavar="HEX|DIRECTION")


@click.command(
    context_settings=TAKES_HEXES,
    epilog=example("travel march.hexmarch NE --roll 14", "travel march.hexmarch 1404 --camp"),
)
@file_argument
@_to
@click.option(
    "--push",
    is_flag=True,
    help="Go on past the day's hours; a journey stops after dawn, or with --camp at dusk.",
)
@manner_options
@click.option("--camp", is_flag=True, help="Camp when the day runs out, and go on.")
@click.option("--stop-at-keys", is_flag=True, help="Stop a journey at an unread entry of the key.")
@course_options
@player_option
@roll_option
@ask_option
@json_option
def travel(file: Path, as_json: bool, **options: Any) -> None:
    """Take one step, or journey to a far hex.

    Hexes are those of the map that the party believes in. The same order goes on where it stopped.
    On arrival it prints the true hex's entry in the key.
    """
    with opened(file) as campaign:
        say_outcome(campaign.travel(**options), as_json)


@click.command(
    "go-on",
    epilog=example("travel march.hexmarch 1404", "camp march.hexmarch", "go-on march.hexmarch"),
)
@file_argument
@roll_option
@ask_option
@json_option
def go_on(file: Path, as_json: bool, **options: Any) -> None:
    """Go on with what was left unfinished.

    That is an interrupted camp, wait or activity; or else a stopped journey, with the choices that
    it began with; or else a step or exploration.
    """
    with opened(file) as campaign:
        say_outcome(campaign.go_on(**options), as_json)


@click.command("call-off", epilog=example("travel march.hexmarch 1404", "call-off march.hexmarch"))
@file_argument
@gives_order
def call_off() -> CallOff:
    """End a journey that has stopped short."""
    return CallOff()


@click.command(context_settings=TAKES_HEXES, epilog=example("preview march.hexmarch NE"))
@file_argument
@_to
@push_option
@manner_options
@json_option
def preview(file: Path, to: str, as_json: bool, **manner: Any) -> None:
    """Show a step's time and DC, and why, without taking it."""
    with opened(file) as campaign:
        step = campaign.preview(to, Manner(**manner))
    if as_json:
        say_json(step)
        return
    really = f", really {step.true_hex}" if step.true_hex != step.hex else ""
    left = "" if step.left_s is None else f"{words.duration(step.left_s)} left of "
    verdict = step.refusal or step.warning or left + words.duration(step.seconds or 0)
    say(f"{step.hex}{really} ({step.terrain or 'no terrain'}): {verdict}", bold=True)
    say_reasons(step.reasons)
    if step.dc is not None:
        chances = f"{step.p_arrive:.0%} to arrive, {step.p_lost:.0%} to get lost"
        say(f"{words.sentence(step.check or '')}, {step.roller}: {chances}", bold=True)
    say_reasons(step.dc_reasons)


@click.command(epilog=example("explore march.hexmarch --roll 15"))
@file_argument
@push_option
@click.option("--no-marks", is_flag=True, help="The Ranger does not blaze the way.")
@roll_option
@ask_option
@gives_order
def explore(push: bool, no_marks: bool) -> Explore:
    """Explore this hex, or go on doing so."""
    return Explore(push, not no_marks)


@click.command(
    epilog=example("explore march.hexmarch --roll pass", "chart march.hexmarch --roll 12")
)
@file_argument
@roll_option
@ask_option
@gives_order
def chart() -> Chart:
    """Try to map this hex, once it is explored."""
    return Chart()


@click.command(epilog=example("reorient march.hexmarch --dc 15 --anywhere"))
@file_argument
@click.option("--dc", type=int, help="In place of the hex's own.")
@click.option("--anywhere", is_flag=True, help="Allow it away from roads, landmarks and heights.")
@roll_option
@ask_option
@gives_order
def reorient(dc: int | None, anywhere: bool) -> Reorient:
    """Try for the party's bearings.

    The first try in a hex is free, and each further one takes an hour.
    """
    return Reorient(dc, anywhere)


@click.command(epilog=example("zoom march.hexmarch exploration"))
@file_argument
@click.argument("tier")
@gives_order
def zoom(tier: str) -> Zoom:
    """Change the tier being travelled. The party keeps the distance that it has walked.

    TIER is overland, operational, exploration, encounter or combat.
    """
    return Zoom(tier)
