"""Items changing hands. Each change is written in the journals (I1, I3)."""

from collections.abc import Iterable

from hexmarch import words
from hexmarch.errors import ForbiddenError, InputError
from hexmarch.play.game import Game
from hexmarch.play.inventory import caches
from hexmarch.play.inventory.caches import Cache
from hexmarch.play.inventory.naming import as_counted, matching, picked
from hexmarch.play.party import Holder, Item, Member
from hexmarch.play.party.item_lists import write_items
from hexmarch.play.party.items import added, all_described, described, is_gear, negated
from hexmarch.play.party.lightening import best_moves
from hexmarch.play.party.pace import Pace
from hexmarch.play.party.stowing import stowed
from hexmarch.play.turn import Turn, at_the_table


def say_if_stuck(turn: Turn) -> None:
    """The GM hears at once if the party cannot move."""
    pace = turn.game.pace
    if not pace.speed and pace.reason and (remark := f"{pace.reason.text}.") not in turn.remarks:
        turn.remarks.append(remark)


@at_the_table
def say_if_slowed(turn: Turn, before: Pace) -> None:
    """For a load that the rules have stowed, since nobody chose where it went."""
    pace = turn.game.pace
    if pace.speed < before.speed:
        why = f" {pace.reason.text}." if pace.reason else ""
        turn.announce("supplies", f"The extra load slows the party.{why}")


def _put(turn: Turn, *changed: Holder) -> None:
    turn.party.company = turn.party.company.updated(*changed)


def _given(game: Game, one: Holder, items: tuple[Item, ...]) -> Holder:
    """It is refused if they do not fit."""
    pace = game.pace
    room = sum(map(pace.room, pace.boats)) if one in pace.boats else pace.room(one)
    needed = sum(item.filled for item in added(one.load, items)) - one.filled - one.packed
    if isinstance(one, Member) and not game.rules.pace.goes_by_load:
        # Only the bare count of gear is bounded, by the slots on their sheet.
        room, needed = one.slots - one.filled, sum(x.filled for x in items if is_gear(x))
    if needed > max(room, 0):
        has = f"room for {game.rules.load_in_words(room, 'more')}" if room > 0 else "no room"
        takes = f"{all_described(game.rules, items)} would fill {needed:,}"
        raise ForbiddenError(f"{one.name} has {has}, and {takes}.")
    return one.gaining(*items)


def _said(game: Game, lot: Item, among: Iterable[Item]) -> str:
    """With its number, if it is only some of them."""
    return described(game.rules, lot, numbered=lot not in among)


def held_by(game: Game, one: Holder, name: str, count: int | None, slots: int | None) -> Item:
    return picked(game.rules, one.name, one.load, name, count, slots)


def add(turn: Turn, one: Holder, items: Iterable[Item]) -> tuple[Item, ...]:
    """Gives them as they are kept."""
    kept = added((), as_counted(turn.game, items))
    _put(turn, _given(turn.game, one, kept))
    turn.announce("items", f"{one.name} gains {all_described(turn.game.rules, kept)}.")
    return kept


def remove(turn: Turn, one: Holder, lot: Item) -> None:
    _put(turn, one.gaining(negated(lot)))
    turn.announce("items", f"{one.name} uses up or loses {_said(turn.game, lot, one.load)}.")


def give(turn: Turn, giver: Holder, lot: Item, taker: Holder) -> None:
    if giver is taker:
        raise InputError(f"{giver.name} has it already. Name somebody else to take it.")
    _put(turn, giver.gaining(negated(lot)))
    _put(turn, _given(turn.game, taker, (lot,)))
    _tell_of_gift(turn, giver, lot, taker)


def _tell_of_gift(turn: Turn, giver: Holder, lot: Item, taker: Holder) -> None:
    thing = _said(turn.game, lot, giver.load)
    turn.announce("items", f"{taker.name} takes {thing} from {giver.name}.")


def drop(turn: Turn, one: Holder, lot: Item) -> None:
    _put(turn, one.gaining(negated(lot)))
    cache_here(turn, one.name, (lot,), _said(turn.game, lot, one.load))


