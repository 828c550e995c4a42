"""The `hexmarch` command: parse, call `Campaign`, show."""

import os

import click

from hexmarch.cli import console, refusals
from hexmarch.cli.catalogue import Catalogue
from hexmarch.cli.printing import say
from hexmarch.errors import FieldError, HexmarchError, UnconfirmedError


@click.group(
    "hexmarch",
    cls=Catalogue,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(package_name="hexmarch")
@click.pass_context
def hexmarch(context: click.Context) -> None:
    """Run wilderness travel on a hex map. With no command, it opens the app in a browser.

    FILE is a campaign, and HEX a hex's number as its map prints it: 0203, 2.3 or 2,3.
    """
    if context.invoked_subcommand is None:
        from hexmarch.cli.commands.start.serve import open_app

        open_app()


def main(arguments: list[str] | None = None) -> int:
    """Run one command. Whatever is refused gets one line on standard error."""
    console.prepare_output()
    if arguments is None:
        arguments = console.typed_arguments()
    try:
        code = hexmarch.main(arguments, "hexmarch", standalone_mode=False)
    except click.exceptions.NoArgsIsHelpError as error:
        say(error.format_message())
        return 0
    except click.UsageError as error:
        say(refusals.misuse(error), error=True)
        return 2
    except UnconfirmedError as error:
        say(f"{error} Add --force to go ahead.", error=True)
        return 1
    except FieldError as error:
        say(refusals.with_option(error, arguments), error=True)
        return 1
    except (HexmarchError, click.ClickException) as error:
        say(str(error), error=True)
        return 1
    except click.Abort:
        return 130
    except Exception as error:
        if os.environ.get("HEXMARCH_DEBUG"):
            raise
        fault = f"Hexmarch ran into a fault of its own, or a damaged file: {error!r:.200}."
        say(f"{fault} Set HEXMARCH_DEBUG=1 for the details.", error=True)
        return 70
    return code if isinstance(code, int) else 0
