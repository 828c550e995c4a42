"""What one seat is shown, besides all that its party is."""

import msgspec
from msgspec.structs import replace

from hexmarch.play.game import Game
from hexmarch.play.party import Company
from hexmarch.play.party.items import Item, described, is_gear
from hexmarch.play.party.pace import pace_of
from hexmarch.play.party.views import statuses
from hexmarch.play.rolls import DiceQuestion
from hexmarch.play.seats.seating import ITEMS_MOVABLE, Character, Where, characters_of, seat_at
from hexmarch.rules import RuleSet


class OwnItem(msgspec.Struct, frozen=True):
    name: str
    count: int
    slots: int
    text: str
    fills: str
    """`2 slots` or `40 coins`, unless its text says so already."""


class OwnSheet(msgspec.Struct, frozen=True):
    load: str | None
    slots: int
    carried: int
    how_full: str
    """`5 of 10 slots`, or `5 slots` under rules that ignore load."""
    items: list[OwnItem]
    """With any other gear."""
    vitality: tuple[int, int] | None
    """Now and at most, under rules that have it."""
    fatigue: int
    exhaustion: int
    conditions: dict[str, int]
    down: bool
    rides: str | None


class OwnCharacter(msgspec.Struct, frozen=True):
    name: str
    where: Where
    sheet: OwnSheet | None
    companions: tuple[str, ...]
    """The members, animals and vehicles that could be handed something."""


class OwnDie(msgspec.Struct, frozen=True):
    """It has no target, reasons or advantage, since those go by where the party really is."""

    who: str
    what: str
    dice: int
    sides: int
    call: str
    """Tells it from their next, so that a late or repeated answer is not taken for that."""


class SeatView(msgspec.Struct, frozen=True):
    player: str
    characters: list[OwnCharacter]
    die: OwnDie | None
    moves_items: bool


def _item(rules: RuleSet, item: Item) -> OwnItem:
    fills = "" if is_gear(item) else rules.load_in_words(item.filled)
    return OwnItem(item.name, item.count, item.slots, described(rules, item), fills)


def _sheet(game: Game, character: Character) -> OwnSheet | None:
    if (member := character.member) is None:
        return None
    if character.party:
        pace = character.party.pace
    else:
        pace = pace_of(game.rules, Company((replace(member, rides=None, borne_by=()),)))
    status = next(one for one in statuses(pace)[0] if one.name == member.name)
    worded = game.rules.load_in_words
    return OwnSheet(
        load=status.load,
        slots=status.slots,
        carried=status.carried,
        how_full=f"{status.carried:,} of {worded(status.slots)}"
        if status.load
        else worded(status.carried),
        items=[_item(game.rules, item) for item in member.load],
        vitality=(member.vitality, member.full_vitality) if game.rules.tactics else None,
        fatigue=member.fatigue,
        exhaustion=member.exhaustion,
        conditions=status.conditions,
        down=member.down,
        rides=status.rides,
    )


def _own(game: Game, character: Character) -> OwnCharacter:
    everyone = character.party.party.company.everyone if character.party else ()
    companions = tuple(one.name for one in everyone if one.name != character.name)
    return OwnCharacter(character.name, character.where, _sheet(game, character), companions)


def die_for(game: Game, characters: list[Character]) -> OwnDie | None:
    question = game.waiting.value.question
    if not isinstance(question, DiceQuestion) or not (call := question.call):
        return None
    party = next((one.party for one in characters if one.name == call.who), None)
    if party is None:
        return None
    mark = f"{call.who}/{party.clock.now}/{call.count}/{question.dice}"
    return OwnDie(call.who, call.what, question.dice, question.sides, mark)


def seat_view(game: Game, link: int) -> SeatView:
    """`game` is as shown."""
    characters = characters_of(game, link)
    return SeatView(
        seat_at(game, link).player,
        [_own(game, one) for one in characters],
        die_for(game, characters),
        ITEMS_MOVABLE.of(game).value,
    )
