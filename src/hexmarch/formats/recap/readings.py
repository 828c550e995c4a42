"""What each sentence of the journal means to a recap. Dice and other bookkeeping mean nothing.

An entry is a kind and a sentence, so sentences are taken apart here. One that is not recognised is
retold as it stands. A test plays an evening that needs every pattern, so that none is left behind
when a sentence is reworded.
"""

import re
from typing import Literal, NamedTuple

from hexmarch.exact import HOUR
from hexmarch.formats.recap.winds import spelt_out
from hexmarch.play.journal import RETOLD, Entry
from hexmarch.rules.units import WORDED

Kind = Literal[
    "opening",
    "step",
    "stray",
    "roam",
    "stall",
    "toward",
    "camp",
    "sights",
    "comes to",
    "finds",
    "barred",
    "weather",
    "strain",
    "task",
    "deed",
    "sentence",
    "home map",
    "written",
]


class Reading(NamedTuple):
    kind: Kind | None
    """`None` leaves the entry out."""
    pattern: str
    """Its groups `what`, `where` and `more` become those of the beat."""
    wording: str = ""
    """The beat's `what`, if that is not the sentence itself."""


_BOOKKEEPING = frozenset(
    {"edit", "roll", "day", "tier", "round", "resume", "journey", "rest", "bearings", "find"}
    | {"fieldcraft", "habit", "handout", RETOLD}
)
_PLACE = r"(?P<what>.*?), in (?P<where>\S+)\.(?: (?P<more>.*)|$)"
_DICE = re.compile(r" \([^()]*(?: against |ruling|\d = -?\d)[^()]*(?:\([^()]*\)[^()]*)*\)")
_FOES = re.compile(
    rf"(?:(?<=[:;] )|(?<=^The party sees ))([^:;]*?)(?: \((\d+)\))?, {WORDED} off \([^()]*\)"
)
_MEETING_DETAILS = re.compile(rf" \({WORDED} away.*\)\.$")
_AS_IT_STANDS = Reading("sentence", "")
_THE_REST = Reading(None, "")

