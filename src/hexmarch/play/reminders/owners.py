"""Whose a reminder is, and what becomes of it as parties come and go."""

from msgspec.structs import replace

from hexmarch.exact import Exact
from hexmarch.play.knowledge.lineage import every_party
from hexmarch.play.party.listing import parties_in
from hexmarch.play.reminders.agenda import (
    AGENDA,
    COMING,
    WORLD_REMINDERS,
    Agenda,
    Reminder,
    numbered,
    reschedule,
)
from hexmarch.play.reminders.repeats import repeated
from hexmarch.play.turn import Turn


def _still_to_come(turn: Turn, reminder: Reminder | None, since: Exact) -> Reminder | None:
    """Nothing is replayed for a party that is past it."""
    while reminder and reminder.at < since:
        reminder = repeated(turn, reminder)
    return reminder


def add_reminder(turn: Turn, reminder: Reminder) -> None:
    _share(turn, numbered(turn.game, reminder))


def _share(turn: Turn, reminder: Reminder) -> None:
    if not reminder.own:
        WORLD_REMINDERS.of(turn.game)[reminder.number] = reminder
    for each in [turn] if reminder.own else turn.for_each_party():
        reschedule(each.game, {reminder.number: _still_to_come(each, reminder, each.clock.now)})


def drop_reminder(turn: Turn, number: int) -> Reminder | None:
    """Whoever's it is. Gives it, if it was still to come for anybody."""
    dropped = None
    for game in map(turn.game.of_party, every_party(turn.game)):
        if reminder := COMING.of(game).get(number):
            dropped = reminder if game.books.party in parties_in(game) else dropped
            reschedule(game, {number: None})
    WORLD_REMINDERS.of(turn.game)[number] = None
    return dropped


def on_split(old: Turn, new: Turn) -> None:
    """A party's own stay with those who keep its name."""
    AGENDA.of(new.game).value = AGENDA.of(old.game).value
    reschedule(new.game, {n: x for n, x in COMING.of(old.game).items() if not x.own})


def on_join(joined: Turn, ending: Turn) -> None:
    ours, theirs = COMING.of(joined.game), COMING.of(ending.game).items()
    reschedule(joined.game, {n: x for n, x in theirs if x.own and n not in ours})


def on_found(new: Turn) -> None:
    """It gets the world's. One that fell due after all other play had stopped rings at once."""
    game = new.game
    others = [game.of_party(number) for number in every_party(game) if number != game.books.party]
    AGENDA.of(game).value = Agenda(numbered=max(AGENDA.of(x).value.numbered for x in others))
    played_until = max(other.clock.now for other in others)
    # A campaign may have reminders that are older than the world's list.
    worlds = {n: x for n, x in COMING.of(game.of_party(0)).items() if not x.own}
    worlds.update(WORLD_REMINDERS.of(game).items())
    for number, reminder in worlds.items():
        is_unheard = reminder.at > played_until
        coming = reminder if is_unheard else _still_to_come(new, reminder, new.clock.now)
        reschedule(game, {number: coming})


def on_disband(ending: Turn) -> None:
    """Its own become the world's. One that every other party is past is theirs at once."""
    others = ending.game.of_other_parties()
    for number, reminder in COMING.of(ending.game).items():
        if reminder.own:
            _share(ending, worlds := replace(reminder, own=False))
            if not any(number in COMING.of(game) for game in others):
                for game in others[:1]:
                    reschedule(game, {number: worlds})
