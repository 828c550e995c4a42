"""The least that the party must carry for a journey, found by rehearsing it."""

from collections.abc import Callable, Mapping

from hexmarch import words
from hexmarch.play.game import Game
from hexmarch.play.supplies.meals import Consumption, need_here
from hexmarch.play.supplies.stores import amount, room, stores, stow
from hexmarch.play.turn import Turn
from hexmarch.play.watchers import Watchers
from hexmarch.rules.supplies.loads import slots_for

Watch = Callable[[Turn], Watchers]
Rehearse = Callable[[Watch], bool]
"""Walks the journey with these watchers, and says whether the party arrives."""
_Stock = dict[str, int]


class _NeverShort(Consumption):
    """Sets out with `stock`, makes up any want as it arises, and keeps count of what that took."""

    def __init__(self, turn: Turn, stock: Mapping[str, int], short: _Stock) -> None:
        super().__init__(turn)
        self._short, self._kinds = short, self.game.rules.expedition.supplies.kinds
        self._state = state = stores(self.game)
        self.forget_wants()
        state.stock = dict(stock)
        state.refills_to = {x: n for x, n in stock.items() if self._kinds[x].free_at == "water"}
        stow(self.game)

    def _make_up(self, name: str, need: int) -> None:
        state = self._state
        if (short := need - state.stock.get(name, 0)) > 0:
            state.stock[name] = need
            self._short[name] = self._short.get(name, 0) + short
            if self._kinds[name].free_at == "water":
                state.refills_to[name] = state.refills_to.get(name, 0) + short

    def ring(self) -> None:
        if self._state.next_meal <= self.turn.clock.now:
            for name, kind in self._kinds.items():
                self._make_up(name, need_here(self.game, kind) or 0)
        super().ring()

    def setting_off(self) -> None:
        if self.turn.clock.night and self._state.lit_until is None and (lights := self.lights()):
            self._make_up(lights[0], 1)
        super().setting_off()


def _shortfall(rehearse: Rehearse, watch_others: Watch, stock: _Stock) -> _Stock | None:
    """What the party would lack if it set out with `stock`. `None` if it would never arrive."""
    short: _Stock = {}

    def watch(turn: Turn) -> Watchers:
        return Watchers({**watch_others(turn).named, "supplies": _NeverShort(turn, stock, short)})

    return short if rehearse(watch) else None


def _least_stock(game: Game, lacks: Callable[[_Stock], _Stock | None]) -> _Stock:
    """A heavier load is slower, and may need more again: so add what is lacking until none is."""
    rules, stock = game.rules.expedition.supplies, _Stock()
    while short := lacks(stock):
        stock = {name: stock.get(name, 0) + short.get(name, 0) for name in stock | short}
        if slots_for(rules, stock) > room(game):
            return stock
    # The slower party may camp by water where the quicker did not, and so need less.
    for name in sorted(stock):
        while stock[name] and lacks(less := stock | {name: stock[name] - 1}) == {}:
            stock = less
    return stock


def packing_list(game: Game, rehearse: Rehearse, watch: Watch) -> list[str]:
    """A line for each supply that the journey uses up."""
    rules, have = game.rules.expedition.supplies, stores(game).stock
    stock = _least_stock(game, lambda stock: _shortfall(rehearse, watch, stock))
    lines = []
    for name, units in sorted(stock.items()):
        more, slots = units - have.get(name, 0), slots_for(rules, {name: units})
        verdict = f"{more:,} more than the party has" if more > 0 else "the party has enough"
        if units:
            needed = amount(name, rules.kinds[name], units)
            lines.append(f"{needed} ({words.count(slots, 'slot')}): {verdict}")
    if (slots := slots_for(rules, stock)) > room(game):
        lines.append(f"it on a pack animal: that is {slots} slots, with room for {room(game)}")
    return lines
