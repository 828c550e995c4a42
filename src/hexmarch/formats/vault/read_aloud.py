"""Keeping out of the players' text what the GM has typed there as a secret."""

import re
from collections.abc import Collection

from hexmarch.formats.key_entries import without_comments
from hexmarch.formats.key_secrets import means_hidden, opens_secret_part
from hexmarch.play.map.pages import fingerprint

_HEADING = re.compile(r" {0,3}#{1,3} ")


def _opens_her_own(line: str) -> bool:
    """A heading that ends the section, `> [!secret]`, `**GM:** ...`, or an open comment."""
    bare = line.lstrip("#>-*_ \t")
    lead, colon, _ = bare[:80].partition(":")
    return bool(_HEADING.match(line) or opens_secret_part(bare) or (colon and means_hidden(lead)))


def secret_looking(text: str) -> list[str]:
    """The fingerprints of the lines that would be taken for secrets."""
    lines = filter(None, text.split("\n"))
    return [fingerprint(x) for x in lines if _opens_her_own(x) or without_comments(x)[1]]


def split_off_secrets(text: str, spoken: Collection[str]) -> tuple[str, str]:
    """What is for the players, and what is not.

    `spoken` has the fingerprints of lines that were theirs before, however secret they look.
    """
    lines, theirs, hers = text.split("\n"), [], []
    for at, line in enumerate(lines):
        if fingerprint(line) not in spoken:
            if _opens_her_own(line):
                hers.append("\n".join(lines[at:]))
                break
            line, comments = without_comments(line)
            hers += comments
        theirs.append(line)
    return "\n".join(theirs).rstrip() if hers else text, "\n\n".join(hers)
