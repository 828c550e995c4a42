"""Roll on tables whose entries hold dice and call one another."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple, cast

from hexmarch import limits, words
from hexmarch.errors import InputError
from hexmarch.rules.wandering.bands import BASE, bands_in
from hexmarch.rules.wandering.calls import (
    CALL,
    loosely,
    more_rolls,
    name_in,
    times_in,
    with_bare_calls,
)
from hexmarch.rules.wandering.entries import Entry, Table
from hexmarch.rules.wandering.pasted import read_lines, read_pasted, read_table
from hexmarch.rules.wandering.results import Kind, Result
from hexmarch.rules.wandering.rolls import DICE, terms, total_of

Die = Callable[[int], int]

# Older books give a number appearing as a span: `2-8 wolves`, or `Orcs (2-12)`.
_APPEARING = (
    r"(?:^|(?<=\()|(?<=[,:] )|(?<= of )|(?<= and )|(?<= with )|(?<= by )|(?<= plus )"
    r"|(?<=s )(?<!pages )(?<!levels )(?=\d+[-–]\d+$))"
    r"(?P<fewest>\d{1,3}) ?[-–] ?(?P<most>\d{1,3})(?=$|[ ),.;])(?! ?(?:on|in) )"
)
_PART = re.compile(f"{CALL.pattern}|(?P<dice>{DICE.pattern})|{_APPEARING}", re.IGNORECASE)
_KIND = re.compile(r"(sign|hazard|discovery): *", re.IGNORECASE)
_NOTHING = re.compile(
    r"(?:no (?:random |wandering )?(?:encounters?|events?|monsters?|result)|none|n/a|[-–—]+"
    r"|nothing(?: happens| of (?:note|interest)| unusual| is (?:met|encountered))?"
    r"|all (?:is )?(?:quiet|clear)|uneventful(?: \w+)?)(?: today| tonight| occurs| this \w+)?"
    r"(?:$|[.,;:!]| [-–—(])",
    re.IGNORECASE,
)
_MOST_REROLLS = 100


class TableError(InputError):
    """A table that cannot be rolled, and the `reason` why."""

    def __init__(self, table: str, reason: str) -> None:
        super().__init__(f"The table {table!r} cannot be used. {reason}")
        self.table, self.reason = table, reason


class _Reach(NamedTuple):
    depth: int
    tables: int
    dice: int


class Tables:
    """A rule set's tables. Their names match in any case."""

    def __init__(self, texts: Mapping[str, str]) -> None:
        self._texts = texts
        self._names = {name.casefold(): name for name in texts}
        self._loose_names = {loosely(name): name for name in sorted(texts)}
        self._read: dict[str, Table] = {}
        self._measured: dict[str, _Reach] = {}

    @property
    def names(self) -> list[str]:
        return [name for _, name in sorted(self._names.items())]

    def choose(self, typed: str) -> str:
        return words.choose(typed, self.names, "table")

    def named(self, name: str) -> str | None:
        return self._names.get(name.strip().casefold())

    def read(self, name: str) -> Table:
        """As it is understood: a `[[link]]` to anything but another table is only its words."""

        def resolved(call: re.Match[str]) -> str:
            is_words = call["linked"] and self._called(call) in (None, name)
            return call["linked"] if is_words else call[0]

        def understood(entry: str) -> str:
            call = CALL.match(entry)
            if call and call["spelt"] and self._called(call) == name:
                return f"Roll {call['times'] or 'again'}{entry[call.end() :]}"
            return CALL.sub(resolved, entry)

        if name not in self._read:
            try:
                die, entries = read_table(self._texts[name])
            except InputError as error:
                raise TableError(name, str(error)) from error
            self._read[name] = Table(die, tuple(Entry(*x[:2], understood(x.text)) for x in entries))
        return self._read[name]

    def calling(self) -> Iterator[str]:
        """Those that may call another, found without reading the rest."""
        marks = ("[", "roll ")
        texts = self._texts.items()
        return self._readable(x for x, text in texts if any(map(text.lower().count, marks)))

    def readable(self) -> Iterator[str]:
        return self._readable(self.names)

    def _readable(self, names: Iterable[str]) -> Iterator[str]:
        """One faulty table must not stand in the way of the others."""
        for name in names:
            with suppress(TableError):
                self.read(name)
                yield name

    def _called(self, call: re.Match[str]) -> str | None:
        name = name_in(call)
        return self.named(name) or self._loose_names.get(loosely(name))

    def _calls(self, name: str) -> Iterator[re.Match[str]]:
        entries = (entry for entry in self.read(name).entries if not more_rolls(entry.text))
        return (call for entry in entries for call in CALL.finditer(entry.text))

    def called_by(self, name: str) -> list[str]:
        return list(dict.fromkeys(filter(None, map(self._called, self._calls(name)))))

    def unknown_calls(self, name: str) -> list[str]:
        """Calls that name no table, and so stay as text."""
        calls = (call for call in self._calls(name) if not DICE.fullmatch(name_in(call)))
        unknown = (f"[{name_in(call)}]" for call in calls if not self._called(call))
        return list(dict.fromkeys(unknown))

    def remarks(self, name: str) -> list[str]:
        """What the GM should know of how it is read."""
        remarks = list(read_pasted(self._texts[name]).remarks)
        if unknown := self.unknown_calls(name):
            calls = words.listed(unknown[:5], "or")
            remarks.append(f"No table is called {calls}, so that stays as text.")
        return remarks

    def callers(self, name: str) -> list[str]:
        return sorted(other for other in self.calling() if name in self.called_by(other))

    @cached_property
    def may_give_nothing(self) -> bool:
        """Whether any has an entry such as `No encounter`."""
        entries = (x for name in self.readable() for x in self.read(name).entries)
        return any(_NOTHING.match(entry.text) for entry in entries)

    def check(self, names: Iterable[str] | None = None) -> None:
        """Refuse gaps, overlaps, loops, bad dice, and calls that go too deep or too wide."""
        for name in self._texts if names is None else names:
            self._measure((name,))

    def fault(self, name: str) -> str | None:
        """Why a roll on it would be refused. A table saved by an earlier release may have one."""
        try:
            self.check([name])
        except TableError as error:
            return str(error)
        return None

    def _measure(self, trail: tuple[str, ...]) -> _Reach:
        """The most that one roll on the last table of `trail` can come to."""
        name = trail[-1]
        if name in trail[:-1]:
            loop = " → ".join(trail[trail.index(name) :])
            raise TableError(name, f"These tables call each other in a loop: {loop}.")
        if name not in self._measured and len(trail) <= limits.TABLE_DEPTH:
            texts = [entry.text for entry in self.read(name).entries]
            each = [self._reach(trail, text) for text in texts]
            depth, tables, dice = map(max, zip(*each, strict=True))
            times = max(1, *map(more_rolls, texts))
            self._measured[name] = _Reach(depth, tables * times, dice * times)
        reach = self._measured.get(name, _Reach(1, 1, 0))
        if len(trail) + reach.depth - 1 > limits.TABLE_DEPTH:
            raise TableError(trail[0], f"From it, tables call over {limits.TABLE_DEPTH} deep.")
        if reach.tables > limits.TABLE_CALLS:
            raise TableError(name, f"One roll could call over {limits.TABLE_CALLS} tables.")
        if reach.dice > limits.FACES:
            raise TableError(name, f"One roll could take over {limits.FACES:,} dice.")
        return reach

    def _reach(self, trail: tuple[str, ...], text: str) -> _Reach:
        try:
            dice = sum(term.dice for found in DICE.findall(text) for term in terms(found))
        except InputError as error:
            raise TableError(trail[-1], str(error)) from error
        below = [
            self._measure((*trail, called))
            for call in CALL.finditer(with_bare_calls(text))
            if (called := self._called(call))
            for _ in range(times_in(call))
        ]
        return _Reach(
            1 + max((reach.depth for reach in below), default=0),
            1 + sum(reach.tables for reach in below),
            dice + sum(reach.dice for reach in below),
        )

    def roll(self, name: str, die: Die) -> Result:
        self.check([name])
        return _together([_result(text) for text in self._expand(name, die)])

    def roll_in_play(self, name: str, die: Die) -> Result:
        """A faulty table is not refused, or time could not pass.

        It is read a line to an entry if need be, and a call that cannot be followed stays as text.
        """
        if not (fault := self.fault(name)):
            return self.roll(name, die)
        sound = {other: text for other, text in self._texts.items() if not self.fault(other)}
        with suppress(InputError):
            text = self._texts[name]
            if name not in self.readable():
                text = read_lines(text.splitlines()).table().text
            own = {name: text}
            beside = Tables(sound | own)
            return (Tables(own) if beside.fault(name) else beside).roll(name, die)
        return Result("creatures", f"something; see to this table. {fault}".rstrip("."), ())

    def _expand(self, name: str, die: Die) -> list[str]:
        """What is rolled, with its dice and calls filled in. Rolling twice gives two."""
        return [text for entry in _draw(self.read(name), die) for text in self._fill(entry, die)]

    def _fill(self, entry: str, die: Die) -> list[str]:
        def follow(call: re.Match[str]) -> list[str]:
            called = self._called(call)
            rolls = range(times_in(call))
            return [text for _ in rolls for text in self._expand(called, die)] if called else []

        def total(dice: re.Match[str]) -> str:
            return str(max(total_of(dice[0], die), 0))

        def fill(part: re.Match[str]) -> str:
            if part["fewest"]:
                fewest, most = int(part["fewest"]), int(part["most"])
                return str(fewest - 1 + die(most - fewest + 1)) if fewest < most else part[0]
            if not part["dice"] and (found := follow(part)):
                return " and ".join(found)
            inner = part["bracketed"]
            return DICE.sub(total, inner if inner and DICE.fullmatch(inner) else part[0])

        entry = with_bare_calls(entry)
        whole = CALL.fullmatch(entry)
        return (whole and follow(whole)) or [_PART.sub(fill, entry)]


