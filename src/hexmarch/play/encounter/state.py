"""Who is on the field, and what each has declared."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Literal

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from hexmarch import limits, words
from hexmarch.books import CellBook
from hexmarch.errors import ForbiddenError
from hexmarch.exact import Exact
from hexmarch.limits import Count, Modifier, Name
from hexmarch.play.encounter.field import Spot
from hexmarch.play.game import Game
from hexmarch.rules.schema import Mode
from hexmarch.rules.tactics import Footing, band, tactics_of

KIND = "encounter"
"""Of its entries in the journal, its share of the day, and what the party is occupied with."""
_MOST_NAMED = 8
Number = Annotated[int, Meta(ge=1, le=limits.SLOTS)]
Names = Annotated[tuple[Name, ...], Meta(min_length=1, max_length=limits.TOKENS)]
"""Of tokens, or `party` or `foes` for a whole side."""


class Foes(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A foe, or a group that moves as one. Wounds are tracked only if `vitality` is given."""

    name: Name
    number: Number = 1
    base: Count = 12
    hidden: bool = False
    corpus: Modifier = 0
    vitality: Count | None = None
    corpus_score: Count = 0


class Aim(msgspec.Struct, frozen=True):
    """Where a token is going: toward or away from another, by name, or to a spot."""

    way: Literal["toward", "away", "to"]
    token: str = ""
    spot: Spot = Spot()


class Token(msgspec.Struct, frozen=True, omit_defaults=True):
    name: str
    spot: Spot = Spot()
    foes: Foes | None = None
    """`None` for a member of the party."""
    known_as: str = ""
    """A foe's name on the player screen. The GM's `Wolf 3` would tell of two more."""
    mode: Mode = "walk"
    footing: Footing = "ground"
    aim: Aim | None = None
    surprised: bool = False
    """Until a round has been played."""
    ambushes: bool = False
    """It is hidden, and will surprise the party on being revealed."""
    drowning: bool = False

    @property
    def hidden(self) -> bool:
        return bool(self.foes and self.foes.hidden)


class Encounter(msgspec.Struct, frozen=True):
    """With no tokens, there is none under way."""

    tokens: tuple[Token, ...] = ()
    rounds: int = 0
    """Played so far."""
    shown_at: int | None = None
    """The rounds that had been played when the players learnt of it. An ambush waits unseen."""
    travel_depth: int = 0
    """The tier to go back to."""

    @property
    def party(self) -> list[Token]:
        return [token for token in self.tokens if not token.foes]

    @property
    def foes(self) -> list[Token]:
        return [token for token in self.tokens if token.foes]

    def opposing(self, token: Token) -> list[Token]:
        return self.party if token.foes else self.foes

    def token(self, name: str) -> Token:
        by_name = {token.name: token for token in self.tokens}
        return words.pick(name, by_name, "token")

    def picked(self, names: Iterable[str]) -> list[Token]:
        """`party` and `foes` name a whole side, unless a token is called that."""
        sides = {"party": self.party, "foes": self.foes}
        singles = {token.name.casefold(): [token] for token in self.tokens}
        named = {side: tokens for side, tokens in sides.items() if tokens} | singles
        found = (named.get(name.strip().casefold()) or [self.token(name)] for name in names)
        return list({token.name: token for tokens in found for token in tokens}.values())

    def updated(self, *changed: Token) -> "Encounter":
        """With each of these in place of the one that has its name."""
        by_name = {token.name: token for token in changed}
        return replace(self, tokens=tuple(by_name.get(x.name, x) for x in self.tokens))

    def only(self, kept: Iterable[Token]) -> "Encounter":
        """Whoever was making for or from a token that is gone now holds still."""
        tokens = list(kept)
        names = {"", *(token.name for token in tokens)}
        cleared = (
            replace(x, aim=None) if x.aim and x.aim.token not in names else x for x in tokens
        )
        return replace(self, tokens=tuple(cleared))


def nearest(token: Token, others: Iterable[Token]) -> Token | None:
    rest = (other for other in others if other.name != token.name)
    return min(rest, key=lambda other: token.spot.span(other.spot), default=None)


def called(tokens: Sequence[Token]) -> str:
    """`Mira and Osk`, or for a crowd `Wolf 1 and 45 others`."""
    if len(tokens) > _MOST_NAMED:
        return f"{tokens[0].name} and {len(tokens) - 1} others"
    return words.listed(token.name for token in tokens) or "nobody"


ENCOUNTER = CellBook(
    "encounter",
    Encounter,
    Encounter,
    scope="party",
    holds="The encounter under way, with its tokens",
)


def is_under_way(game: Game) -> bool:
    return bool(ENCOUNTER.of(game).value.tokens)


def current(game: Game) -> Encounter:
    """The encounter under way, with a token for each member that the party has now."""
    encounter = ENCOUNTER.of(game).value
    if not encounter.tokens:
        tactics_of(game.rules)
        raise ForbiddenError("No encounter is under way. Start one first.")
    names = [member.name for member in game.party.company.members]
    standing = {token.name: token for token in encounter.party}
    if list(standing) == names:
        return encounter
    # A member who has been renamed takes over the token that is left without one.
    spare = [token for token in encounter.party if token.name not in names]
    newcomer = Token("", encounter.party[0].spot)
    tokens = [
        standing.get(name) or replace(spare.pop(0) if spare else newcomer, name=name)
        for name in names
    ]
    for foe in encounter.foes:
        others = [*names, *(x.name for x in encounter.foes if x is not foe)]
        tokens.append(replace(foe, name=words.free_name(foe.name, others)))
    return encounter.only(tokens)


def band_between(game: Game, metres: Exact) -> str:
    """Two tokens on one spot are close: `self` is a character and their gear alone (B9)."""
    tactics = tactics_of(game.rules)
    return band(tactics, metres or min(filter(None, tactics.bands.values()), default=0))
