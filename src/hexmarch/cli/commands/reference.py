"""Calculators that need no campaign."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import click

from hexmarch import words
from hexmarch.campaign.reference import PaceRow, Reference
from hexmarch.cli.lengths import DISTANCE, HEIGHT, distance_option, in_metres
from hexmarch.cli.options import MODE, example, json_option, roll_option
from hexmarch.cli.printing import say, say_json, say_reasons, say_table, say_unused
from hexmarch.errors import InputError
from hexmarch.exact import Exact
from hexmarch.rules.loading import DEFAULT, load_rules
from hexmarch.rules.schema import Mode
from hexmarch.rules.tactics import MODES, Footing, Wound
from hexmarch.rules.units import Measures

_base = click.option("--base", type=int, required=True, metavar="N", help="Base movement.")


def _by_the_rules(answer: Callable[..., None]) -> Callable[..., None]:
    @click.option("--rules", default=DEFAULT, metavar="NAME|TOML", help="The rule set.")
    @json_option
    @wraps(answer)
    def command(rules: str, **options: Any) -> None:
        reference = Reference(load_rules(rules))
        answer(reference, **in_metres(options, lambda: reference.rules))

    return command


def _by_the_round(row: PaceRow, measures: Measures) -> list[str]:
    rates = row.walk_m, row.run_m, row.combat_m
    return ["cannot" if metres is None else measures.distance(metres) for metres in rates]


def _trekking(row: PaceRow, measures: Measures) -> list[str]:
    return [words.number(measures.from_km(km)) for km in (row.speed_kmh, row.watch_km, row.day_km)]


def _trekking_units(measures: Measures) -> list[str]:
    return [measures.speed_unit, f"{measures.far_unit} a Watch", f"{measures.far_unit} a day"]


def _share(row: PaceRow) -> str:
    if row.up_to < 1:
        return f"{words.number(row.up_to * 100)}%"
    return "full" if row.at_risk else "not full"


@click.group(epilog=example("calc pace --filled 6 --slots 10"))
def calc() -> None:
    """Work out a pace, a crossing, rounds, a range or a fall, with no campaign."""


@calc.command(epilog=example("calc pace --filled 6 --slots 10"))
@click.option("--filled", type=int, required=True, metavar="N", help="Slots filled.")
@click.option("--slots", type=int, required=True, metavar="N", help="Inventory slots.")
@_by_the_rules
def pace(reference: Reference, as_json: bool, filled: int, slots: int) -> None:
    """Load, Base and every speed that follows from them."""
    row = reference.pace(filled, slots)
    if as_json:
        say_json(row)
        return
    risk = ", and At Risk" if row.at_risk else ""
    say(f"{filled} of {slots} slots is {row.load}{risk}: Base {row.base_movement}", bold=True)
    measures = reference.rules.measures
    walk, run, combat = _by_the_round(row, measures)
    figures = zip(_trekking(row, measures), _trekking_units(measures), strict=True)
    trekking = ("Trekking", ", ".join(map(" ".join, figures)))
    by_round = ("A round", f"walk {walk}, run {run}, combat {combat}")
    say_table([trekking, by_round] if reference.rules.tactics else [trekking])


@calc.command(epilog=example("calc cross --base 9 --tier operational --terrain forest"))
@_base
@click.option("--tier", required=True, metavar="TIER", help="Whose hex to cross.")
@click.option("--terrain", metavar="NAME", help="Plains, unless given.")
@click.option("--weather", metavar="NAME", help="Clear, unless given.")
@click.option("--careful", is_flag=True, help="Move with care on the exploration tier.")
@click.option("--road", is_flag=True, help="Follow a road.")
@click.option("--mode", type=MODE, help="For the tiers that are timed in rounds.")
@_by_the_rules
def cross(reference: Reference, as_json: bool, **options: Any) -> None:
    """The time to cross one hex."""
    crossing = reference.cross(**options)
    if as_json:
        say_json(crossing)
        return
    say(words.duration(crossing.seconds), bold=True)
    say_reasons(crossing.reasons)


@calc.command(epilog=example("calc rounds --base 3 --distance 125 --mode walk"))
@_base
@distance_option("How far")
@click.option("--mode", type=MODE, required=True, help="How it is covered.")
@click.option("--climb", is_flag=True, help="Climbing, at half the rate.")
@click.option("--swim", is_flag=True, help="Swimming, at half the rate.")
@_by_the_rules
def rounds(
    reference: Reference,
    as_json: bool,
    base: int,
    metres: Exact | None,
    mode: Mode,
    climb: bool,
    swim: bool,
) -> None:
    """The rounds needed to cover a distance."""
    if metres is None:
        raise click.UsageError("Say how far, with --distance.")
    if climb and swim:
        raise InputError("Give --climb or --swim, not both.")
    footing: Footing = "climb" if climb else "swim" if swim else "ground"
    needed = reference.rounds(base, metres, mode, footing)
    if as_json:
        say_json(needed)
        return
    say(f"{words.count(needed.rounds, 'round')} ({words.duration(needed.seconds)})", bold=True)
    say_reasons(needed.reasons)


@calc.command("range", epilog=example("calc range 25"))
@click.argument("metres", type=DISTANCE, metavar="DISTANCE")
@_by_the_rules
def range_band(reference: Reference, as_json: bool, metres: Exact) -> None:
    """The range band of a distance."""
    found = reference.range(metres)
    if as_json:
        say_json(found)
        return
    bound = f", up to {reference.rules.measures.near(found.up_to_m)}" if found.up_to_m else ""
    say(f"{found.band}{bound}{' (house)' * found.house}")


@calc.command(epilog=example("calc fall 10 --vitality 9 --roll 4,5,6"))
@click.argument("metres", type=HEIGHT, metavar="HEIGHT")
@click.option("--vitality", type=int, required=True, metavar="N", help="Before the fall.")
@roll_option
@_by_the_rules
def fall(reference: Reference, as_json: bool, **options: Any) -> None:
    """The damage from a fall, and what it comes off."""
    fell = reference.fall(**options)
    if as_json:
        say_json(fell)
        return
    if fell.faces:
        say(f"{fell.damage} damage: {Wound(fell.vitality_lost, fell.corpus_lost)}", bold=True)
        say(f"  {fell.dice}: {' '.join(map(str, fell.faces))}", dim=True)
    else:
        say("That is too short a fall to do damage (house).")
    say_unused(fell.unused_rolls)


@calc.command(epilog=example("calc tables"))
@_by_the_rules
def tables(reference: Reference, as_json: bool) -> None:
    """The tiers and the loads, as the engine works them out."""
    tiers, loads = reference.tiers(), reference.loads()
    if as_json:
        say_json({"tiers": tiers, "loads": loads})
        return
    timing = {None: "trekking speed"} | {mode: f"rounds ({mode})" for mode in MODES}
    measures = reference.rules.measures
    rows = [(x.tier, measures.distance(x.metres), x.leagues, timing[x.mode]) for x in tiers]
    say_table([("Tier", "Hex", "Leagues", "Timed by"), *rows], indent="")
    say()
    headings = ("Load", "Up to", "Base", *_trekking_units(measures), "Walk", "Run", "Combat")
    paces = [
        (x.load, _share(x), x.base_movement, *_trekking(x, measures), *_by_the_round(x, measures))
        for x in loads
    ]
    say_table([headings, *paces], indent="")
