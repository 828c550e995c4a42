"""A map as the files of a vault."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping

import msgspec

from hexmarch import progress, words
from hexmarch.formats.story import escaped
from hexmarch.formats.vault.body import read_body, write_body
from hexmarch.formats.vault.read_aloud import secret_looking
from hexmarch.formats.vault.seals import IndexSeal, NoteSeal, Origin, patch, sealed
from hexmarch.grid import Grid, Hex
from hexmarch.play.map.pages import PLACE_FIELDS, Page, fingerprint, fingerprints_of, page_of
from hexmarch.word_index import name_key
from hexmarch.world import Place, World, directions
from hexmarch.world.notes.indexed import nearest
from hexmarch.world.notes.marks import Link, Mark, links_in, rewritten

INDEX, MAP, LAND = "Map.md", "map.svg", "Land.txt"
UNASSIGNED = "unassigned"
EVERY_HEX_UP_TO = 20_000
"""On a larger map, only a hex with something in it has a note. `LAND` holds the rest."""

_ALIASES = 10
_PLAIN_WORD = re.compile(r"(?!(?:y|n|yes|no|on|off|true|false|null)$)[a-z]+(?: [a-z]+)*$")
_HOW_TO_EDIT = """\
## Editing these notes

Edit any hex's note, and merge the folder back into the campaign.

- The players get only what is under *Read aloud*.
- A new place is a heading such as `## Place: Old Mill`, above *Notes on the hex*. Copy the lines \
under another place's heading.
- You can change the properties `terrain`, `label`, `secret label`, `road` and `river`.
- Leave the `hexmarch` property alone: it is how your edits are told from the campaign's."""


def note_name(grid: Grid, hex: Hex) -> str:
    """Without its ending. A sub-hex's slash would make a folder."""
    return grid.name(hex).replace("/", "_")