def cache_here(turn: Turn, who: str, items: tuple[Item, ...], things: str = "") -> None:
    """`who` has these no longer. The players are told the hex that they believe they are in."""
    game, party = turn.game, turn.party
    caches.put_down(turn, items)
    told = f"{who} leaves {things or all_described(game.rules, items)} in a cache in"
    turn.tell("items", f"{told} {game.name(party.here)}.")
    turn.tell_players("items", f"{told} {game.name(party.believed_here)}.")


def lighten(turn: Turn) -> None:
    moves = best_moves(turn.game.pace)
    if not moves:
        raise ForbiddenError("Handing things round would make the party no faster.")
    for move in moves:  # Half way through a swap, somebody may hold more than fits.
        assert move.taker
        giver, taker = map(turn.party.company.holder, (move.giver, move.taker))
        _put(turn, giver.gaining(negated(move.item)), taker.gaining(move.item))
        _tell_of_gift(turn, giver, move.item, taker)


def _open_to(game: Game, key: str | None) -> list[Cache]:
    found = [cache for cache in caches.caches_here(game) if key in (None, cache.key)]
    if not found:
        raise ForbiddenError(f"There is {'no such' if key else 'no'} cache here to take from.")
    return found


def take(
    turn: Turn, one: Holder | None, name: str, count: int | None, slots: int | None, key: str | None
) -> None:
    """From the caches here. With nobody named to hold it, it is stowed where it does least harm."""
    game, found = turn.game, _open_to(turn.game, key)
    lying = added((), (item for cache in found for item in cache.items))
    lot = picked(game.rules, "The cache here", lying, name, count, slots)
    if one:
        _put(turn, _given(game, one, (lot,)))
    else:
        turn.party.company, taken, _ = stowed(game.pace, [lot])
        if not taken:
            raise ForbiddenError(f"Nobody has room for {described(game.rules, lot)}.")
        lot = taken[0]
    for cache in found:
        for item in (x for x in cache.items if x.kind == lot.kind):
            part = item.some(min(item.count, lot.count), min(item.empty, lot.empty))
            if part.count or part.empty:
                lot = lot.some(lot.count - part.count, lot.empty - part.empty)
                caches.leave_in(turn, cache, added(cache.items, [negated(part)]))
                told = f"takes {_said(game, part, cache.items)} from {cache.called}."
                turn.announce("items", f"{one.name if one else 'The party'} {told}")


def take_all(turn: Turn, key: str | None = None) -> None:
    """Take up what is cached in the party's true hex, as far as there is room."""
    game = turn.game
    found = _open_to(game, key) if key else caches.caches_here(game)
    if caches.forget_the_robbed(game):
        turn.announce("items", "The party finds its cache empty.")
    elif not found:
        turn.announce("items", "The party looks for a cache, and finds none.")
    for cache in found:
        largest_first = sorted(cache.items, key=lambda item: -item.slots)
        turn.party.company, taken, left = stowed(game.pace, largest_first)
        caches.leave_in(turn, cache, added(cache.items, map(negated, taken)))
        got = words.listed(_said(game, lot, cache.items) for lot in taken) or "nothing"
        stays = f" There is no room for {all_described(game.rules, left)}." if left else ""
        turn.announce("items", f"The party takes {got} from {cache.called}.{stays}")


def stock_wardens_cache(turn: Turn, description: str) -> str:
    """Take from the party what it holds of the things described, and give the cache's own list.

    The rest is the GM's word, and comes out of nobody's load.
    """
    rules, items, taken = turn.game.rules, list[Item](), list[Item]()
    for wanted in caches.items_in(description):
        lacking = wanted.count
        for one in turn.party.company.everyone:
            for held in matching(rules, one.load, wanted.name, None)[:1]:
                lot = held.some(min(held.count, lacking))
                _put(turn, one.gaining(negated(lot)))
                taken.append(lot)
                lacking -= lot.count
        items.append(wanted.some(lacking))
    if not (given := added((), taken)):
        return description
    turn.announce("items", f"The party puts {all_described(rules, given)} in a Warden's cache.")
    return write_items(added(given, items))
