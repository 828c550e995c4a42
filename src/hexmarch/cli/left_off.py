"""Saying where things were left."""

from hexmarch import words
from hexmarch.cli.printing import say
from hexmarch.play.evenings.left_off import LeftOff


def say_left_off(left: LeftOff) -> None:
    called = f" ({left.title})" if left.title else ""
    say(f"Where things were left, in evening {left.evening}{called}:", bold=True)
    for line in left.lines:
        say(f"  {line}")
    if left.last_written:
        say(f"  You last wrote: {words.printable(left.last_written)}")