class VaultWriter:
    """Give it only the players' world, for their edition."""

    def __init__(self, world: World, hexes: Iterable[Hex], *, player: bool) -> None:
        self._world, self._grid, self._player = world, world.grid, player
        self._pages = {hex: page_of(world, hex) for hex in hexes}
        self._named = self._bearers()
        if len(self._pages) < world.census().total():
            self._add_linked_hexes()
        self._names = {hex: note_name(self._grid, hex) for hex in self._pages}

    def _bearers(self) -> Mapping[str, list[Hex]]:
        """As in the app, a place's name comes before a label's."""
        places, labels = defaultdict(list), defaultdict(list)
        for hex, page in self._pages.items():
            for place in page.places:
                places[name_key(place.name)].append(hex)
            if page.label:
                labels[name_key(page.label.text)].append(hex)
        return labels | places

    def _add_linked_hexes(self) -> None:
        for page in list(self._pages.values()):
            for text in (page.note, *(x for one in page.places for x in (one.text, one.notes))):
                for link in links_in(text):
                    if (hex := link.hex(self._grid)) and hex in self._world:
                        self._pages[hex] = page_of(self._world, hex)

    def notes(self) -> dict[str, bytes]:
        pages = progress.counted("Writing the notes", self._pages.values(), len(self._pages))
        return {f"{self._names[page.hex]}.md": self._note(page) for page in pages}

    def index(self, title: str, origin: Origin | None, others: Mapping[str, bytes]) -> bytes:
        """The note that shows the map, and lists the key."""
        info = self._world.info.value
        listed = [
            f"- [[{self._names[hex]}]] {escaped(', '.join(names))}".rstrip()
            for hex, page in sorted(self._pages.items(), key=lambda row: self._names[row[0]])
            if (names := _names_in(page)) or page.note
        ]
        parts = [f"# {escaped(title)}", f"![The map]({MAP})"]
        parts += ["## The key", "\n".join(listed)] * bool(listed)
        parts += [] if self._player else [_HOW_TO_EDIT]
        files = {name: fingerprint(data) for name, data in others.items()}
        edition = f"edition: {'players' if self._player else 'GM'}"
        return sealed([edition], IndexSeal(info.title, origin, files), "\n\n".join(parts))

    def _note(self, page: Page) -> bytes:
        links: list[tuple[str, str]] = []
        body = write_body(
            page.places, page.note, lambda x: self._linked(x, page.hex, links), player=self._player
        )
        changed = {written for written, was in links if written != was}
        links = [link for link in links if link[0] in changed]
        sections, note = read_body(body, links)
        label = page.label.text if page.label else ""
        true = [page.terrain, label, page.note, *_texts(page.places)]
        shown = [words.printable(page.terrain), words.printable(label), note]
        shown += [text for x in sections for text in (x.name, x.text, x.notes)]
        pairs = enumerate(zip(shown, true, strict=True))
        source = self._source_name(page)
        seal = NoteSeal(
            page.hex,
            self._grid,
            fingerprints_of(page),
            source,
            links,
            {at: patch(*pair) for at, pair in pairs if pair[0] != pair[1]},
            [line for section in sections for line in secret_looking(section.text)],
            {at: rest for at, place in enumerate(page.places) if (rest := _unshown(place))},
        )
        return sealed(self._properties(page, source), seal, body)

    def _source_name(self, page: Page) -> str | None:
        has_own = not page.hex.depth or page.hex in self._world.painted
        source = self._world.source(page.hex) if has_own else None
        return source.name if source and source.name != source.terrain else None

    def _linked(self, text: str, here: Hex, links: list[tuple[str, str]]) -> str:
        """Obsidian finds a note only by its file's name, so each link is given that."""

        def write(mark: Mark) -> str | None:
            if not isinstance(mark, Link):
                return None
            hex = mark.hex(self._grid) or nearest(self._named.get(mark.key, ()), here)
            name, was = self._names.get(hex) if hex else None, text[mark.start : mark.end]
            if name is None or was.startswith("!"):
                return None
            in_a_table = text.startswith("|", text.rfind("\n", 0, mark.start) + 1)
            bar = "\\|" if in_a_table else "|"
            written = f"[[{name}]]" if mark.words == name else f"[[{name}{bar}{mark.words}]]"
            links.append((written, was))
            return written

        return rewritten(text, write)

    def _properties(self, page: Page, source: str | None) -> list[str]:
        hex, label = page.hex, page.label
        said: dict[str, str | list[str]] = {"hex": self._grid.name(hex)}
        if page.terrain or not hex.depth:
            said["terrain"] = page.terrain or ("unknown" if self._player else UNASSIGNED)
        if source and not self._player:
            said["the map calls it"] = source
        if label:
            said["secret label" if label.secret else "label"] = label.text
        said["aliases"] = _names_in(page)[:_ALIASES]
        for key, bits in (("road", page.ways.roads), ("river", page.ways.rivers)):
            said[key] = [self._link(hex.neighbour(way)) for way in directions(bits)]
        if hex.depth:
            said["within"] = self._link(hex.at(0))
        else:
            said["neighbours"] = [self._link(x) for x in hex.neighbours() if x in self._names]
            inside = self._world.beneath(hex)
            said["holds"] = [self._link(x) for x in inside if x in self._names][:_ALIASES]
        return [f"{key}: {_yaml(value)}" for key, value in said.items() if value]

    def _link(self, hex: Hex) -> str:
        return f"[[{self._names[hex]}]]" if hex in self._names else self._grid.name(hex)


def _texts(places: Iterable[Place]) -> list[str]:
    return [text for place in places for text in (place.name, place.text, place.notes)]


def _names_in(page: Page) -> list[str]:
    names = [place.name for place in page.places] + ([page.label.text] if page.label else [])
    return list(dict.fromkeys(filter(None, map(words.printable, names))))


def _unshown(place: Place) -> dict[str, object]:
    """A handout is not among them, since its picture stays in the campaign."""
    fields: dict[str, object] = msgspec.to_builtins(place)
    return {key: value for key, value in fields.items() if key not in (*PLACE_FIELDS, "handout")}


def _yaml(value: str | list[str]) -> str:
    """A JSON string of printable letters is YAML too."""
    if isinstance(value, list):
        return f"[{', '.join(map(_yaml, value))}]"
    if _PLAIN_WORD.fullmatch(value):
        return value
    text = value if value.isprintable() and " " not in value else words.printable(value)
    return json.dumps(text, ensure_ascii=False)
