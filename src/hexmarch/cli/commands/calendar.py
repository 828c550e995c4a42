"""The date, the season and the moons."""

from pathlib import Path
from typing import Any

import click

from hexmarch import words
from hexmarch.cli.commands.expedition import example_when_on, report_on
from hexmarch.cli.options import (
    PATH,
    encoding_option,
    example,
    file_argument,
    gives_order,
    json_option,
    opened,
)
from hexmarch.cli.printing import as_builtins, say, say_json, say_outcome, say_table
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
@click.option("--years", metavar="LIST", help='Leap years and the era: "leap every 4, era DR".')
@gives_order
def edit(**lists: str | None) -> EditCalendar:
    """Give the calendar your own months, weekdays, moons, seasons or leap years."""
    return EditCalendar(Lists(**lists))


@calendar.command(epilog=example("calendar load march.hexmarch calendar.json"))
@file_argument
@click.argument("source", metavar="JSON", type=PATH)
@click.option("--name", metavar="NAME", help="Which calendar, if the file holds several.")
@click.option("--notes", is_flag=True, help="Make reminders of its notes and holidays.")
@click.option("--dry-run", is_flag=True, help="Show how the file is read, and save nothing.")
@encoding_option
@json_option
def load(file: Path, source: Path, notes: bool, dry_run: bool, as_json: bool, **how: Any) -> None:
    """Take the calendar, and today's date, from a file of Foundry's Simple Calendar."""
    with opened(file) as campaign:
        reading = campaign.expedition.read_calendar(source, **how)
        outcome = None if dry_run else campaign.order(reading.order(notes=notes))
    report = list(reading.remarks)
    if reading.notes and not notes:
        left_out = words.count(len(reading.notes), "note")
        report.append(f"Left out {left_out}. With --notes, they become reminders.")
    facts = {"date": reading.today, "lists": as_builtins(reading.lists), "report": report}
    if not as_json:
        for title, lines in facts["lists"].items():
            say(words.sentence(title), bold=True)
            say_table([line] for line in lines.splitlines() or ["none"])
        for sentence in report:
            say(sentence, fg="yellow")
    if outcome:
        say_outcome(outcome, as_json, **facts)
    elif as_json:
        say_json(facts)
    else:
        say(f"Today would be {reading.today}. Nothing is saved.")
