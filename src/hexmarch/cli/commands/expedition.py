"""The house parts of an expedition: turning them on, the calendar, reminders and the weather."""

from itertools import groupby
from pathlib import Path
from typing import Any

import click

from hexmarch import words
from hexmarch.campaign import Campaign
from hexmarch.cli.shared import (
    example,
    file_argument,
    gives_order,
    json_option,
    say,
    say_json,
    say_table,
)
from hexmarch.errors import InputError
from hexmarch.exact import WATCH, parse_duration
from hexmarch.play.expedition import PARTS
from hexmarch.play.expedition.report import Report
from hexmarch.play.orders.expedition import (
    DropReminder,
    EditCalendar,
    OverruleWeather,
    Remind,
    RollWeather,
    SetDate,
    SetParts,
)
from hexmarch.rules.calendar.lists import Lists


def example_when_on(*lines: str) -> str:
    return example("expedition on march.hexmarch", *lines)


def report_on(file: Path, part: str | None = None) -> Report:
    with Campaign.open(file) as campaign:
        return campaign.expedition.report(needing=part)


@click.group(epilog=example("expedition on march.hexmarch weather supplies"))
def expedition() -> None:
    """Turn on the calendar, weather, encounters and supplies."""


@expedition.command("show", epilog=example("expedition show march.hexmarch"))
@file_argument
@json_option
def show_parts(file: Path, as_json: bool) -> None:
    """Which parts are on. With --json, the state of them all."""
    state = report_on(file)
    if as_json:
        say_json(state)
    else:
        say("All of these are house rules.")
        say_table((x, "on" if getattr(state, x) else "off", y.blurb) for x, y in PARTS.items())


@expedition.command(epilog=example("expedition on march.hexmarch weather supplies"))
@file_argument
@click.argument("parts", nargs=-1)
@gives_order
def on(parts: tuple[str, ...]) -> SetParts:
    """Turn on the parts named, or all of them."""
    return SetParts(on=parts or tuple(PARTS))


@expedition.command(epilog=example("expedition off march.hexmarch encounters"))
@file_argument
@click.argument("parts", nargs=-1)
@gives_order
def off(parts: tuple[str, ...]) -> SetParts:
    """Turn off the parts named, or all of them."""
    return SetParts(off=parts or tuple(PARTS))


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


@click.group(epilog=example('reminder add march.hexmarch "The ransom is due" --after "3 days"'))
def reminder() -> None:
    """Reminders, which stop a journey when they fall due."""


@reminder.command(epilog=example('reminder add march.hexmarch "Full moon rite" --on "9 Seedfall"'))
@file_argument
@click.argument("text")
@click.option("--after", metavar="DURATION", help="A delay, such as 6h or 3 days.")
@click.option("--on", metavar="DATE", help="A date, such as 9 Seedfall or day 12.")
@click.option("--time", metavar="HH:MM", help="The time of day. A date alone means its dawn.")
@click.option("--every", metavar="DURATION", help="Repeat it so often.")
@gives_order
def add(**given: Any) -> Remind:
    """Set a reminder. Only the GM sees it."""
    return Remind(**given)


@reminder.command("list", epilog=example("reminder list march.hexmarch"))
@file_argument
@json_option
def list_reminders(file: Path, as_json: bool) -> None:
    """Those still to come, soonest first."""
    with Campaign.open(file) as campaign:
        coming = campaign.expedition.reminders()
    if as_json:
        say_json({"reminders": coming})
        return
    if not coming:
        say("No reminder is set. Add one with `hexmarch reminder add`.")
    say_table(
        (x.number, x.when, x.every_s and f"every {words.duration(x.every_s)}", x.text)
        for x in coming
    )


@reminder.command(
    epilog=example("reminder add march.hexmarch Rent --after 7d", "reminder drop march.hexmarch 1")
)
@file_argument
@click.argument("number", type=int)
@gives_order
def drop(number: int) -> DropReminder:
    """Drop a reminder, by its number in `list`."""
    return DropReminder(number)


@click.group(epilog=example_when_on("outlook show march.hexmarch"))
def outlook() -> None:
    """See and overrule the rolled weather that is coming."""


@outlook.command("show", epilog=example_when_on("outlook show march.hexmarch"))
@file_argument
@json_option
def show_outlook(file: Path, as_json: bool) -> None:
    """The next few days."""
    coming = report_on(file, "weather").weather
    if as_json:
        say_json(coming)
    elif coming:
        say(f"{words.sentence(coming.climate)} climate, changing by {coming.changes} (house).")
        spells = (list(spell) for _, spell in groupby(coming.watches, lambda x: x.weather))
        say_table(
            (f"Day {first.day}, {first.time}" if first.ahead else "Now", first.weather)
            for first, *_ in spells
        )


@outlook.command(epilog=example_when_on("outlook roll march.hexmarch --climate cold --by day"))
@file_argument
@click.option("--climate", metavar="NAME", help="temperate, coastal, cold, arid or tropical.")
@click.option("--by", "changes", type=click.Choice(["watch", "day"]), help="How often it changes.")
@gives_order
def roll(**given: Any) -> RollWeather:
    """Roll the coming weather again."""
    return RollWeather(**given)


def _watches(duration: str) -> int:
    watches, over = divmod(parse_duration(duration), WATCH)
    if over:
        raise InputError(f"Weather changes by whole Watches of 4 h, and {duration} is not that.")
    return int(watches)


@outlook.command(
    "set", epilog=example_when_on("outlook set march.hexmarch storm --after 1d --for 8h")
)
@file_argument
@click.argument("name")
@click.option("--after", default="0h", metavar="DURATION", help="From the start of this Watch.")
@click.option("--for", "lasting", default="1 watch", metavar="DURATION", help="A Watch by default.")
@gives_order
def overrule(name: str, after: str, lasting: str) -> OverruleWeather:
    """Overrule the dice."""
    return OverruleWeather(name, _watches(after), _watches(lasting))
