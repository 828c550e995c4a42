"""How hard it is to live off the land."""

from hexmarch import words
from hexmarch.play.expedition.part import country_of
from hexmarch.play.game import Game
from hexmarch.rules import Quote, Reason
from hexmarch.rules.supplies.schema import Search


def foraging_dc(game: Game, search: Search, terrain: str) -> Quote | None:
    """`None` if this terrain has none of what is sought."""
    base = country_of(game.rules, terrain).finds.get(search.supply)
    if base is None:
        return None
    calendar = game.rules.expedition.calendar
    season = calendar.date(game.clock.day).month.season
    added = [
        (words.sentence(season), calendar.seasons[season].harder),
        ("The quarry", search.harder),
    ]
    reasons = [f"{words.sentence(search.supply)} in {terrain}: DC {base}"]
    reasons += [f"{why}: {harder:+}" for why, harder in added if harder]
    dc = max(base + sum(harder for _, harder in added), 0)
    return Quote(dc, tuple(Reason(text, house=True) for text in reasons))
