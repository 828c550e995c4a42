"""Reading the key, and giving the players parts of it."""

from pathlib import Path

import click

from hexmarch import words
from hexmarch.cli.options import TAKES_HEXES, example, file_argument, json_option, opened
from hexmarch.cli.printing import report, say, say_entry, say_json, say_outcome
from hexmarch.world.notes.tree import plain_words

_PASSAGE_OPENING = 70


@click.group(epilog=example("key show march.hexmarch"))
def key() -> None:
    """Read the hex key, and give the players parts of it."""


@key.command(context_settings=TAKES_HEXES, epilog=example("key show march.hexmarch 0908"))
@file_argument
@click.argument("number", metavar="[HEX]", required=False)
@json_option
def show(file: Path, number: str | None, as_json: bool) -> None:
    """Show the party's entry or another hex's, number its passages, and mark it as read."""
    with opened(file) as campaign:
        entries = campaign.key.here() if number is None else [campaign.key.entry(number)]
        passages = campaign.key.passages(number)
        campaign.key.mark(entry.hex for entry in entries)
    if as_json:
        say_json({"entries": entries, "passages": passages})
        return
    written = [entry for entry in entries if not entry.is_blank]
    for entry in written:
        say_entry(entry)
    if not written:
        say("The key has no entry for that hex.")
    if passages:
        say("Passages, for `hexmarch key give --passage`:", dim=True)
    for at, passage in enumerate(passages, 1):
        opening = words.shortened(" ".join(plain_words(passage).split()), _PASSAGE_OPENING)
        say(f"  {at}  {opening}")


@key.command(
    context_settings=TAKES_HEXES,
    epilog=example(
        "note march.hexmarch 0808 'Smoke hangs over the roofs.'",
        "key give march.hexmarch --passage 1 --hex 0808",
    ),
)
@file_argument
@click.option("--place", metavar="NAME", help="A place in the party's true hex, hidden or not.")
@click.option("--passage", type=int, metavar="N", help="Of your notes, as `key show` numbers it.")
@click.option("--hex", "number", metavar="HEX", help="Whose entry, if not the party's hex's.")
@json_option
def give(
    file: Path, place: str | None, passage: int | None, number: str | None, as_json: bool
) -> None:
    """Give the players a place, or a passage of your notes."""
    with opened(file) as campaign:
        if place is not None and passage is None:
            outcome = campaign.key.give_place(place, number)
        elif passage is not None and place is None:
            outcome = campaign.key.give_passage(passage, number)
        else:
            raise click.UsageError("Give either --place or --passage.")
    say_outcome(outcome, as_json)


@key.command(epilog=example("key unread march.hexmarch"))
@file_argument
@json_option
def unread(file: Path, as_json: bool) -> None:
    """List the entries that have been neither shown on arrival nor opened."""
    with opened(file) as campaign:
        hexes = campaign.key.unread()
    listed = f"{words.count(len(hexes), 'entry', 'entries')} unread: {' '.join(hexes)}"
    report(as_json, listed if hexes else "No entry is unread.", unread=hexes)


@key.command(context_settings=TAKES_HEXES, epilog=example("key mark march.hexmarch --all --unread"))
@file_argument
@click.argument("hexes", metavar="[HEX]...", nargs=-1)
@click.option("--all", "every", is_flag=True, help="Every entry.")
@click.option("--read/--unread", default=True, help="As read, unless told otherwise.")
@json_option
def mark(file: Path, hexes: tuple[str, ...], every: bool, read: bool, as_json: bool) -> None:
    """Mark entries as read or unread. It is no order, so undo passes it by."""
    if every == bool(hexes):
        raise click.UsageError("Give the numbers of hexes, or else --all.")
    with opened(file) as campaign:
        campaign.key.mark(None if every else hexes, read=read)
        left = campaign.key.unread()
    report(as_json, f"Marked. {words.count(len(left), 'entry', 'entries')} unread.", unread=left)
