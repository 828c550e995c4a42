"""Orders that open and close an encounter, and put foes on its field."""

from collections import Counter
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from hexmarch import limits, words
from hexmarch.errors import ForbiddenError, InputError
from hexmarch.exact import ROUND
from hexmarch.limits import Count, Modifier, Name
from hexmarch.play.encounter import entrances
from hexmarch.play.encounter.field import grains
from hexmarch.play.encounter.leaving import regroup
from hexmarch.play.encounter.state import (
    ENCOUNTER,
    KIND,
    Encounter,
    Foes,
    Names,
    Number,
    Token,
    called,
    current,
    is_under_way,
)
from hexmarch.play.fieldcraft.laying import lay_behind
from hexmarch.play.game import Game
from hexmarch.play.knowledge.sight import look
from hexmarch.play.order import Order, edited
from hexmarch.play.party import Member
from hexmarch.play.turn import Turn
from hexmarch.rules.schema import Mode
from hexmarch.rules.tactics import tactics_of


class _Arrival(Order, frozen=True):
    """Foes appear `distance` from the guide: a number, or a roll such as `4d6x10`.

    It is in the rule set's units, unless it names its own: `30 ft`.

    Each group has one token, unless its foes stand `apart`.
    """

    foes: Annotated[tuple[Foes, ...], Meta(max_length=limits.TOKENS)] = ()
    distance: Name = "100"
    bearing: Name = "E"
    apart: bool = False
    foes_mode: Mode = "walk"
    party_surprised: bool = False
    foes_surprised: bool = False

    def _arrive(self, turn: Turn, encounter: Encounter, news: str) -> Encounter:
        game, unseen = turn.game, all(group.hidden for group in self.foes)
        metres = entrances.roll_distance(turn, self.distance, secret=unseen)
        guide = encounter.token(game.pace.guide.name)
        spot = guide.spot.on_bearing(self.bearing, grains(metres))
        foes = entrances.new_tokens(encounter, self.foes, spot, self.foes_mode, apart=self.apart)
        entrances.require_running_allowed(game, foes)
        encounter = replace(encounter, tokens=(*encounter.tokens, *foes))
        hidden = words.listed(group.name for group in self.foes if group.hidden)
        secret = f" Hidden: {hidden}." if hidden else ""
        turn.tell(KIND, f"{news}: {entrances.described(game, encounter, foes)}.{secret}")
        if unseen:
            # The party is not caught out, even at a run, until there is something to see.
            heard = any(token.mode == "run" for token in encounter.party)
            caught, ambush = self.foes_surprised and not heard, self.party_surprised
            return encounter.updated(*(replace(x, surprised=caught, ambushes=ambush) for x in foes))
        encounter = entrances.settle_surprise(
            turn, encounter, foes, party=self.party_surprised, theirs=self.foes_surprised
        )
        return entrances.bring_into_view(turn, encounter, foes)


class StartEncounter(_Arrival, frozen=True):
    """The players learn of it when they see a foe, or when one of their own tokens is used."""

    party_mode: Mode = "walk"

    def carry_out(self, turn: Turn) -> None:
        game = turn.game
        tactics_of(game.rules)
        if is_under_way(game):
            raise ForbiddenError("An encounter is already under way. Add foes to it, or end it.")
        party = [Token(one.name, mode=self.party_mode) for one in turn.party.company.members]
        entrances.require_running_allowed(game, party)
        encounter = Encounter(tuple(party), travel_depth=turn.party.depth)
        news = f"An encounter begins in {game.name(turn.party.here)}"
        if self.foes:
            encounter = self._arrive(turn, encounter, news)
            lay_behind(turn, _counted(encounter.foes), went=False, side=_side(game, encounter))
        else:
            turn.tell(KIND, f"{news}.")
        ENCOUNTER.of(game).value = encounter
        game.occupied.value = KIND


class AddFoes(_Arrival, frozen=True):
    def carry_out(self, turn: Turn) -> None:
        encounter = current(turn.game)
        if not self.foes:
            raise InputError("Name the foes to add.")
        ENCOUNTER.of(turn.game).value = self._arrive(turn, encounter, "More foes")


def _foes_among(encounter: Encounter, names: tuple[str, ...]) -> list[tuple[Token, Foes]]:
    tokens = encounter.picked(names)
    if member := next((token for token in tokens if not token.foes), None):
        raise InputError(f"{member.name} is in the party, and this is for foes.")
    return [(token, token.foes) for token in tokens if token.foes]


