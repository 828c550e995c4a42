"""The commands, by heading. Only the module of the one being run is imported."""

from importlib import import_module
from typing import get_args

import click

from hexmarch.subjects import SUBJECTS, Heading

HEADINGS: tuple[Heading, ...] = get_args(Heading)
_LISTED = [
    (heading, module, name)
    for subject in SUBJECTS
    for heading, module, names in subject.commands
    for name in names.split()
]
_MODULES = {name: module for _, module, name in _LISTED}


def names_under(heading: Heading) -> list[str]:
    return [name for under, _, name in _LISTED if under == heading]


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
