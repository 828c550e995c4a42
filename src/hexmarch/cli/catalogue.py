"""The commands, by heading. Only the module of the one being run is imported."""

from importlib import import_module

import click

HEADINGS = {
    "Campaigns": {
        "start.serve": "demo serve",
        "start.new": "new",
        "travel.status": "status",
        "map.hex": "hex",
        "journal": "journal story",
        "party.members": "party",
        "party.mounts": "mount",
        "house_rules": "rules",
    },
    "Travel": {
        "travel.moving": "travel go-on call-off preview explore chart reorient zoom",
        "travel.time": "camp wait",
        "weather": "weather",
        "travel.activities": "activity",
        "safekeeping.undo": "answer undo redo",
        "planning": "route reach forecast",
    },
    "What the players know": {
        "knowledge.revealing": "look reveal hide flag give-map mislead put lost found",
        "players": "view hold release new-link",
        "knowledge.pins": "pins",
    },
    "The map": {
        "map.imports": "inspect merge",
        "map.legend": "legend",
        "map.editing": "map terrain",
        "map.places": "place note mark",
        "factions": "faction",
        "map.picture": "picture",
        "export": "export",
    },
    "Encounters": {"encounter": "encounter fall hurt", "reference": "calc"},
    "The expedition": {
        "expedition": "expedition",
        "calendar": "calendar",
        "reminders": "reminder",
        "weather": "outlook",
        "wandering.checks": "wandering",
        "wandering.tables": "table",
        "supplies": "supplies",
    },
    "Safekeeping": {"safekeeping.saving": "save history restore backup check dump load"},
    "The shell": {"start.completion": "completion"},
}
"""Each module of `commands`, and the names of the commands in it."""


def names_under(heading: str) -> list[str]:
    return " ".join(HEADINGS[heading].values()).split()


_MODULES = {
    name: module
    for modules in HEADINGS.values()
    for module, names in modules.items()
    for name in names.split()
}


def command_named(name: str) -> click.Command:
    module = import_module(f"hexmarch.cli.commands.{_MODULES[name]}")
    found = [value for value in vars(module).values() if isinstance(value, click.Command)]
    inner = [
        x for group in found if isinstance(group, click.Group) for x in group.commands.values()
    ]
    return next(command for command in found if command.name == name and command not in inner)


class Catalogue(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return command_named(cmd_name) if cmd_name in _MODULES else None

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for heading in HEADINGS:
            names = names_under(heading)
            with formatter.section(heading):
                formatter.write_dl(
                    [(f"{name:<10}", command_named(name).get_short_help_str(84)) for name in names]
                )