class RevealFoes(Order, frozen=True):
    """It is an ambush with `surprise`, or if they were put there to surprise the party."""

    who: Names
    surprise: bool = False

    def carry_out(self, turn: Turn) -> None:
        encounter = current(turn.game)
        found = _foes_among(encounter, self.who)
        foes = [replace(x, foes=replace(group, hidden=False)) for x, group in found if group.hidden]
        if not foes:
            return
        ambush = self.surprise or any(token.ambushes for token in foes)
        encounter = encounter.updated(*(replace(token, ambushes=False) for token in foes))
        turn.tell(KIND, f"Revealed: {entrances.described(turn.game, encounter, foes)}.")
        encounter = entrances.settle_surprise(turn, encounter, foes, party=ambush, theirs=False)
        ENCOUNTER.of(turn.game).value = entrances.bring_into_view(turn, encounter, foes)


class HideFoes(Order, frozen=True):
    who: Names

    def carry_out(self, turn: Turn) -> None:
        encounter = current(turn.game)
        found = _foes_among(encounter, self.who)
        foes = [replace(x, foes=replace(group, hidden=True)) for x, group in found if not x.hidden]
        if foes:
            turn.tell(KIND, f"Hidden: {called(foes)}.")
            ENCOUNTER.of(turn.game).value = encounter.updated(*foes)


class EditFoes(Order, frozen=True):
    """Change the fields that are given, and no others."""

    name: Name
    number: Number | None = None
    base: Count | None = None
    corpus: Modifier | None = None
    vitality: Count | None = None
    corpus_score: Count | None = None

    def carry_out(self, turn: Turn) -> None:
        encounter = current(turn.game)
        for token, foes in _foes_among(encounter, (self.name,)):
            if (new := edited(foes, self, name=None)) != foes:
                encounter = encounter.updated(replace(token, foes=new))
                turn.tell("edit", f"The token for {token.name} is edited.")
        ENCOUNTER.of(turn.game).value = encounter


class RemoveFoes(Order, frozen=True):
    who: Names

    def carry_out(self, turn: Turn) -> None:
        encounter = current(turn.game)
        gone = [token for token, _ in _foes_among(encounter, self.who)]
        turn.tell(KIND, f"Off the field: {called(gone)}.")
        kept = (token for token in encounter.tokens if token not in gone)
        ENCOUNTER.of(turn.game).value = encounter.only(kept)


class ShowEncounter(Order, frozen=True):
    """Put it on the player screen now, though no foe is in view."""

    def carry_out(self, turn: Turn) -> None:
        ENCOUNTER.of(turn.game).value = entrances.show(turn, current(turn.game))


class EndEncounter(Order, frozen=True):
    """Travel goes on from where the guide stands, with the time spent and the wounds kept.

    If somebody is down, and neither carried nor left, the party gathers where they lie (I4).
    """

    def carry_out(self, turn: Turn) -> None:
        game = turn.game
        encounter = current(game)
        turn.tell(KIND, f"The encounter ends after {_lasting(encounter.rounds)}.")
        ENCOUNTER.of(game).value, game.occupied.value = Encounter(), ""
        if encounter.foes:
            lay_behind(turn, _counted(encounter.foes), came=False, side=_side(game, encounter))
        if encounter.shown_at is None:
            return
        known = encounter.rounds - encounter.shown_at
        turn.tell_players(KIND, f"The encounter ends after {_lasting(known)}.")
        if game.tiers:
            lying = (x.one for x in game.pace.movers if isinstance(x.one, Member) and x.one.down)
            spot = encounter.token(next(lying, game.pace.guide).name).spot
            regroup(turn, spot, encounter.travel_depth)
        turn.party.depth = min(encounter.travel_depth, max(len(game.tiers) - 1, 0))
        look(turn)


def _side(game: Game, encounter: Encounter) -> int | None:
    """The direction from the party in which the first of the foes stands."""
    foe, member = encounter.foes[0].spot, encounter.party[0].spot
    east, south = foe.x - member.x, foe.y - member.y
    return game.world.grid.layout.direction_nearest(east, south) if east or south else None


def _counted(tokens: list[Token]) -> str:
    """`4 wolves and Grish`, however many tokens they have."""
    numbers: Counter[str] = Counter()
    for foes in filter(None, (token.foes for token in tokens)):
        numbers[foes.name] += foes.number
    return words.listed(
        f"{number} {name}" if number > 1 else name for name, number in numbers.items()
    )


def _lasting(rounds: int) -> str:
    time = f" ({words.duration(rounds * ROUND)})" if rounds else ""
    return f"{words.count(rounds, 'round')}{time}"
