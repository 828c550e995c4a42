"""Looking into a map file, and adding a second sheet to a campaign's map."""

from pathlib import Path
from typing import Any, get_args

import click
from msgspec.structs import replace

from hexmarch import words
from hexmarch.cli.commands.map.legend import say_legend
from hexmarch.cli.key_options import numbering_option, say_guessed_encoding
from hexmarch.cli.options import (
    PATH,
    encoding_option,
    example,
    file_argument,
    json_option,
    layout_option,
    named_values,
    opened,
)
from hexmarch.cli.overlay_options import area_option, hex_width_option
from hexmarch.cli.printing import as_builtins, say, say_json, say_outcome
from hexmarch.formats import read_map
from hexmarch.formats.folders import name_of, read_source
from hexmarch.formats.overlay import rules_metres
from hexmarch.play.map.legend import legend_of
from hexmarch.play.map.merging import Keep
from hexmarch.play.map.reconciling import Revision
from hexmarch.rules.loading import DEFAULT, load_rules

_KEEP = click.Choice(get_args(Keep), case_sensitive=False)
_REVISIONS_SHOWN = 40
_HOW = "Settle all with --keep sheet or --keep both, or one with --choose."


@click.command(epilog=example("inspect valley.csv"))
@click.argument("map_file", metavar="MAP", type=PATH)
@layout_option
@numbering_option
@encoding_option
@area_option
@hex_width_option
@click.option("--rules", default=DEFAULT, metavar="NAME|TOML", help="Whose terrains to look for.")
@json_option
def inspect(map_file: Path, rules: str, as_json: bool, **choices: Any) -> None:
    """Say what a map file or a folder of notes holds, without making a campaign."""
    rule_set = load_rules(rules)
    metres = rules_metres(rule_set)
    reading = read_map(map_file, terrains=rule_set.terrain, rules_metres=metres, **choices)
    grid, bounds = reading.world.grid, reading.world.bounds
    legend = legend_of(reading.world)
    if as_json:
        say_json(
            {
                "format": reading.format,
                "layout": grid.layout,
                "columns": bounds.columns,
                "rows": bounds.rows,
                "hexes": sum(line.hexes for line in legend),
                "legend": legend,
                "guesses": reading.guesses,
                "encoding": reading.encoding,
                "remarks": reading.remarks,
            }
        )
        return
    first, last = (grid.name(grid.layout.hex(*corner)) for corner in (bounds[:2], bounds[2:]))
    assumed = "" if reading.records_layout or choices["layout"] else " (assumed; see --layout)"
    size = f"{bounds.columns} × {bounds.rows}, {first} to {last}"
    say(f"{name_of(map_file)}: {reading.format}, {size}, {grid.layout}{assumed}.", bold=True)
    say_guessed_encoding(reading.encoding, choices["encoding"])
    for remark in reading.remarks:
        say(remark)
    say_legend(legend)


@click.command(
    epilog=example(
        "merge march.hexmarch valley.csv", "merge march.hexmarch valley.csv --keep sheet"
    )
)
@file_argument
@click.argument("sheet", type=PATH)
@click.option("--dry-run", is_flag=True, help="Only say what the sheet holds, and its conflicts.")
@click.option(
    "--keep",
    type=_KEEP,
    default="map",
    help="Whose word stands where the map and the sheet differ. By default, the map's.",
)
@click.option(
    "--choose",
    "choices",
    metavar="CONFLICT=map|sheet|both",
    multiple=True,
    callback=lambda *given: {x: _KEEP(keep) for x, keep in named_values(*given).items()},
    help="The same for one conflict, by its name, or for one hex, by its number.",
)
@numbering_option
@encoding_option
@json_option
def merge(file: Path, sheet: Path, dry_run: bool, as_json: bool, **choices: Any) -> None:
    """Add a second sheet's places and notes to the map.

    The sheet is a hex key, or a folder of notes, that needs no terrain, and may have labels, roads
    and rivers too. Empty fields are filled, nothing is doubled, and one undo takes it all back.

    From a vault that `export` wrote, it takes what you have edited there. A conflict is what has
    changed in the campaign too.
    """
    with opened(file) as campaign:
        read = campaign.map.second_sheet(name_of(sheet), read_source(sheet), **choices)
        order, remarks = read.order, read.remarks
        if not as_json:
            say_guessed_encoding(read.encoding, choices["encoding"])
        conflicts, revisions = campaign.map.conflicts(order), campaign.map.revisions(order)
        if conflicts and choices["keep"] == "map" and not choices["choices"]:
            remarks.append(f"It has {words.count(len(conflicts), 'conflict')} with the map. {_HOW}")
        if not dry_run:
            outcome = campaign.order(order)
            outcome = replace(outcome, remarks=(*remarks[1:], *outcome.remarks))
            if not as_json:
                _say_revisions(revisions[:_REVISIONS_SHOWN], len(revisions))
            found = {"conflicts": conflicts, "changes": revisions}
            say_outcome(outcome, as_json, **as_builtins(found))
        elif as_json:
            say_json({"remarks": remarks, "conflicts": conflicts, "changes": revisions})
        else:
            say("\n".join(remarks))
            _say_revisions(revisions, len(revisions))
            for conflict in conflicts:
                say(conflict.name, bold=True)
                say(f"  Map:   {words.printable(conflict.on_map)}")
                say(f"  Sheet: {words.printable(conflict.in_sheet)}")


def _say_revisions(shown: list[Revision], total: int) -> None:
    for one in shown:
        before, after = words.printable(one.before), words.printable(one.after)
        # Of a long text, it is the part that differs that matters.
        start = before.rfind(" ", 0, max(words.common_start(before, after) - 20, 0)) + 1
        was, now = (words.shortened("…" * bool(start) + x[start:], 70) for x in (before, after))
        say(f"{words.sentence(one.how)} {one.name}: {' → '.join(filter(None, (was, now)))}")
    if total > len(shown):
        say(f"And {total - len(shown):,} more.")
