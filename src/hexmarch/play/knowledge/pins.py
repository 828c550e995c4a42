"""What the players add to their own map. It is no part of the game, so undo and hold pass it by."""

import unicodedata

import msgspec
from msgspec.structs import replace

from hexmarch import limits
from hexmarch.books import CellBook, LedgerBook
from hexmarch.errors import ForbiddenError, InputError
from hexmarch.exact import Exact
from hexmarch.grid import Hex, HexRef
from hexmarch.play.game import Game
from hexmarch.play.knowledge.chart import knowledge_of


class Pin(msgspec.Struct, frozen=True):
    hex: Hex
    who: str
    text: str


class _Stuck(msgspec.Struct, frozen=True):
    """A pin in the provisional layer slides with it, once the party next finds its bearings."""

    pin: Pin
    really: Hex
    bearings: int


class _Pointing(msgspec.Struct, frozen=True):
    """It stands until the clock moves on."""

    hex: Hex
    at: Exact


PINS = LedgerBook("pins", int, _Stuck, scope="aside", holds="The players' pins")
POINTERS = LedgerBook("pointers", str, _Pointing, scope="aside", holds="Where each player points")
PINNING = CellBook(
    "pinning", bool, lambda: True, scope="aside", holds="Whether players may pin and point"
)


class Pinboard:
    """Hexes are those of the players' map. Nothing here asks whether the land holds them."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._pins = PINS.of(game)
        self._pointers = POINTERS.of(game)
        self.open = PINNING.of(game)

    def pins(self) -> dict[int, Pin]:
        bearings = knowledge_of(self._game).bearings.value.times
        return {
            number: replace(stuck.pin, hex=stuck.really) if bearings > stuck.bearings else stuck.pin
            for number, stuck in sorted(self._pins.items(), key=lambda row: row[0])
        }

    def pointers(self) -> dict[str, Hex]:
        now = self._game.clock.now
        return dict(sorted((who, x.hex) for who, x in self._pointers.items() if x.at == now))

    def pin(self, ref: HexRef, text: str, who: str, shown: Game) -> int:
        """`shown` is the game as the players see it, which differs while their screen is held."""
        self._require_open()
        hex, numbers = shown.world.grid.find(ref), [number for number, _ in self._pins.items()]
        if not text.strip():
            raise InputError("A pin needs some words.")
        if len(numbers) >= limits.PINS:
            raise ForbiddenError(f"The map can take {limits.PINS:,} pins. Take some out first.")
        pin = Pin(hex, _fitted(who, limits.NAME_LENGTH), _fitted(text, limits.PIN_LENGTH))
        drawn, number = knowledge_of(shown).overdrawn.get(hex), max(numbers, default=0) + 1
        bearings = knowledge_of(shown).bearings.value.times
        self._pins[number] = _Stuck(pin, drawn.really if drawn else hex, bearings)
        return number

    def unpin(self, number: int, who: str | None = None) -> None:
        """A player, who gives a name, can take out only the pins that bear it."""
        if who is not None:
            self._require_open()
        stuck = self._pins.get(number)
        if stuck is None:
            raise InputError(f"There is no pin {number}.")
        if who is not None and who.strip() != stuck.pin.who:
            raise ForbiddenError("That pin is somebody else's.")
        self._pins[number] = None

    def point(self, ref: HexRef, who: str, shown: Game) -> None:
        self._require_open()
        who, standing = _fitted(who, limits.NAME_LENGTH), Pinboard(shown).pointers()
        if who not in standing and len(standing) >= limits.PARTY_SIZE:
            raise ForbiddenError(f"At most {limits.PARTY_SIZE} players can point at once.")
        for other in dict(self._pointers.items()).keys() - standing.keys():
            self._pointers[other] = None
        self._pointers[who] = _Pointing(shown.world.grid.find(ref), shown.clock.now)

    def stop_pointing(self, who: str) -> None:
        self._pointers[who.strip()] = None

    def clear(self) -> None:
        self._pins.clear()
        self._pointers.clear()

    def _require_open(self) -> None:
        if not self.open.value:
            raise ForbiddenError("The GM has turned pins and pointing off.")


def _fitted(text: str, length: int) -> str:
    if len(text) > length:
        raise InputError(f"That is longer than {length} characters.")
    if any(unicodedata.category(letter) == "Cs" for letter in text):
        raise InputError("Some of that text is not valid Unicode.")
    return text.strip()
