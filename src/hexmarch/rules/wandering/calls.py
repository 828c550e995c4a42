"""How an entry calls for another roll: on a table that it names, or on its own."""

import re
from collections.abc import Callable, Mapping

from hexmarch.words import folded

_TIMES = {"twice": 2, "thrice": 3, "two": 2, "three": 3, "four": 4, "five": 5}
_HOW_OFTEN = r"twice|thrice|(?:two|three|four|five|[2-5]) (?:more )?times|[x×] ?[2-5]|[2-5][x×]"
CALL = re.compile(
    r"\[\[(?P<linked>[^\[\]]{1,200})\]\]|\[(?P<bracketed>[^\[\]]{1,200})\](?!\()"
    rf"|\broll (?:(?P<times>{_HOW_OFTEN}) |again |once )?on (?:the )?"
    r"(?P<spelt>[^.,;()\[\]]{1,200}?)(?: table)?(?=$|[.,;()])",
    re.IGNORECASE,
)
_AGAIN = re.compile(
    rf"(?:special\W+)?(?:re-?roll|roll(?= again| (?:{_HOW_OFTEN})))(?: again)?"
    rf"(?: (?P<times>{_HOW_OFTEN}))?(?: more| again)?"
    r"(?: on (?:this|the same)(?: \w+)?)?(?:$|[.,;:!]| [-–—(]| and | ignor| combin| re-?roll)",
    re.IGNORECASE,
)
_LEADS_A_CALL = re.compile(
    rf"\broll (?:(?P<times>{_HOW_OFTEN}) )?on (?:the )?"
    r"(?P<call>\[\[?[^\[\]]{1,200}\]\]?)(?: table)?",
    re.IGNORECASE,
)


def name_in(call: re.Match[str]) -> str:
    return call["linked"] or call["bracketed"] or call["spelt"]


def times_in(call: re.Match[str]) -> int:
    word = folded(call["times"] or "1").strip("x× ").split()[0]
    return _TIMES.get(word) or int(word)


def more_rolls(entry: str) -> int:
    """2 for `Roll twice, ignoring this result`, 1 for `Roll again`, and 0 for most entries."""
    found = _AGAIN.match(entry)
    return times_in(found) if found else 0


def with_bare_calls(entry: str) -> str:
    """`Roll twice on [[Ruins]]` becomes `[[Ruins]] and [[Ruins]]`."""
    return _LEADS_A_CALL.sub(lambda lead: " and ".join([lead["call"]] * times_in(lead)), entry)


def loosely(name: str) -> str:
    """The same for `Old Wood` and for its block id, `old-wood`."""
    return " ".join(re.split(r"[\s_-]+", name.strip().casefold()))


def with_calls_renamed(text: str, new_name: Callable[[str], str | None]) -> str:
    def follow(call: re.Match[str]) -> str:
        start, end = call.span(call.lastgroup or 0)
        name = new_name(name_in(call)) or name_in(call)
        return f"{call.string[call.start() : start]}{name}{call.string[end : call.end()]}"

    return "\n".join(CALL.sub(follow, line) for line in text.split("\n"))


def renamed(texts: Mapping[str, str], names: Mapping[str, str]) -> dict[str, str]:
    """The same tables under other `names`, still calling one another."""
    changed = {loosely(old): new for old, new in names.items() if loosely(old) != loosely(new)}
    return {
        names[old]: with_calls_renamed(text, lambda name: changed.get(loosely(name)))
        for old, text in texts.items()
    }
