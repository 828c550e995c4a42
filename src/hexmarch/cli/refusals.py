"""What the command says when it cannot use what was typed, in place of Click's words."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Any

import click
from click.exceptions import NoSuchCommand
from msgspec import Meta

from hexmarch import words
from hexmarch.errors import FieldError
from hexmarch.fields.wanted import wanted


def misuse(error: click.UsageError) -> str:
    context = error.ctx
    return f"{_fault(error)} See `{context.command_path if context else 'hexmarch'} --help`."


def with_option(error: FieldError, arguments: Sequence[str]) -> str:
    """Beside the screen's name for a field, the option that it was given by."""
    option = f"--{error.field.rpartition('.')[2].replace('_', '-')}"
    typed = any(word.partition("=")[0] == option for word in arguments)
    return f"“{error.label}” ({option}){error.fault}" if typed else str(error)


def _fault(error: click.UsageError) -> str:
    match error:
        case click.MissingParameter(param=click.Parameter() as param):
            would_do = _wanted(param.type)
            return f"{_name(param)} is needed{would_do and f': give {would_do}'}."
        case click.BadParameter(param=click.Parameter() as param):
            if not (would_do := _wanted(param.type)):
                return f"{_name(param)}: {error.message}"
            typed, found, _ = error.message.rpartition(" is not ")  # Click keeps it nowhere else.
            instead = f", not {words.shortened(typed, 40)}" if found else ""
            return f"{_name(param)} must be {would_do}{instead}."
        case click.NoSuchOption():
            return _unknown("option", error.option_name, error.possibilities)
        case NoSuchCommand(ctx=click.Context(command=click.Group() as group) as context):
            near = words.nearest(error.command_name, group.list_commands(context))
            return _unknown("command", error.command_name, near)
        case click.BadOptionUsage() if "does not take" in error.message:
            return f"{error.option_name} is a switch, so give it with nothing after it."
        case click.BadOptionUsage():
            return f"{error.option_name} is not followed by all that it needs."
    if error.message.startswith("Got unexpected extra"):
        extra = words.shortened(error.message.partition("(")[2][:-1], 60)
        return f"{extra!r} is left over. Put a name or text that has spaces in quotes."
    return error.message


def _name(param: click.Parameter) -> str:
    if isinstance(param, click.Option):
        return max(param.opts, key=len)
    return param.human_readable_name


def _wanted(kind: Any) -> str:
    """Empty for a type that takes any text."""
    match kind:
        case click.Choice():
            return words.listed(map(str, kind.choices), "or")
        case click.IntRange():
            return wanted(Annotated[int, Meta(ge=kind.min, le=kind.max)])
        case click.types.IntParamType():
            return wanted(int)
        case click.types.FloatParamType():
            return wanted(float)
        case click.types.BoolParamType():
            return "on or off"
        case click.Path():
            return "the name of a file"
    return ""


def _unknown(what: str, typed: str, near: Iterable[str] | None) -> str:
    hint = f" Did you mean {words.listed(near, 'or')}?" if near else ""
    return f"There is no {what} {typed[:60]!r}.{hint}"
