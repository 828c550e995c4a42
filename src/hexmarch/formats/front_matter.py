"""The properties between two rules at the top of a note."""

import re
from collections.abc import Iterator

_FRONT_MATTER = re.compile(r"(?ms)\s*---[ \t]*\r?\n(.*?)^(?:---|\.\.\.)[ \t]*\r?$")
# The YAML parser goes one call deeper in C for each level of nesting.
_MOST_MARKS = 2_000


def split_front_matter(text: str) -> tuple[str, str]:
    found = _FRONT_MATTER.match(text)
    return (found[1], text[found.end() :]) if found else ("", text)


def properties_in(text: str) -> dict[str, str] | None:
    """Each value as it was typed, with lists joined by commas. `None` if it is not such YAML."""
    if not text.strip():
        return {}
    import yaml

    if sum(map(text.count, "[{-:?")) > _MOST_MARKS:
        return None
    try:
        # The base loader builds only text, lists and mappings, so `0101` is not octal for 65.
        found = yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    except (yaml.YAMLError, RecursionError, ValueError):
        return None
    if not isinstance(found, dict):
        return None
    # An alias repeats a value for a few bytes, so what comes out is held to what went in.
    room, properties = 2 * len(text), {}
    for key, value in found.items():
        words = []
        for word in _words(value):
            if (room := room - len(word) - 1) < 0:
                return None
            words.append(word)
        if said := ", ".join(filter(None, words)):
            properties[str(key)] = said
    return properties


def _words(value: object) -> Iterator[str]:
    waiting = [value]
    while waiting:
        each = waiting.pop()
        if isinstance(each, dict):
            waiting.extend(reversed([part for pair in each.items() for part in pair]))
        elif isinstance(each, list):
            waiting.extend(reversed(each))
        yield each.strip() if isinstance(each, str) else ""
