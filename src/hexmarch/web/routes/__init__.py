"""The GM's API. Each module here may define `routes` and `feeds`, and is found by itself."""

import pkgutil
from importlib import import_module
from typing import Any


def gathered(what: str, package: str = __name__) -> list[Any]:
    """The `routes`, or the `feeds`, of every module in a package."""
    modules = pkgutil.iter_modules(import_module(package).__path__, f"{package}.")
    names = [module.name for module in modules]
    return [item for name in names for item in getattr(import_module(name), what, ())]
