"""The one list of the subjects that the server and its pages are made of.

A subject has any of these, under its own name:

    routes/<subject>                  the GM's `routes` and `feeds`
    players/routes/<subject>          the `routes` that a player may call
    static/gm/<subject>/index.js      its pieces of the GM's screen, with its styles beside it
    static/player/<subject>/index.js  the same, for the player screen
"""

from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import Any

SUBJECTS = (
    "encounter",
    "expedition",
    "calendar",
    "reminders",
    "weather",
    "wandering",
    "supplies",
    "export",
    "factions",
    "house_rules",
    "journal",
    "knowledge",
    "map",
    "party",
    "planning",
    "players",
    "reference",
    "safekeeping",
    "start",
    "travel",
)
"""Where two pieces of a screen have the same `order`, the earlier subject's comes first."""

MAP_SOURCES = ("demo", "file", "generate", "picture")
"""The start page's ways to get a map: the modules of `static/start/sources/`."""


def from_each_subject(package: ModuleType, listed: str) -> list[Any]:
    """The items of the list called `listed`, from each subject that has one in `package`."""
    names = (f"{package.__name__}.{subject}" for subject in SUBJECTS)
    modules = (import_module(name) for name in names if find_spec(name))
    return [item for module in modules for item in getattr(module, listed, ())]
