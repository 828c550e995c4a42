"""The commands, by heading. Only the module of the one being run is imported."""

import pkgutil
from importlib import import_module

import click

from hexmarch.cli import commands

HEADINGS = {
    "Campaigns": {
        "new": "new",
        "reports": "status journal hex",
        "party": "party",
        "legend": "legend",
    },
    "Travel": {
        "travel": "travel preview explore chart reorient zoom",
        "time": "camp wait weather",
        "undo": "answer undo redo",
    },
    "Safekeeping": {"safekeeping": "save history restore backup check dump load", "rules": "rules"},
}
"""Each module of `commands`, and the names of the commands in it."""
_MODULES = {
    name: module
    for modules in HEADINGS.values()
    for module, names in modules.items()
    for name in names.split()
}


def _commands_in(module: str) -> dict[str, click.Command]:
    found = [
        x
        for x in vars(import_module(f"{commands.__name__}.{module}")).values()
        if isinstance(x, click.Command)
    ]
    inner = [sub for x in found if isinstance(x, click.Group) for sub in x.commands.values()]
    return {module if x.name == "command" else x.name or "": x for x in found if x not in inner}


def _unlisted() -> list[str]:
    return [
        x.name for x in pkgutil.iter_modules(commands.__path__) if x.name not in _MODULES.values()
    ]


class Catalogue(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*_MODULES, *(name for module in _unlisted() for name in _commands_in(module))]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        modules = (
            [_MODULES[cmd_name]]
            if cmd_name in _MODULES
            else sorted(_unlisted(), key=lambda x: x != cmd_name)
        )
        return next(filter(None, (_commands_in(module).get(cmd_name) for module in modules)), None)
