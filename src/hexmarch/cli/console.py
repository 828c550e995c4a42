"""Making every system's console read and print alike."""

import io
import os
import sys
from pathlib import Path


def prepare_output() -> None:
    """Styles show as styles, and a pipe or a file gets UTF-8, which has every sign and name."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    if sys.platform == "win32":
        from colorama import just_fix_windows_console

        just_fix_windows_console()


def typed_arguments() -> list[str]:
    """The command's arguments. Windows' shells leave `~/` for the program to fill in.

    Click's own filling-in cannot tell a path from a note: it takes `~20 goblins` for a home
    folder, and `*` for a list of files.
    """
    typed = sys.argv[1:]
    if sys.platform == "win32":
        home = os.fspath(Path.home())
        return [home + word[1:] if word.startswith(("~/", "~\\")) else word for word in typed]
    return typed
