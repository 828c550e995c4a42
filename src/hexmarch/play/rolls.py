"""Where a roll comes from: the campaign's dice, a real die, or the GM's ruling (C7)."""

from collections.abc import Iterable
from fractions import Fraction
from typing import Literal, NamedTuple, Protocol, get_args

import msgspec

from hexmarch import limits, words
from hexmarch.errors import InputError
from hexmarch.rules import Reason
from hexmarch.rules.dice import D20, Edge, Throw

Ruling = Literal["pass", "fail", "lost"]
Given = int | Literal["pass", "fail", "lost", "auto"]
"""A real die's face, a ruling on a whole check, or `auto` for one of the campaign's dice."""
RULINGS: tuple[Ruling, ...] = get_args(Ruling)


def parse_rolls(typed: Iterable[int | str]) -> list[Given]:
    rolls: list[Given] = []
    for one in typed:
        text = str(one).strip().lower()
        word: Given | None = next((w for w in RULINGS if w == text), None)
        if word or text == "auto":
            rolls.append(word or "auto")
        elif text.isascii() and text.isdigit() and len(text) < 5 and int(text):
            rolls.append(int(text))
        else:
            others = words.listed((*RULINGS, "auto"), "or")
            raise InputError(f"{text[:20]!r} is not the face of a die, nor {others}.")
        if len(rolls) > limits.FACES:
            raise InputError(f"An order takes at most {limits.FACES:,} rolls.")
    return rolls


class Dice(Protocol):
    def roll(self, stream: str, sides: int) -> int: ...


class DiceCup(msgspec.Struct):
    """The campaign's dice. Undoing an order and giving it again gives the same rolls.

    Each stream counts its own rolls, so that a die rolled in secret shifts none rolled aloud.
    """

    seed: int
    rolled: dict[str, int] = {}
    own: str = ""
    """Sets each further party's dice apart. The seed is the campaign's, and the same for all.

    The first party's dice also roll for the world, even once that party has ended.
    """

    def roll(self, stream: str, sides: int) -> int:
        from hashlib import blake2b

        count = self.rolled[stream] = self.rolled.get(stream, 0) + 1
        digest = blake2b(f"{self.seed}{self.own}/{stream}/{count}".encode(), digest_size=8).digest()
        return int.from_bytes(digest) % sides + 1


class Odds(NamedTuple):
    """Of one navigation check."""

    arrive: Fraction
    no_progress: Fraction
    lost: Fraction

    @property
    def lost_before_arriving(self) -> Fraction:
        """Trying again after each time that there is no progress."""
        return self.lost / (self.arrive + self.lost) if self.lost else Fraction(0)


class Check(msgspec.Struct, frozen=True):
    """The `throw` of the dice + `modifier`, against `target`."""

    who: str
    skill: str
    modifier: int
    target: int
    edge: Edge = 0
    reasons: tuple[Reason, ...] = ()
    lost_by: int | None = None
    """The shortfall that loses the way, for a navigation check."""
    open: bool = False
    """It is called for with no target, and its total is then set against whatever is there."""
    throw: Throw = D20
    flat: bool = False
    """It is made with no statistic."""

    @property
    def chance(self) -> Fraction:
        return self.throw.chance(self.modifier, self.target, self.edge)

    @property
    def odds(self) -> Odds:
        assert self.lost_by
        not_lost = self.throw.chance(self.modifier, self.target, self.edge, slack=self.lost_by - 1)
        return Odds(self.chance, not_lost - self.chance, 1 - not_lost)

    @property
    def brief(self) -> str:
        """`DC 12`, `1 in 6`, `lost 2 in 6`, or `9 or less on 2d6`."""
        formula = self.throw.formula
        if self.throw == D20:
            return f"DC {self.target}"
        if formula.dice > 1 or formula.sides >= D20.formula.sides or self.edge:
            return f"{self.throw.needing(self.target)} on {formula}"
        lead, chance = ("lost ", self.odds.lost) if self.lost_by else ("", self.chance)
        return f"{lead}{chance * formula.sides} in {formula.sides}"

    @property
    def against(self) -> str:
        if self.throw == D20:
            return "" if self.open else f" against {self.target}"
        needing = "" if self.open else f", needing {self.throw.needing(self.target)}"
        return f" on {self.throw.formula}{needing}"

    @property
    def adds(self) -> bool:
        """Whether its modifier is worth a mention."""
        return bool(self.modifier) or (self.throw == D20 and not self.flat)

    def __str__(self) -> str:
        """`Mira: Survival +3 against 12`."""
        return f"{self.who}: {self.skill}{f' {self.modifier:+}' * self.adds}{self.against}"


class Rolled(msgspec.Struct, frozen=True):
    check: Check
    faces: tuple[int, ...]
    """What the dice showed, each time that they were thrown. Empty for a ruling."""
    result: Ruling

    @property
    def passed(self) -> bool:
        return self.result == "pass"

    @property
    def total(self) -> int:
        """A ruling counts as the best throw, or the worst."""
        check, throw = self.check, self.check.throw
        edge: Edge = check.edge if self.faces else 1 if self.passed else -1
        return throw.kept(self.faces or throw.totals, edge) + check.modifier

    def beats(self, target: int) -> bool:
        """For an open check. A ruling holds whatever the target."""
        return self.check.throw.shortfall(self.total, target) <= 0 if self.faces else self.passed

    def __str__(self) -> str:
        """`Survival 14 + 3 = 17 against 12`."""
        check = self.check
        if not self.faces:
            return f"{check.skill}, by the GM's ruling"
        kept = self.total - check.modifier
        of = f" (of {words.listed(map(str, self.faces))})" if check.edge else ""
        added = f" {'−' if check.modifier < 0 else '+'} {abs(check.modifier)} = {self.total}"
        return f"{check.skill} {kept}{of}{added * check.adds}{check.against}"


class Call(msgspec.Struct, frozen=True):
    """What the table hears, when a member of the party is to roll."""

    who: str
    what: str
    count: int
    """How often this order has now called on them."""


class DiceQuestion(msgspec.Struct, frozen=True, tag="dice", tag_field="asks"):
    """Answer with faces, one of `rulings`, or `auto`."""

    text: str
    dice: int
    sides: int
    rulings: tuple[Ruling, ...] = ()
    reasons: tuple[Reason, ...] = ()
    call: Call | None = None


class TerrainQuestion(msgspec.Struct, frozen=True, tag="terrain", tag_field="asks"):
    """Answer with the terrain that the map's word `source` plays as."""

    text: str
    source: str


Question = DiceQuestion | TerrainQuestion
Asks = Literal["nothing", "terrain", "dice"]
"""What an order may stop to ask: nothing, unassigned terrain, or that and each die rolled aloud."""


class Waiting(msgspec.Struct, frozen=True):
    """An order that has stopped for a question. Answering plays it again with one more answer."""

    question: Question | None = None
    order: str = ""
    rolls: tuple[Given, ...] = ()
    terrains: tuple[str, ...] = ()
    asks: Asks = "nothing"
    own_kind: str = ""
    """The full name of the order's class, if a program has written its own."""
    party: int = 0
    """Whose order it is."""


class Unanswered(Exception):  # noqa: N818 (it is a pause, not a fault)
    def __init__(self, question: Question) -> None:
        self.question = question
