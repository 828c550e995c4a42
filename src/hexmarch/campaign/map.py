"""`campaign.map`: finding things on the land, and reading a second sheet against it."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from hexmarch import limits
from hexmarch.campaign.session import Session
from hexmarch.errors import InputError
from hexmarch.grid import Hex, HexRef
from hexmarch.play.factions.territory import FactionReport, report_on_factions
from hexmarch.play.map.merging import Conflict, Keep, additions_of
from hexmarch.play.map.reconciling import Revision
from hexmarch.play.orders.merge import Merge

if TYPE_CHECKING:
    from hexmarch.campaign.search import Match, Matches
    from hexmarch.formats.choices import Numbering


@dataclass(frozen=True)
class SecondSheet:
    order: Merge
    """Give it to the campaign to add what was read."""
    remarks: list[str]
    encoding: str | None
    """That in which its text was read, if it is a text file."""
    is_vault: bool = False
    """It is one that Hexmarch exported, so only what has been edited in it is merged."""

    def __iter__(self) -> Iterator[Any]:
        """For `order, remarks = campaign.map.second_sheet(...)`."""
        return iter((self.order, self.remarks))


class Map:
    """None of this changes the campaign: the map is edited by orders."""

    def __init__(self, session: Session) -> None:
        self._session = session

    def find(self, hex: HexRef) -> Hex:
        """The hex that bears a printed number."""
        with self._session.reading() as game:
            return game.world.find(hex)

    def number(self, hex: Hex) -> str:
        """The number printed on a hex."""
        with self._session.reading() as game:
            return game.name(hex)

    def around(self, hexes: Iterable[HexRef], radius: int) -> tuple[Hex, ...]:
        """These hexes in order, then all of the map's within `radius`, for an order to take."""
        with self._session.reading() as game:
            refs = game.world.grid.each(hexes)
            if len(refs) * (3 * radius * (radius + 1) + 1) > limits.BRUSH_HEXES:
                raise InputError(f"One order can take {limits.BRUSH_HEXES:,} hexes.")
            named = [game.world.find(ref) for ref in refs]
            near = {x for hex in named for x in hex.within(radius) if x in game.world}
        return (*named, *sorted(near.difference(named)))

    def search(self, text: str, *, limit: int | None = 30) -> "list[Match]":
        """What holds all the words, in any case and with or without accents.

        Names come first, and the journal last. With no `limit`, it is all of them.
        """
        return self.matches(text, limit=limit).matches

    def matches(self, text: str, *, start: int = 0, limit: int | None = None) -> "Matches":
        """A stretch of what `search` finds, with the count of all of it."""
        from hexmarch.campaign.search import search

        with self._session.reading() as game:
            return search(game, text, start, limit)

    def factions(self) -> list[FactionReport]:
        """Every faction, secret or not, with its territory."""
        with self._session.reading() as game:
            return report_on_factions(game)

    def second_sheet(
        self,
        name: str,
        data: bytes | Mapping[str, bytes],
        *,
        keep: Keep = "map",
        choices: Mapping[str, Keep] | None = None,
        numbering: "Numbering | None" = None,
        encoding: str | None = None,
    ) -> SecondSheet:
        """What a key would add, given a file's bytes, or a folder's files by their paths.

        `keep` and `choices` settle its `conflicts` with the map, as `Merge` describes.
        """
        from hexmarch.campaign.vault_merging import read_back
        from hexmarch.formats import read_second_sheet
        from hexmarch.formats.draft import as_name

        called, chosen = as_name(name or "A sheet"), dict(choices or {})
        if vault := read_back(
            self._session, name, data, {"numbering": numbering, "encoding": encoding}
        ):
            order = Merge(called, vault.additions, keep, chosen, vault.edited)
            return SecondSheet(order, vault.remarks, None, is_vault=True)
        with self._session.reading() as game:
            land, terrains = game.world, game.rules.terrain
            reading = read_second_sheet(
                name, data, land, terrains, numbering=numbering, encoding=encoding
            )
        order = Merge(called, additions_of(reading.world), keep, chosen)
        return SecondSheet(order, reading.remarks, reading.encoding)

    def conflicts(self, merge: Merge) -> list[Conflict]:
        """Where a second sheet and the map both fill a field, differently."""
        with self._session.reading() as game:
            return merge.conflicts(game.world)

    def revisions(self, merge: Merge) -> list[Revision]:
        """What the edited notes of an exported vault would change."""
        with self._session.reading() as game:
            return merge.revisions(game.world)
