"""Who is met, and how many, in an entry whose dice have been rolled."""

import re
from collections.abc import Iterator

from hexmarch import limits
from hexmarch.rules.wandering.results import PLURAL, Band
from hexmarch.words import folded

BASE = re.compile(r" ?\(base (\d{1,3})\)", re.IGNORECASE)
"""Gives creatures their speed."""

_COUNTED = "one two three four five six seven eight nine ten eleven twelve"
_NUMBERS = {
    "half a dozen": 6,
    "a dozen": 12,
    "a pair of": 2,
    "a couple of": 2,
    "a trio of": 3,
    **{word: number for number, word in enumerate(_COUNTED.split(), 1)},
    **dict.fromkeys(("an", "a", "the", "his", "her", "its", "their"), 1),
}
_NUMBER = rf"(?:\d{{1,6}}(?: ?[x×])?|{'|'.join(_NUMBERS)}) "
_GROUP = (
    r"\b(?:pack|herd|flock|band|warband|group|party|gang|swarm|patrol|troop|tribe|family|pride|horde"
    r"|mob|company|squad|caravan|colony|nest|school|flight|team|crew|column|clutch|pod|murder)\b"
)
_MEASURE = re.compile(
    r"(?:k?m|ft|feet|foot|yards?|miles?|met(?:re|er)s?|paces|hexes|rounds?|turns?|ticks?|minutes?"
    r"|hours?|days?|weeks?|years?|[cspge]p|hp|hd|xp|ac|coins?|gold|silver|copper|gems?|rations?"
    r"|damage|heads|arrows|levels?|in|of|to|or|percent|each|more)(?:$|[^\w-])",
    re.IGNORECASE,
)
_JOINT = re.compile(
    r"(,? (?:and|plus|[+&]|with|riding|mounted on|(?:led|accompanied|escorted) by)|,) "
    rf"(?={_NUMBER}|[^\W\d][\w '-]{{0,40}} \(\d+\))",
    re.IGNORECASE,
)
_LEAD_IN = re.compile(
    r"^(?:nothing but|only|just|there (?:is|are)"
    r"|(?:you|the party) (?:sees?|meets?|spots?|finds?|encounters?|comes? (?:across|upon))) ",
    re.IGNORECASE,
)
_INDEXED = re.compile(r"^([^\W\d]\w*), ([^\W\d]\w*)(?= \(\d+\))")
"""A name as an index has it: `Wolf, Dire (3)`."""
_LABEL = re.compile(
    r"(?!an? )([^\d,:(]{1,60}?)(?: [-–—] |[:.] | \()(?=\d+ ([^\W\d].*))", re.IGNORECASE
)
_GROUP_OF = re.compile(
    rf"(?:an? |the |1 )?(?:[^\W\d][\w-]* ){{0,3}}{_GROUP} of (?=\d|[\w ]+ \(\d+\))", re.IGNORECASE
)
_BAND = re.compile(
    rf"(?P<before>{_NUMBER})?(?P<name>[^\W\d][^,.;:()!?]*?)"
    r"(?:,? \([x×]? ?(?P<bracketed>\d{1,6})\)"
    r"|(?:[,:]| [-–—])? (?:[x×] ?)?(?P<after>\d{1,6})(?=$|[,.]| \(| of them))?"
    r"(?=$|[,.;:()!?]| [-–—(]| (?:who|which|that|with|on|in|at|from|near|by|under|is|are|or|of them"
    r"|[a-z]{3,}ing (?:a|an|the|for|their|to|through|over|around|\d+))\b)",
    re.IGNORECASE,
)
_AFTER_A_VERB = ("a", "an", "the", "for", "to", "up", "out", "through")


def bands_in(entry: str) -> Iterator[Band]:
    """In `5 goblins, 2 wolves (Base 18) and an ogre, arguing`, there are three.

    The players are told of these, so what follows a semicolon is never among them.
    """
    text = _LEAD_IN.sub("", entry[:1000].partition(";")[0].replace("*", ""))
    text = _INDEXED.sub(r"\2 \1", _without_label(text))
    first, *rest = _JOINT.split(text)[:21]
    joints = [joint.strip(", ").lower() for joint in rest[::2]]
    listing = True
    for at, (joint, clause) in enumerate(zip(["and", *joints], [first, *rest[1::2]], strict=True)):
        base = BASE.search(clause)
        clause = BASE.sub("", clause)
        if group := _GROUP_OF.match(clause):
            clause = clause[group.end() :]
        found = _BAND.match(clause)
        if found and (at == 0 or _is_another(found, joint, listing, "and" in joints[at:])):
            yield _band(found, int(base[1]) if base else None)
            listing = re.fullmatch(r"(?: ?\([^()]*\))?", clause[found.end() :]) is not None
            listing = listing and _head(found["name"]) == found["name"].strip()
        else:
            listing = False


def _without_label(text: str) -> str:
    """`Goblin ambush: 7 goblins` and `Wolf pack (5 wolves)` name their creatures twice."""
    found = _LABEL.match(text)
    if not found or _MEASURE.match(found[2]):
        return text
    label = found[1].lower()
    again = any(word[:4] in found[2].lower() for word in label.split() if len(word) > 2)
    several = re.search(_GROUP, label) or PLURAL.fullmatch(label.rpartition(" ")[2])
    return text[found.end() :] if again or several else text


def _is_another(found: re.Match[str], joint: str, listing: bool, list_goes_on: bool) -> bool:
    """`and an ogre` is another band, but `with a flock`, `, a coward` and `, 40 m off` are not."""
    if _MEASURE.match(found["name"]):
        return False
    if (found["before"] or found["bracketed"] or "a")[0].isdigit():
        return listing or bool(joint)
    return listing and joint != "with" and bool(joint or list_goes_on)


def _band(found: re.Match[str], base: int | None) -> Band:
    said = folded((found["bracketed"] or found["after"] or found["before"] or "1").strip())
    number = _NUMBERS.get(said) or int(said.rstrip("x× "))
    name = _head(found["name"])
    if not found["before"] and number > 1:
        name = re.sub(rf" {_GROUP}$", "", name, flags=re.IGNORECASE)
    return Band(name[: limits.NAME_LENGTH], max(number, 1), base)


def _head(name: str) -> str:
    """The creatures, without what they do: `5 bandits demand a toll`, `a bear digs for grubs`."""
    words = name.split()
    for at, word in enumerate(words[:-1]):
        if PLURAL.fullmatch(word) and words[at + 1] not in ("of", "and"):
            is_verb = at and words[at + 1] in _AFTER_A_VERB
            return " ".join(words[: at + (not is_verb)])
    return " ".join(words)
