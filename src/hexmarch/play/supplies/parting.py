"""Supplies go with whoever carries them. This is what else a split or a join means for them."""

from collections import Counter

from hexmarch import words
from hexmarch.play.supplies import wants
from hexmarch.play.supplies.stores import Stores, held, mouths, stores
from hexmarch.play.turn import Turn


def on_split(old: Turn, new: Turn) -> None:
    """What nobody holds stays with the old party, and so does the torch that is lit."""
    state = stores(new.game)
    state.stock, state.refills_to, state.lit_until = dict.fromkeys(state.stock, 0), {}, None
    if "supplies" in old.game.parts.value:
        state.missed = wants.drop_what_leavers_missed(old.game, new.party.company.everyone)
        _warn_of_lack(old, new)
        _warn_of_lack(new, old)


def _warn_of_lack(turn: Turn, other: Turn) -> None:
    game = turn.game
    lacking = [
        name
        for name, kind in game.rules.expedition.supplies.kinds.items()
        if mouths(game, kind) and held(other.game, name) and not held(game, name)
    ]
    if lacking:
        none = f"{game.party_name} has no {words.listed(lacking, 'or')}"
        turn.remarks.append(f"{none}: {other.game.party_name} carries it all.")


def on_join(joined: Turn, ending: Turn) -> None:
    ours, theirs = stores(joined.game), stores(ending.game)
    ours.stock, ours.refills_to = _in_all(ours, theirs)
    if theirs.lit_until is not None:
        ours.lit_until = max(ours.lit_until or 0, theirs.lit_until)
    newcomers = {one.name for one in ending.party.company.everyone}
    for supply in sorted(ours.without.keys() | theirs.without.keys()):
        days = {
            one.name: (theirs if one.name in newcomers else ours).days_without(supply, one.name)
            for one in joined.party.company.everyone
        }
        most = ours.without[supply] = max(x.without.get(supply, 0) for x in (ours, theirs))
        ours.spared[supply] = {name: most - own for name, own in days.items() if own < most}
        if missed := [x.missed[supply] for x in (ours, theirs) if supply in x.missed]:
            ours.missed[supply] = sum(x[0] for x in missed), sum(x[1] for x in missed)
        if halves := max(x.on_half.get(supply, 0) for x in (ours, theirs)):
            ours.on_half[supply] = halves
        if supply in ours.suffered or supply in theirs.suffered:
            ours.suffered[supply] = {
                name: (theirs if name in newcomers else ours).suffered.get(supply, {}).get(name, 0)
                for name in days
            }
    ours.spared = {supply: names for supply, names in ours.spared.items() if names}
    if ours.spared:
        wants.eat_what_was_missed(joined)


def _in_all(*both: Stores) -> tuple[dict[str, int], dict[str, int]]:
    """The stock that is set aside, and the skins for it."""
    stock: Counter[str] = Counter()
    skins: Counter[str] = Counter()
    for state in both:
        stock.update(state.stock)
        skins.update(state.stock | state.refills_to)
    return dict(stock), {name: units for name, units in skins.items() if units > stock[name]}
