"""Completing commands with the Tab key."""

import click
from click.shell_completion import get_completion_class

from hexmarch.cli.options import example, json_option
from hexmarch.cli.printing import report


@click.command(epilog=example("completion bash"))
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
@json_option
@click.pass_context
def completion(context: click.Context, shell: str, as_json: bool) -> None:
    """Print the script that makes Tab complete commands in a shell.

    Save it to a file, and source that file from the shell's start-up file.
    """
    completer = get_completion_class(shell)
    assert completer
    script = completer(context.find_root().command, {}, "hexmarch", "_HEXMARCH_COMPLETE").source()
    report(as_json, script, script=script)
