"""What a table is called, and so where it is rolled."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from hexmarch import limits
from hexmarch.formats.vocabulary import STOCK_TERRAINS, symbol_named, terrain_named, words_in
from hexmarch.rules.wandering.columns import meaning_of
from hexmarch.rules.wandering.markup import entry_words
from hexmarch.rules.wandering.rolls import DICE
from hexmarch.words import printable

_FILLER = "random wandering wilderness encounter monster table roll dice result in on of the a"
_DIE = re.compile(rf"(?:\b(?:roll|dice:) )?{DICE.pattern}", re.IGNORECASE)
_ABOUT = (
    "notes rules credits sources contents tableofcontents seealso related links references "
    "procedure procedures instructions howtouse usage readme"
)
_KINDS = (
    "animal beast monster humanoid human men mortal sentient npc unusual flyer swimmer insect "
    "undead dragon hazard weather common uncommon rare"
)
_OCCASIONS = "day daytime night nighttime spring summer autumn fall winter level levels tier"


def tidy_title(text: str) -> str:
    """`**Forest** (2d6):` is `Forest`."""
    title = _DIE.sub("", entry_words(text[:500]))
    title = printable(re.sub(r"\( *\)|[\[\]]", "", title))
    return title.strip(" :;,.-–—#")[: limits.NAME_LENGTH - 10].strip()


def telling_words(title: str) -> list[str]:
    """`["forest"]` for `Random encounters in the forest`."""
    return [word for word in words_in(title) if word.removesuffix("s") not in _FILLER.split()]


def is_about_tables(title: str) -> bool:
    """Whether what stands under it explains the tables, and is not one."""
    return "".join(words_in(title)) in _ABOUT.split()


def is_occasion(title: str) -> bool:
    """`By night` and `Level 2` say when a table is rolled, but not where."""
    words = set(telling_words(title)) - {"by", "at"}
    return bool(words) and words.issubset(_OCCASIONS.split())


@dataclass(frozen=True)
class Names:
    """What the titles in a file may mean to one campaign."""

    known: Collection[str] = ()
    """The campaign's tables, and the names under which a table would be rolled."""
    terrains: Collection[str] = STOCK_TERRAINS
    always_split: bool = False

    def existing(self, title: str) -> str | None:
        return next((name for name in self.known if name.casefold() == title.casefold()), None)

    def terrain(self, title: str) -> str | None:
        """As a legend reads it. `Deep woods` is a terrain, but `Forest treasure` is not."""
        words = [word for word in telling_words(title) if word not in ("by", "day", "daytime")]
        whole = " ".join(words)
        if not 1 <= len(words) <= 3:
            return None
        if whole in map(str.casefold, self.terrains) or terrain_named(words[-1], self.terrains):
            return terrain_named(whole, self.terrains)
        return None

    def is_title(self, line: str) -> bool:
        """Whether a bare line heads a list: `Forest` and `Road encounters`, but not `Snow`."""
        words = words_in(line)
        said = " ".join(telling_words(line))
        heads = bool(said) and words[-1] in ("encounters", "table") and words[0] not in ("a", "no")
        return heads or said in map(str.casefold, self.terrains)

    def splits(self, headers: Sequence[str]) -> bool:
        """Forest, Swamp and Town are a table each. Creature and Lair are parts of one entry."""
        kinds = [x for x in headers if x.casefold().removesuffix("s") in _KINDS.split()]
        if self.always_split or len(kinds) > 1:
            return True
        if any(meaning_of(header) == "result" for header in headers):
            return False
        places = sum(map(self._is_where_or_when, headers))
        return places > 1 or any(map(self.terrain, headers))

    def _is_where_or_when(self, header: str) -> bool:
        words = telling_words(header)
        is_place = self.existing(header) or (len(words) == 1 and symbol_named(header))
        return bool(is_place) or is_occasion(header)

    def serving(self, titles: Iterable[str], guessed: Iterable[str]) -> dict[str, str]:
        """The terrain for each of the `guessed` titles that names one. The plainest has it."""
        taken = {title.casefold() for title in titles}
        served = {}
        for title in sorted(guessed, key=lambda title: len(telling_words(title))):
            terrain = None if self.existing(title) else self.terrain(title)
            if terrain and terrain.casefold() not in taken:
                taken.add(terrain.casefold())
                served[title] = terrain
        return served
