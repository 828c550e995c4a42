"""Roll on tables whose entries hold dice and call one another."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Literal, NamedTuple, cast

from hexmarch import limits, words
from hexmarch.errors import InputError
from hexmarch.rules.wandering.pasted import DICE, Table, read_table, terms

Kind = Literal["creatures", "sign", "hazard", "discovery"]

_CALL = re.compile(
    r"\[\[?(?P<bracketed>[^\[\]]{1,200})\]\]?(?!\()"
    r"|\broll on (?:the )?(?P<spelt>[^.,;()\[\]]{1,200}?)(?: table)?(?=$|[.,;()])",
    re.IGNORECASE,
)
_PART = re.compile(f"{_CALL.pattern}|(?P<dice>{DICE.pattern})", re.IGNORECASE)
_KIND = re.compile(r"\**(sign|hazard|discovery)\**:\** *", re.IGNORECASE)
_BASE = re.compile(r" ?\(base (\d{1,3})\)", re.IGNORECASE)
_BAND = re.compile(
    r"(?:(\d{1,6})x? |an? )?([^\W\d][^,.;:()]*?)(?:,? \((\d{1,6})\)|, (\d{1,6})(?=$|,)| x ?(\d+))?"
    r"(?=$|[,.;:()]| (?:who|which|that|with|on|in|at|from|[a-z]{3,}ing (?:a|an|the|for))\b)",
    re.IGNORECASE,
)


class Band(NamedTuple):
    """Creatures of one kind."""

    name: str
    number: int
    base: int | None


class Result(NamedTuple):
    kind: Kind
    text: str
    bands: tuple[Band, ...]

    def __str__(self) -> str:
        return self.text if self.kind == "creatures" else f"{self.kind.title()}: {self.text}"


class _Reach(NamedTuple):
    depth: int
    tables: int
    dice: int


class Tables:
    """A rule set's tables. Their names match in any case."""

    def __init__(self, texts: Mapping[str, str]) -> None:
        self._texts = texts
        self._names = {name.casefold(): name for name in texts}

    @property
    def names(self) -> list[str]:
        return [name for _, name in sorted(self._names.items())]

    def choose(self, typed: str) -> str:
        return words.choose(typed, self.names, "table")

    def named(self, name: str) -> str | None:
        return self._names.get(name.strip().casefold())

    def read(self, name: str) -> Table:
        try:
            return read_table(self._texts[name])
        except InputError as error:
            raise InputError(f"The table {name!r} cannot be used. {error}") from error

    def _called(self, call: re.Match[str]) -> str | None:
        return self.named(call["bracketed"] or call["spelt"])

    def unknown_calls(self, name: str) -> list[str]:
        """Bracketed words that name no table, and so stay as text."""
        calls = (call for entry in self.read(name).entries for call in _CALL.finditer(entry.text))
        return list(dict.fromkeys(c[0] for c in calls if c["bracketed"] and not self._called(c)))

    def callers(self, name: str) -> list[str]:
        def calls(text: str) -> bool:
            return any(self._called(call) == name for call in _CALL.finditer(text))

        return sorted(x for x in self._texts if any(calls(e.text) for e in self.read(x).entries))

    def check(self, names: Iterable[str] | None = None) -> None:
        """Refuse gaps, overlaps, loops, bad dice, and calls that go too deep or too wide."""
        measured: dict[str, _Reach] = {}
        for name in self._texts if names is None else names:
            self._measure((name,), measured)

    def _measure(self, trail: tuple[str, ...], measured: dict[str, _Reach]) -> _Reach:
        """The most that one roll on the last table of `trail` can come to."""
        name = trail[-1]
        if name in trail[:-1]:
            loop = " → ".join(trail[trail.index(name) :])
            raise InputError(f"These tables call each other in a loop: {loop}.")
        if name not in measured and len(trail) <= limits.TABLE_DEPTH:
            each = [self._reach(trail, entry.text, measured) for entry in self.read(name).entries]
            measured[name] = _Reach(*map(max, zip(*each, strict=True)))
        reach = measured.get(name, _Reach(1, 1, 0))
        if len(trail) + reach.depth - 1 > limits.TABLE_DEPTH:
            raise InputError(f"From {trail[0]!r}, tables call over {limits.TABLE_DEPTH} deep.")
        if reach.tables > limits.TABLE_CALLS:
            raise InputError(f"One roll on {name!r} could call over {limits.TABLE_CALLS} tables.")
        if reach.dice > limits.FACES:
            raise InputError(f"One roll on {name!r} could take over {limits.FACES:,} dice.")
        return reach

    def _reach(self, trail: tuple[str, ...], text: str, measured: dict[str, _Reach]) -> _Reach:
        try:
            dice = sum(term.dice for found in DICE.findall(text) for term in terms(found))
        except InputError as error:
            raise InputError(f"The table {trail[-1]!r} cannot be used. {error}") from error
        calls = filter(None, map(self._called, _CALL.finditer(text)))
        below = [self._measure((*trail, called), measured) for called in calls]
        return _Reach(
            1 + max((reach.depth for reach in below), default=0),
            1 + sum(reach.tables for reach in below),
            dice + sum(reach.dice for reach in below),
        )

    def roll(self, name: str, die: Callable[[int], int]) -> Result:
        self.check([name])
        text = self._expand(name, die)[: limits.TEXT_LENGTH]
        if marked := _KIND.match(text):
            return Result(cast("Kind", marked[1].lower()), text[marked.end() :], ())
        return Result("creatures", _BASE.sub("", text), tuple(_bands(text)))

    def _expand(self, name: str, die: Callable[[int], int]) -> str:
        def total(dice: re.Match[str]) -> str:
            return str(max(sum(term.roll(die) for term in terms(dice[0])), 0))

        def fill(part: re.Match[str]) -> str:
            if not part["dice"] and (called := self._called(part)):
                return self._expand(called, die)
            inner = part["bracketed"]
            return DICE.sub(total, inner if inner and DICE.fullmatch(inner) else part[0])

        text = self.read(name).roll(die).text
        # Older books give a number appearing as a span: 2-8 wolves.
        if (span := re.match(r"(\d{1,3})[-–](\d{1,3})(?= )", text)) and int(span[1]) < int(span[2]):
            low, high = int(span[1]), int(span[2])
            text = f"{low - 1 + die(high - low + 1)}{text[span.end() :]}"
        return _PART.sub(fill, text)


def _bands(text: str) -> Iterator[Band]:
    """Who is met in `5 goblins and 2 wolves (Base 18), arguing`."""
    for part in re.split(r",? (?:and|with|riding|led by) (?=\d)", text[:1000])[:10]:
        if found := _BAND.match(_BASE.sub("", part).replace("*", "")):
            number = next(filter(None, found.group(1, 3, 4, 5)), "1")
            base = _BASE.search(part)
            name = found[2].strip()[: limits.NAME_LENGTH]
            yield Band(name, max(int(number), 1), int(base[1]) if base else None)
