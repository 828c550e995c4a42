"""The date, the season and the moons."""

from pathlib import Path

import click

from hexmarch import words
from hexmarch.cli.commands.expedition import example_when_on, report_on
from hexmarch.cli.shared import (
    example,
    file_argument,
    gives_order,
    json_option,
    say,
    say_json,
    say_table,
)
from hexmarch.play.orders.expedition import (
    EditCalendar,
    SetDate,
)
from hexmarch.rules.calendar.lists import Lists


@click.group(epilog=example_when_on("calendar show march.hexmarch"))
def calendar() -> None:
    """The date, the season and the moons."""


@calendar.command("show", epilog=example_when_on("calendar show march.hexmarch"))
@file_argument
@json_option
def show_date(file: Path, as_json: bool) -> None:
    """Today."""
    today = report_on(file, "calendar").calendar
    if as_json:
        say_json(today)
    elif today:
        say(today.text, bold=True)
        say(f"{words.sentence(today.season)}: dawn at {today.dawn}, dusk at {today.dusk} (house).")
        say_table((moon.name, moon.phase) for moon in today.moons)


@calendar.command("date", epilog=example_when_on('calendar date march.hexmarch "12 Rust 412"'))
@file_argument
@click.argument("date")
@gives_order
def set_date(date: str) -> SetDate:
    """Call today by another date. No time passes."""
    return SetDate(date)


@calendar.command(epilog=example("calendar edit march.hexmarch --weekdays Sun,Moon,Star"))
@file_argument
@click.option("--months", metavar="LIST", help='With days and season: "Thaw 30 spring, ...".')
@click.option("--weekdays", metavar="LIST", help="Their names, with commas.")
@click.option("--moons", metavar="LIST", help='With their cycles in days: "Luna 29.5, ...".')
@click.option("--seasons", metavar="LIST", help='With dawn and dusk: "wet 6 18 like spring, ...".')
@gives_order
def edit(**lists: str | None) -> EditCalendar:
    """Give the calendar your own months, weekdays, moons or seasons."""
    return EditCalendar(Lists(**lists))
