"""The notes that players pin to their map."""

from pathlib import Path

import click

from hexmarch import words
from hexmarch.cli.options import TAKES_HEXES, example, file_argument, json_option, opened
from hexmarch.cli.printing import report, say, say_json, say_table


@click.group()
def pins() -> None:
    """The notes that players pin to their map, and where they point."""


@pins.command("list", epilog=example("pins list march.hexmarch"))
@file_argument
@click.option("--removed", is_flag=True, help="Show the pins that can be put back instead.")
@json_option
def list_pins(file: Path, removed: bool, as_json: bool) -> None:
    """Show them, by the hexes of the players' map."""
    with opened(file) as campaign, campaign.reading() as game:
        players = campaign.players
        pinned = [
            {"number": number, "hex": game.name(pin.hex), "who": pin.who, "text": pin.text}
            for number, pin in (players.removed_pins() if removed else players.pins()).items()
        ]
        pointing = {who: game.name(hex) for who, hex in players.pointers().items()}
        allowed = players.pinning
    if as_json:
        say_json({"pins": pinned, "pointing": pointing, "allowed": allowed})
        return
    say(f"{words.count(len(pinned), 'pin')}. Pins and pointing are {'on' if allowed else 'off'}.")
    say_table([" ".join(str(cell).split()) for cell in pin.values()] for pin in pinned)
    for who, number in pointing.items():
        say(f"{who or 'Someone'} points at {number}.")


@pins.command(
    "add",
    context_settings=TAKES_HEXES,
    epilog=example('pins add march.hexmarch 0908 "Come back by night" --who Mira'),
)
@file_argument
@click.argument("hex")
@click.argument("text")
@click.option("--who", default="", metavar="NAME", help="Whose it is.")
@json_option
def add_pin(file: Path, hex: str, text: str, who: str, as_json: bool) -> None:
    """Pin a note for a player."""
    with opened(file) as campaign:
        number = campaign.players.pin(hex, text, who)
    report(as_json, f"That is pin {number}.", number=number)


@pins.command(
    "remove",
    epilog=example("pins add march.hexmarch 0908 Beware", "pins remove march.hexmarch 1"),
)
@file_argument
@click.argument("number", type=int)
@json_option
def remove_pin(file: Path, number: int, as_json: bool) -> None:
    """Take out one pin, by its number in the list."""
    with opened(file) as campaign:
        campaign.players.unpin(number)
    report(as_json, f"Pin {number} is taken out.", number=number)


@pins.command("clear", epilog=example("pins clear march.hexmarch"))
@file_argument
@json_option
def clear_pins(file: Path, as_json: bool) -> None:
    """Take out every pin, and end all pointing."""
    with opened(file) as campaign:
        campaign.players.clear_pins()
    report(as_json, "The players' map has no pins.", pins=[])


@pins.command(
    "restore",
    epilog=example(
        "pins add march.hexmarch 0908 Beware",
        "pins clear march.hexmarch",
        "pins restore march.hexmarch",
    ),
)
@file_argument
@click.argument("numbers", type=int, nargs=-1)
@json_option
def restore_pins(file: Path, numbers: tuple[int, ...], as_json: bool) -> None:
    """Put pins back: those numbered, or else the last that were taken out."""
    with opened(file) as campaign:
        restored = campaign.players.put_back_pins(*numbers)
    report(as_json, f"Put back {words.count(len(restored), 'pin')}.", numbers=restored)


@pins.command("allow", epilog=example("pins allow march.hexmarch off"))
@file_argument
@click.argument("allowed", metavar="on|off", type=bool)
@json_option
def allow_pins(file: Path, allowed: bool, as_json: bool) -> None:
    """Turn pins and pointing on or off."""
    with opened(file) as campaign:
        campaign.players.allow_pinning(allowed)
    report(as_json, f"Pins and pointing are {'on' if allowed else 'off'}.", allowed=allowed)