def _draw(table: Table, die: Die) -> list[str]:
    """One entry, or those that `Roll twice` leads to. Among those, it is rolled again."""
    first = table.roll(die).text
    times = more_rolls(first)
    others = [entry.text for entry in table.entries if not more_rolls(entry.text)] if times else []
    if not others:
        return [first]

    def another() -> str:
        tries = (table.roll(die).text for _ in range(_MOST_REROLLS))
        return next((text for text in tries if not more_rolls(text)), others[0])

    return [another() for _ in range(times)]


def _result(text: str) -> Result:
    text = text[: limits.TEXT_LENGTH]
    if marked := _KIND.match(text):
        return Result(cast("Kind", words.folded(marked[1])), text[marked.end() :], ())
    if _NOTHING.match(text):
        return Result("nothing", text, ())
    return Result("creatures", BASE.sub("", text), tuple(bands_in(text)))


def _together(results: Sequence[Result]) -> Result:
    """Creatures come first, since only they have a distance to close and a reaction."""
    something = [result for result in results if result.kind != "nothing"] or results[:1]
    first, *rest = sorted(something, key=lambda result: result.kind != "creatures")
    text = "; and ".join([first.text.rstrip(".") if rest else first.text, *map(str, rest)])
    bands = tuple(band for result in (first, *rest) for band in result.bands)
    return Result(first.kind, text[: limits.TEXT_LENGTH], bands)
