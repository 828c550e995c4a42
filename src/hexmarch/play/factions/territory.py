"""Who holds which hexes. Territory lies on the map's own tier."""

import msgspec

from hexmarch import words
from hexmarch.books import LedgerBook
from hexmarch.grid import Hex
from hexmarch.limits import Colour, Name, Text
from hexmarch.play.game import Game


class Faction(msgspec.Struct, frozen=True, omit_defaults=True):
    name: Name
    colour: Colour
    revealed: bool = False
    """The players are shown its name, its colour and all its territory."""
    notes: Text = ""


FACTIONS = LedgerBook("factions", int, Faction, scope="world", holds="Factions, by number")
TERRITORY = LedgerBook(
    "territory",
    Hex,
    tuple[int, ...],
    scope="world",
    holds="The numbers of the factions that claim a hex, the latest first",
)


class Factions:
    def __init__(self, game: Game) -> None:
        self.roll = FACTIONS.of(game)
        self.territory = TERRITORY.of(game)

    def all(self) -> list[Faction]:
        return [faction for _, faction in sorted(self.roll.items(), key=lambda row: row[0])]

    def find(self, name: str) -> tuple[int, Faction]:
        by_name = {faction.name: (number, faction) for number, faction in self.roll.items()}
        return by_name[words.choose(name, sorted(by_name), "faction")]

    def holders(self, hex: Hex) -> list[Faction]:
        claims = self.territory.get(hex.at(0)) or ()
        return [faction for number in claims if (faction := self.roll.get(number))]

    def lands(self) -> dict[int, list[Hex]]:
        """Each faction's hexes. This costs as much as there is territory."""
        lands: dict[int, list[Hex]] = {number: [] for number, _ in self.roll.items()}
        for hex, claims in sorted(self.territory.items()):
            for number in claims:
                lands.setdefault(number, []).append(hex)
        return lands

    def claim(self, number: int, hex: Hex) -> None:
        """A secret claim lies over a revealed one, whose loss would give the secret away."""
        claimant = self.roll.get(number)
        assert claimant
        rivals = (x for x in self.territory.get(hex) or () if x != number)
        known = (x for x in rivals if (rival := self.roll.get(x)) and rival.revealed)
        self.territory[hex] = (number,) if claimant.revealed else (number, *known)

    def release(self, number: int, hex: Hex) -> None:
        self.territory[hex] = tuple(x for x in self.territory.get(hex) or () if x != number) or None


class FactionReport(msgspec.Struct, frozen=True):
    name: str
    colour: str
    revealed: bool
    notes: str
    hexes: list[str]


def report_on_factions(game: Game) -> list[FactionReport]:
    factions = Factions(game)
    lands = factions.lands()
    return [
        FactionReport(x.name, x.colour, x.revealed, x.notes, sorted(map(game.name, lands[number])))
        for number, x in sorted(factions.roll.items())
    ]


def territory_of(game: Game, hex: Hex) -> str | None:
    """The name of whoever really holds a hex, revealed or not."""
    holders = Factions(game).holders(hex)
    return holders[0].name if holders else None


def revealed_factions(game: Game) -> dict[str, str]:
    """Their colours, by name: their numbers could count the secret ones."""
    return dict(sorted((x.name, x.colour) for x in Factions(game).all() if x.revealed))


def revealed_holders(game: Game, hex: Hex) -> list[str]:
    return sorted(faction.name for faction in Factions(game).holders(hex) if faction.revealed)
