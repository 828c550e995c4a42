"""One order being carried out: its dice, its questions and what it writes in the journals."""

from collections import deque
from collections.abc import Callable, Iterable
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar

from msgspec.structs import replace

from hexmarch import words
from hexmarch.errors import InputError
from hexmarch.exact import Exact
from hexmarch.grid import Hex
from hexmarch.play.game import Game
from hexmarch.play.journal import Entry
from hexmarch.play.rolls import (
    RULINGS,
    Call,
    Check,
    Dice,
    DiceQuestion,
    Given,
    Rolled,
    Ruling,
    TerrainQuestion,
    Unanswered,
)
from hexmarch.play.watchers import Watcher, Watchers
from hexmarch.rules import Reason
from hexmarch.rules.dice import Formula
from hexmarch.subjects import PARTS
from hexmarch.world import Source

SECRET = "secret"
_Given = ParamSpec("_Given")
_Result = TypeVar("_Result")


class Turn:
    """With `asks`, a die rolled aloud waits for the GM once the given `rolls` run out.

    `watch` gives the subjects' watchers. A `rehearsal` plays by the same rules, but skips all that
    is `at_the_table`: it draws no map and writes no journal.
    """

    def __init__(
        self,
        game: Game,
        watch: Callable[["Turn"], Watchers],
        *,
        order: object = None,
        rolls: Iterable[Given] = (),
        terrains: Iterable[str] = (),
        asks: bool = False,
        dice: Dice | None = None,
        rehearsal: bool = False,
    ) -> None:
        self.game = game
        self.order = order
        self.party = game.party
        self.clock = game.clock
        self.rehearsal = rehearsal
        self.rules_before, self.parts_before = game.rules, game.parts.value
        self.unused = deque(rolls)
        self.tape: list[Given] = []
        """Where each roll came from, so that the order can be played again to the same point."""
        self.entries: list[Entry] = []
        self.remarks: list[str] = []
        """For the GM now, and not for the journal."""
        self.discoveries: list[str] = []
        """Places that the players have just learnt of."""
        self.trodden: set[Hex] = set()
        """The true hexes that it has walked out of, which a rehearsal keeps on no map."""
        self.halted: str | None = None
        self.stride_left: Exact = 0
        """Metres left over from the last round, so that rounds are rounded up once (B8)."""
        self._terrains = deque(terrains)
        self._asks = asks
        self._calls: dict[str, int] = {}
        self._dice = dice or game.dice.value
        self._trial_dice = dice
        self._watch = watch
        self.watchers = watch(self)

    def for_party(self, game: Game) -> "Turn":
        """Another party's share in this order. It takes the same faces, and adds to one report."""
        from copy import copy

        theirs = copy(self)
        theirs.game, theirs.party, theirs.clock = game, game.party, game.clock
        theirs._dice, theirs.halted, theirs.trodden = game.dice.value, None, set()
        theirs.watch_afresh()
        return theirs

    def for_each_party(self) -> list["Turn"]:
        """This turn and each other party's share in it, for a change that holds for them all."""
        return [self, *map(self.for_party, self.game.of_other_parties())]

    def settle(self) -> None:
        """The order is over. If it changed the rules, it has done so for every party."""
        self.watch_afresh()
        if not self.rules_changed:
            self.watchers.settle()
            return
        for each in self.for_each_party():
            each.watchers.settle()
        self.remarks[:] = dict.fromkeys(self.remarks)

    def watch_afresh(self) -> None:
        """Call it when a part has been turned on or off, or what is due has been changed."""
        self.watchers = self._watch(self)

    @property
    def rules_changed(self) -> bool:
        """Whether this order has changed the rules, or the house parts that are on."""
        switched = self.game.parts.value ^ self.parts_before
        return self.game.rules is not self.rules_before or not switched.isdisjoint(PARTS)

    def halt(self, why: str) -> None:
        """Stop the clock where it is: something needs the GM."""
        self.halted = why

    def tell(
        self, kind: str, text: str, reasons: Iterable[Reason] = (), seconds: Exact = 0
    ) -> None:
        """Write in the GM's journal alone."""
        if not self.rehearsal:
            entry = self._entry(kind, text, self.party.position, tuple(reasons), seconds)
            if number := self.game.books.party:
                entry = replace(entry, party=number)
            self.game.journal.write(entry)
            self.entries.append(entry)

    def tell_players(self, kind: str, text: str, seconds: Exact = 0) -> None:
        """Write in the players' journal alone. Use nothing that the party does not perceive."""
        if not self.rehearsal:
            self.game.players_journal.write(
                self._entry(kind, text, self.party.believed, (), seconds)
            )

    def announce(
        self, kind: str, text: str, reasons: Iterable[Reason] = (), seconds: Exact = 0
    ) -> None:
        """Write in both journals. The reasons are the GM's."""
        self.tell(kind, text, reasons, seconds)
        self.tell_players(kind, text, seconds)

    def _entry(
        self, kind: str, text: str, hex: Hex, reasons: tuple[Reason, ...], seconds: Exact
    ) -> Entry:
        clock = self.clock
        return Entry(clock.now, clock.day, clock.time, kind, text, hex, reasons, seconds)

    def own_die(self, stream: str, sides: int) -> int:
        """One of the campaign's dice, for a roll that takes none of the GM's faces."""
        return self._dice.roll(stream, sides)

    def worlds_die(self, stream: str, sides: int) -> int:
        """Like `own_die`, for a roll that must be the same whichever party comes to it."""
        return (self._trial_dice or self.game.of_party(0).dice.value).roll(stream, sides)

    def die(self, stream: str, sides: int) -> int:
        """The GM's next face if one was given, or else one of the campaign's. It never asks."""
        given = self.unused.popleft() if self.unused and self.unused[0] not in RULINGS else "auto"
        self.tape.append(given)
        if not isinstance(given, int):
            return self._dice.roll(stream, sides)
        if given > sides:
            raise _no_such_face(sides, given)
        return given

    def roll(self, stream: str, formula: Formula, what: str, *, finder: str = "") -> int:
        """Roll aloud for damage, a distance or the like. It is the GM's, or else the `finder`'s."""
        call = self._call(finder, "How much is found") if self._asks else None
        self._ask(DiceQuestion(f"{what}: {formula}", formula.dice, formula.sides, call=call))
        return formula.roll(lambda sides: self.die(stream, sides))

    def check(
        self, stream: str, check: Check, *, aloud: int | None = None, secret: str = SECRET
    ) -> Rolled:
        """Make a check. `aloud` is how many throws the table hears called for, if not all.

        The rest come from the `secret` stream.
        """
        needed = 2 if check.edge else 1
        aloud = needed if aloud is None else aloud
        is_heard = self._asks and aloud and stream != SECRET
        call = self._call(check.who, check.skill) if is_heard else None
        if self.unused and (ruling := self._ruling(check)):
            return Rolled(check, (), ruling)
        throw = check.throw
        dice, sides, bonus, _ = throw.formula
        if self._asks:
            rulings = RULINGS if check.lost_by else RULINGS[:2]
            self._ask(DiceQuestion(str(check), aloud * dice, sides, rulings, check.reasons, call))
        drawn = [bonus] * max(needed, aloud)
        for n in range(len(drawn) * dice):
            drawn[n // dice] += self.die(stream if n < aloud * dice else secret, sides)
        faces = tuple(drawn[:needed])
        kept = throw.kept(faces, check.edge) if check.edge else faces[0]
        short = throw.shortfall(kept + check.modifier, check.target)
        lost = check.lost_by is not None and short >= check.lost_by
        return Rolled(check, faces, "pass" if short <= 0 else "lost" if lost else "fail")

    def _call(self, who: str, what: str) -> Call | None:
        if all(member.name != who for member in self.party.company.members):
            return None
        self._calls[who] = self._calls.get(who, 0) + 1
        return Call(who, what, self._calls[who])

    def _ask(self, question: DiceQuestion) -> None:
        """Stop for the faces that are lacking, unless `auto` leaves the rest to the campaign."""
        lacking = question.dice - len(self.unused)
        if not self._asks or lacking <= 0 or not all(isinstance(x, int) for x in self.unused):
            return
        if self.unused:
            if (face := max(map(int, self.unused))) > question.sides:
                raise _no_such_face(question.sides, face)
            given = words.listed(map(str, self.unused))
            text = f"{question.text}. You rolled {given}, with {lacking} more to roll"
            question = replace(question, text=text, dice=lacking, rulings=())
        raise Unanswered(question)

    def _ruling(self, check: Check) -> Ruling | None:
        given = self.unused[0]
        if isinstance(given, int) or given == "auto":
            return None
        if given == "lost" and check.lost_by is None:
            raise InputError(f"{check.who}'s {check.skill} can be ruled pass or fail, not lost.")
        self.tape.append(self.unused.popleft())
        return given

    def terrain(self, hex: Hex) -> str | None:
        """A hex's true terrain, asking the GM if it is unassigned. `None` is off the map.

        A rehearsal has no GM to ask, so there unassigned terrain is `None` too.
        """
        world = self.game.world
        if self.rehearsal:
            return world.terrain(hex)
        source = world.source(hex)
        if source is None or source.terrain is not None:
            return source.terrain if source else None
        if not self._terrains:
            called = f"is called {source.name!r} on the map" if source.name else "was left blank"
            text = f"Hex {self.game.name(hex)} {called}, and has no terrain yet."
            raise Unanswered(TerrainQuestion(text, source.name))
        terrain = words.choose(self._terrains.popleft(), self.game.rules.terrain, "terrain")
        if source.name:
            self.assign(source.name, terrain)
        else:
            # Blank hexes have nothing in common, so the answer is for this one alone.
            world.paint({hex.at(0): Source.of(terrain)})
            self.tell("edit", f"Hex {self.game.name(hex.at(0))} is now {terrain}.")
        return terrain

    def assign(self, name: str, terrain: str) -> None:
        """Make the map's word `name` play as `terrain`."""
        terrain = words.choose(terrain, self.game.rules.terrain, "terrain")
        legend = self.game.world.legend
        for number, source in legend.items():
            if source.name.casefold() == name.casefold():
                legend[number] = replace(source, terrain=terrain)
        called = f"The map's {name!r}" if name else "Blank terrain"
        self.tell("edit", f"{called} now plays as {terrain}.")


def _no_such_face(sides: int, face: int) -> InputError:
    return InputError(f"The rules call for a d{sides} here, which cannot show {face}.")


class TurnWatcher(Watcher):
    """A watcher that knows its turn."""

    def __init__(self, turn: Turn) -> None:
        self.turn, self.game = turn, turn.game


def at_the_table(
    step: Callable[Concatenate[Turn, _Given], _Result],
) -> Callable[Concatenate[Turn, _Given], _Result | None]:
    """Marks what a rehearsal skips: telling the story, keeping the players' map, calling the GM."""

    @wraps(step)
    def unless_rehearsing(
        turn: Turn, /, *args: _Given.args, **kwargs: _Given.kwargs
    ) -> _Result | None:
        return None if turn.rehearsal else step(turn, *args, **kwargs)

    return unless_rehearsing
