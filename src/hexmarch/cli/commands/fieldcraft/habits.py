"""Stealth, the camp routine, and how things stand with them."""

import re
from pathlib import Path

import click

from hexmarch import words
from hexmarch.cli.options import example, file_argument, gives_order, json_option, opened
from hexmarch.cli.printing import as_builtins, say, say_json, say_reasons, say_table
from hexmarch.play.fieldcraft.views import FieldcraftReport
from hexmarch.play.orders.fieldcraft import SetCampRoutine, SetStealth


@click.command(epilog=example("stealth march.hexmarch on"))
@file_argument
@click.argument("state", type=click.Choice(["on", "off"], case_sensitive=False))
@gives_order
def stealth(state: str) -> SetStealth:
    """Move by stealth, more slowly and meeting less; or stop doing so."""
    return SetStealth(state == "on")


@click.command(
    epilog=example('camp-routine march.hexmarch --watch Mira --watch "Osk+Sefa" --make-camp')
)
@file_argument
@click.option(
    "--watch",
    "watches",
    multiple=True,
    metavar="NAMES",
    help="Once for each watch, from dusk on. Join with + those who share one.",
)
@click.option("--no-watch", is_flag=True, help="Everyone sleeps.")
@click.option(
    "--make-camp/--no-make-camp", default=None, help="Begin every camp until dawn by making it."
)
@gives_order
def camp_routine(
    watches: tuple[str, ...], no_watch: bool, make_camp: bool | None
) -> SetCampRoutine:
    """Set the watch order, and whether camp is made each night."""
    if watches and no_watch:
        raise click.UsageError("Give --watch or --no-watch, not both.")
    if not watches and not no_watch and make_camp is None:
        raise click.UsageError("Give --watch, --no-watch, --make-camp or --no-make-camp.")
    shifts = tuple(tuple(re.split(r"\s*\+\s*", names)) for names in watches)
    return SetCampRoutine(shifts if watches or no_watch else None, make_camp)


@click.command(epilog=example("fieldcraft march.hexmarch"))
@file_argument
@json_option
def fieldcraft(file: Path, as_json: bool) -> None:
    """Show each activity's time and DC here, and the party's stealth, camp and watches."""
    with opened(file) as campaign, campaign.reading():
        report = campaign.fieldcraft.report()
        previews = {name: campaign.fieldcraft.preview(name) for name in campaign.rules.activities}
    if as_json:
        say_json(as_builtins(report) | {"activities": previews})
        return
    for name, shown in previews.items():
        check = "" if shown.dc is None else f", DC {shown.dc} for {shown.guide} {shown.modifier:+}"
        say(f"{words.sentence(name)}: {words.duration(shown.seconds or 0)}{check}", bold=True)
        say_reasons(shown.dc_reasons)
    say()
    say_table(_standing(report), indent="")


def _standing(report: FieldcraftReport) -> list[tuple[str, str]]:
    hidden = f", hidden until {report.hidden_until}" if report.hidden_until else ""
    tracked = "it leaves no trail" if report.dc_to_track is None else f"DC {report.dc_to_track}"
    camp = {None: "not made", True: "good", False: "poor"}[report.good_camp]
    watches = [(f"{x.begins} to {x.ends}", words.listed(x.who)) for x in report.watches]
    return [
        ("Stealth", "on" if report.stealthy else "off"),
        ("To track the party", tracked + hidden),
        ("Camp", camp + ("; one is made each night" if report.makes_camp else "")),
        *(watches or [("Watch", "none is kept")]),
        *(
            ("Trail found", f"{x.number}: {x.what}, leading {x.onward or 'no further'}")
            for x in report.leads
        ),
    ]
