"""How much of each supply a day takes, and where the land gives it freely."""

from hexmarch.grid import Hex
from hexmarch.play.clock import season_of
from hexmarch.play.fieldcraft.at_hand import found_here
from hexmarch.play.game import Game
from hexmarch.play.supplies.stores import mouths
from hexmarch.rules.supplies.schema import Supply
from hexmarch.world import World
from hexmarch.world.remembering import remembered_if_fixed

_WELLS = frozenset({"village", "town", "city", "castle", "inn", "harbour"})


def daily_need(
    game: Game, kind: Supply, terrain: str, day: int, *, at_water: bool = False
) -> int | None:
    """The units that a day here takes. `None` if the land gives them freely."""
    country = game.rules.country(terrain)
    if kind.free_at == "water":
        return None if at_water or country.watered else mouths(game, kind) * country.thirst
    if kind.free_at == "pasture" and country.pasture and season_of(game.rules, day).pasture:
        return None
    return mouths(game, kind)


def has_water(game: Game) -> bool:
    """A river or stream, a settlement that the party can see, or a spring that it has found."""
    return _is_watered(game.world, game.party.here) or found_here(game, "spring") is not None


@remembered_if_fixed
def _is_watered(world: World, hex: Hex) -> bool:
    wells = (x.symbol in _WELLS and x.found != "exploring" for x in world.places_in(hex))
    return bool(world.ways(hex).rivers or world.surface(hex).streams) or any(wells)


def need_here(game: Game, kind: Supply) -> int | None:
    if kind.free_at is None:
        return mouths(game, kind)
    need = daily_need(game, kind, game.terrain_here, game.clock.day)
    return None if need and kind.free_at == "water" and has_water(game) else need
