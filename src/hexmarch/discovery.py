"""Finding the modules of a package, so that adding a feature needs no list edited."""

import pkgutil
from importlib import import_module
from types import ModuleType
from typing import Any


def modules_in(package: str) -> list[ModuleType]:
    """Imported, in the order of their names."""
    found = pkgutil.iter_modules(import_module(package).__path__, f"{package}.")
    return [import_module(module.name) for module in found]


def gathered(what: str, package: str) -> list[Any]:
    """The items of every list called `what` in a package's modules."""
    return [item for module in modules_in(package) for item in getattr(module, what, ())]
