"""How the commands print: in words for people, or as JSON."""

from collections.abc import Iterable, Sequence
from typing import Any

import click
import msgspec

from hexmarch import words
from hexmarch.campaign import Outcome
from hexmarch.exact import plain
from hexmarch.play.journal import as_read
from hexmarch.play.key.entries import HexEntry
from hexmarch.play.overview.status import Status
from hexmarch.play.rolls import DiceQuestion, Question
from hexmarch.rules import Reason


def say(text: str = "", *, error: bool = False, **style: Any) -> None:
    """Print a line. Users' text cannot steer the terminal."""
    text = words.without_controls(text)
    click.echo(click.style(text, **style) if style else text, err=error)


def say_table(rows: Iterable[Sequence[object]], *, indent: str = "  ") -> None:
    """Print aligned columns."""
    cells = [["" if cell is None else str(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        say(indent + "  ".join(map(str.ljust, row, widths)).rstrip())


def say_reasons(reasons: Iterable[Reason], *, indent: str = "  ") -> None:
    for reason in reasons:
        say(f"{indent}{reason}", dim=True)


def as_builtins(value: object) -> Any:
    """Plain data for JSON, with exact numbers as ordinary ones."""
    return msgspec.to_builtins(value, enc_hook=plain, order="deterministic")


def say_json(value: object) -> None:
    # ASCII, so that it survives a console in any encoding.
    import json

    click.echo(json.dumps(as_builtins(value)))


def report(as_json: bool, sentence: str, **facts: object) -> None:
    """Print one thing done: a sentence for people, or its facts as JSON."""
    if as_json:
        say_json(facts)
    else:
        say(sentence)


def say_outcome(outcome: Outcome, as_json: bool, **facts: object) -> None:
    """`facts` join the JSON."""
    if as_json:
        told = {
            "journal": outcome.entries,
            "remarks": outcome.remarks,
            "halted": outcome.halted,
            "unused_rolls": outcome.unused_rolls,
        }
        say_json(as_builtins(outcome.status) | told | facts)
        return
    for entry in outcome.entries:
        say(f"{entry.time}  {as_read(entry)}")
        say_reasons(entry.reasons, indent=" " * 9)
    for remark in filter(None, (*outcome.remarks, outcome.halted)):
        say(remark)
    for keyed in outcome.arrived:
        say_entry(keyed)
    say_unused(outcome.unused_rolls)
    if not outcome.changed and not outcome.remarks:
        say("Nothing changed.")
    say_standing(outcome.status)


def say_entry(entry: HexEntry) -> None:
    """Long lines are left for the terminal to wrap."""
    from hexmarch.world.notes.tree import plain_words

    last = f", last here {entry.last_here}" if entry.last_here else ""
    say()
    say(f"Hex {entry.number}{last}", bold=True)

    def say_text(label: str, text: str) -> None:
        if text:
            first, *rest = plain_words(text).split("\n")
            indent = "    " if label.startswith(" ") else ""
            say("\n".join([f"{label}: {first}", *(line and indent + line for line in rest)]))

    for one in sorted(entry.places, key=lambda one: bool(one.how_found)):
        hidden = "Hidden. " if one.place.found == "exploring" else ""
        say(one.place.name + (f" ({hidden}{one.how_found})" if one.how_found else ""), bold=True)
        say_text("  Once found, read aloud" if one.how_found else "  Read aloud", one.place.text)
        say_text("  Your notes", one.place.notes)
    for mark in entry.warden_marks:
        say("A Warden's mark (Found by exploring, or by a Warden on entering)", bold=True)
        say_text("  Message", mark.message)
        say_text("  Cache", mark.cache)
        say_text("  Your notes", mark.notes)
    say_text("Your notes", entry.notes)
    say()


def say_unused(rolls: Sequence[int | str]) -> None:
    if rolls:
        say(f"Not needed: {words.listed(map(str, rolls))}.")


def say_standing(status: Status) -> None:
    """Where and when the party is, in a line; and any question that waits."""
    where = f"in {status.here} ({status.terrain or 'unassigned'})"
    if status.lost:
        where = f"LOST {where}, believing {status.believed_here}"
    sky = f"{status.weather}, night" if status.night else status.weather
    left = f"{words.duration(status.day_left_s)} of travel left"
    say(f"Day {status.day}, {status.time}, {sky}: {where}, with {left}.", bold=True)
    if status.could_reorient:
        say(status.could_reorient)
    if status.question:
        _say_question(status.question)


def _say_question(question: Question) -> None:
    if isinstance(question, DiceQuestion):
        say(f"Waiting for {question.dice}d{question.sides}. {question.text}.", fg="yellow")
        say_reasons(question.reasons)
        say("Give it with `hexmarch answer FILE --roll FACES`.")
    else:
        say(f"{question.text} Give it with `hexmarch answer FILE --terrain KIND`.", fg="yellow")
