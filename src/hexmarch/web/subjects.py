"""What follows, for the server and its pages, from the list of subjects."""

from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import Any

from hexmarch.subjects import NAMES

MAP_SOURCES = ("demo", "file", "generate", "picture")
"""The start page's ways to get a map: the modules of `static/start/sources/`."""


def from_each_subject(package: ModuleType, listed: str) -> list[Any]:
    """The items of the list called `listed`, from each subject that has one in `package`."""
    names = (f"{package.__name__}.{subject}" for subject in NAMES)
    modules = (import_module(name) for name in names if find_spec(name))
    return [item for module in modules for item in getattr(module, listed, ())]
