"""The weather now."""

import msgspec

from hexmarch.feeds import Value
from hexmarch.rules import Weather
from hexmarch.web.feeds import Moment


class WeatherNow(msgspec.Struct):
    name: str
    numbers: Weather
    typed: bool
    """The numbers are the GM's own, and not a preset's."""


def _weather(at: Moment) -> WeatherNow:
    name, numbers = at.game.sky.layers[0]
    return WeatherNow(name, numbers, typed=at.game.clock.typed_weather is not None)


feeds = [Value("weather", _weather)]
