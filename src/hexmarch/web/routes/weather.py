"""The weather now."""

from hexmarch.web.feeds import Moment, Part


def _weather(at: Moment) -> dict[str, object]:
    name, numbers = at.game.sky.layers[0]
    return {"name": name, "numbers": numbers, "typed": at.game.clock.typed_weather is not None}


feeds = [Part("weather", _weather)]
