"""The browser's own style sheets, joined into one that imports nothing."""

import re
from pathlib import Path

_IMPORT = re.compile(r'^@import "([^"]+)";$', re.MULTILINE)


def one_sheet(path: Path) -> str:
    """With each sheet that it imports written out in its place."""
    return _IMPORT.sub(lambda found: one_sheet(path.parent / found[1]), path.read_text("utf-8"))