READINGS: dict[str, list[Reading]] = {
    "opening": [Reading("opening", r"The journey of (?P<what>.*) begins in (?P<where>\S+)\.$")],
    "travel": [
        Reading(
            "step", r"The party reaches (?P<where>\S+) \((?P<what>.*?)\)(?: by (?P<more>road))?"
        ),
        Reading("stall", r"The party makes no progress"),
        Reading("stall", r"The party makes no headway"),
        Reading("deed", r"The party searches (\S+) .* in vain", r"search hex \1 in vain"),
        Reading("deed", r"The way toward (\S+) is impassable", r"find the way to \1 impassable"),
        _THE_REST,
    ],
    "lost": [
        Reading(
            "stray",
            r".* strays into (?P<where>\S+) \((?P<what>.*?)\).*?(?:is in (?P<more>\S+)\.)?$",
        )
    ],
    "halt": [
        Reading("toward", r"The day's travel ends, .* on the way to (?P<where>\S+?)(?: and |\.$)"),
        Reading(
            "task",
            r"The day's travel ends, .* exploring ([^\s.]\S*?)(?: and |\.$)",
            r"begin to explore hex \1",
        ),
        Reading("deed", r"The party can go no further", "can go no further"),
        _THE_REST,
    ],
    "camp": [Reading("camp", r"The party camps for "), _THE_REST],
    "wait": [Reading("deed", r"The party waits for (.*)\.$", r"wait for \1")],
    "activity": [
        Reading("task", r"The party spends .* on searching\.$", "search the ground"),
        Reading("task", r"The party spends .* on tracking\.$", "cast about for tracks"),
        Reading("task", r"The party spends .* on hiding the trail\.$", "hide their trail"),
        Reading(None, r"The party spends .* on making camp\.$"),
        Reading("task", r"The party spends .*? on ([^.]*)\.$", r"stop for \1"),
    ],
    "hazard": [
        Reading("barred", r"(?P<what>.*) bars the way\.$"),
        Reading("deed", r"The party spends .* getting safely past ", "find a slow, safe way past"),
        Reading("deed", r"The party chances the (\w+) at ", r"chance the \1"),
        Reading("deed", r"The party is past ", "get past"),
        Reading(None, r".* (?:climbs|swims across|wades across)\.$"),
    ],
    "explore": [Reading("task", r"The party explores (\S+) in", r"explore hex \1")],
    "discovery": [
        Reading("sights", f"The party sights {_PLACE}"),
        Reading("comes to", f"The party comes to {_PLACE}"),
        Reading("finds", f"The party finds {_PLACE}"),
    ],
    "wound": [Reading("sentence", r"(.* damage)(?: \([^()]*\))?: ", r"\1.")],
    "weather": [Reading("weather", r"The weather turns to (?P<what>.*)\.$")],
    "strain": [Reading("strain", r".*?: (?P<what>.*) gains "), _THE_REST],
    "want": [
        Reading("sentence", r"There is not enough (.*): \d", r"Their \1 runs short."),
        Reading("sentence", r"Going without brings", "Going without begins to tell on them."),
    ],
    "items": [
        Reading("sentence", r"(.* in a cache in) (\S+?)(?:/\w+)?\.$", r"\1 hex \2."),
        Reading("sentence", r".*\bcache\b"),
        Reading("sentence", r".* gains "),
        _THE_REST,
    ],
    "party": [
        Reading(None, r"The party takes a \w+ pace"),
        Reading(None, r".* is now the guide"),
    ],
    "meeting": [Reading("sentence", r".* is in this hex too\.$"), _THE_REST],
    "shared map": [Reading("home map", r"The home map adds ")],
    "supplies": [_THE_REST],
    "foraging": [
        Reading("deed", r"The party spends .* looking for (.*)\.$", r"stop to look for \1")
    ],
    "found": [
        Reading(
            "sentence",
            r"(.*)The party had been lost! It is in (\S+), not (\S+)\.$",
            r"\1Only now do they learn that they have been lost: this is hex \2, not \3.",
        ),
    ],
    "encounter": [
        Reading(None, r"An encounter is rolled |Nothing is met"),
        Reading(None, r"The encounter is dismissed"),
        Reading(None, r"Surprised: |Hidden: |Off the field: |The encounter ends after 0 "),
        Reading(None, r"An encounter begins\.$"),
        Reading("deed", r"The encounter is kept: (?:sign|discovery): (.*)", r"come upon \1"),
        Reading("deed", r"The encounter is kept: hazard: (.*)", r"run into trouble: \1"),
        Reading("deed", r"The encounter is kept: (.*)", r"meet \1"),
        Reading("deed", r"The party (?:notices|finds): (.*)\.$", r"come upon \1"),
        Reading("deed", r"The party runs into trouble: (.*)\.$", r"run into trouble: \1"),
        Reading("deed", rf"The party meets (.*), {WORDED} away\.(?: .* awake\.)?$", r"meet \1"),
        Reading("deed", rf"The party slips past (.*), {WORDED} away.*\.$", r"slip past \1"),
        Reading(
            "deed", r"(?:The party sees|An encounter begins in \S+:|Revealed:) (.*)", r"face \1"
        ),
        Reading("sentence", r"The encounter ends after ([\d,]+ rounds?)", r"It is over in \1."),
    ],
}
"""For each kind of entry, the first pattern that fits says what it is."""


def reading_of(entry: Entry) -> tuple[Reading, re.Match[str]]:
    """With where its pattern fits the entry's sentence, once that has lost its dice and ranges."""
    is_dull = entry.kind in _BOOKKEEPING or (entry.kind == "wait" and entry.seconds < HOUR)
    readings = [_THE_REST] if is_dull else [*READINGS.get(entry.kind, ()), _AS_IT_STANDS]
    text = "" if is_dull else _in_plain_words(entry)
    return next((x, fit) for x in readings if (fit := re.match(x.pattern, text, re.DOTALL)))


def _in_plain_words(entry: Entry) -> str:
    if entry.kind == "discovery":
        return entry.text
    text = _DICE.sub("", entry.text)
    if entry.kind != "encounter":
        return spelt_out(text) if entry.kind == "fieldcraft news" else text
    if text.startswith("The encounter is kept"):
        text = _MEETING_DETAILS.sub("", text)
    return _FOES.sub(_as_foes, text)


def _as_foes(found: re.Match[str]) -> str:
    """`3 Wolves`, for `Wolves (3), 40 m off (far)`."""
    return f"{found[2]} {found[1]}" if found[2] else found[1]
