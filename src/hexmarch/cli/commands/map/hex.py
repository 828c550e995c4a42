"""What is in one hex."""

from pathlib import Path

import click

from hexmarch.cli.options import TAKES_HEXES, example, file_argument, json_option, opened
from hexmarch.cli.printing import say, say_json, say_table
from hexmarch.play.key.visits import VisitReport
from hexmarch.play.knowledge.chart import FLAGS
from hexmarch.world.notes.tree import plain_words


@click.command("hex", context_settings=TAKES_HEXES, epilog=example("hex march.hexmarch 0908"))
@file_argument
@click.argument("number", metavar="HEX")
@json_option
def describe_hex(file: Path, number: str, as_json: bool) -> None:
    """Show what is in a hex, and what the party did there."""
    with opened(file) as campaign:
        hex = campaign.hex(number)
    if as_json:
        say_json(hex)
        return
    called = f" ({hex.source_terrain})" if hex.source_terrain not in ("", hex.terrain) else ""
    say(f"{hex.hex}: {hex.terrain or 'unassigned'}{called}", bold=True)
    known = {"landmark": "Landmark", "entering": "Place", "exploring": "Hidden"}
    rows = [("Party", ", ".join(flag for flag in FLAGS if getattr(hex, flag)) or "unseen")]
    rows += [("Roads", ", ".join(hex.roads)), ("Rivers", ", ".join(hex.rivers))]
    for place in hex.places:
        rows += [(known[place.found], place.name), ("  told", place.text), ("  notes", place.notes)]
        rows += [("  search DC", str(place.dc or ""))]
        rows.append(("  handout", place.handout and "a picture"))
    rows += [("Within", f"{name} ({sub})") for sub, name in hex.within]
    rows += [("Ground", hex.cover), ("Streams", ", ".join(hex.streams))]
    for find in hex.finds:
        rows += [("Find", f"{find.name} ({find.symbol})"), ("  notes", find.notes)]
    for mark in hex.warden_marks:
        rows += [("Warden", mark.message), ("  cache", mark.cache), ("  notes", mark.notes)]
    rows.append(("Notes", hex.notes))
    rows.append(("Rolls", ", ".join(f"{x} (no. {at})" for at, x in enumerate(hex.rolls, 1))))
    rows.append(("Mentioned in", ", ".join(hex.mentioned_in)))
    rows += [("Home map", f"brought by {who}") for who in hex.home_map]
    rows += [("Visit", _visit(visit)) for visit in hex.visits]
    say_table(
        ("" if at else label, line)
        for label, text in rows
        for at, line in enumerate(filter(None, plain_words(text).splitlines()))
    )


def _visit(visit: VisitReport) -> str:
    until = f"until day {visit.left_day}, {visit.left_time}" if visit.left_day else "still there"
    lost = f", lost and taking it for {visit.believed}" if visit.believed else ""
    whose = f"{visit.party}, " if visit.party else ""
    return f"{whose}day {visit.day}, {visit.time}, {until}{lost}"
