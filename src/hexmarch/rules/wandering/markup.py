"""An entry's words, out of Markdown and the rolls and links of Obsidian and Foundry.

Dice are left bare, and a call becomes `[name]`. A link that may be to a table stays `[[name]]`.
"""

import re
from urllib.parse import unquote

from hexmarch import markdown
from hexmarch.markdown import Wikilink
from hexmarch.rules.wandering.rolls import DICE

_FOUNDRY_ROLL = re.compile(
    r"\[\[/(?P<command>\w+) (?P<roll>(?:[^\[\]]|\[[^\[\]]{0,50}\]){1,200})\]\]"
    r"(?:\{(?P<label>[^{}]{0,200})\})?"
)
_FOUNDRY_LINK = re.compile(
    r"[@&](?P<kind>[A-Z]\w{2,20})\[(?P<target>[^\[\]]{1,200})\](?:\{(?P<label>[^{}]{0,200})\})?"
)
_DICE_ROLLER = re.compile(
    r"(?:(?P<times>\d)d)?(?:\[\[(?P<wikilink>[^\[\]]+)\]\]|\[[^\[\]]*\]\((?P<address>[^()]+)\))"
    r"(?:\|(?P<column>[^|]+))?"
)
_ROLLER_FLAGS = {"nodice", "render", "norender", "form", "noform", "avg", "none", "line", "xy"}
# Notes made from books follow a roll that shows its average with the dice, in brackets.
_AVERAGE = re.compile(r"(`dice:[^`]{1,200}`) \(`[^`]{1,50}`\)")
_STYLING = re.compile(
    r"</?(?:b|i|u|em|strong|span|small|sub|sup|font|center)\b[^<>]{0,200}>"
    r"|\[\^\w{1,20}\](?!:)|(?:^|(?<=^[-*+] ))\[[ xX]\] "  # A footnote's mark, and a box to tick.
    r"|\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1b]"
)


def entry_words(text: str) -> str:
    """On one line."""
    text = _FOUNDRY_LINK.sub(_foundry_link, _FOUNDRY_ROLL.sub(_foundry_roll, text))
    text = _AVERAGE.sub(r"\1", text)
    text = re.sub(r"(?<= [x×])(?=\d*d\d)", " ", re.sub(r"(\dd\d+)[x×] (?!\d)", r"\1 ", text))
    if text.count("*") > 1:
        # The stars of two multiplications would pass for emphasis.
        text = re.sub(r"(?<=\d)\*(?=\d)", "×", text)
    shown = markdown.plain(_STYLING.sub("", text), code=_code, wikilink=_wikilink)
    lines = (" ".join(line.split()) for line in shown.splitlines())
    return re.sub(r"(?<=[.,;:!?]);", "", "; ".join(filter(None, lines)))


def _foundry_roll(found: re.Match[str]) -> str:
    """`[[/r 1d6[cold] # bite]]{a bite}`. Other commands, such as a save, show their label."""
    roll = re.sub(r"\[.*?\]|#.*", "", found["roll"]).strip()
    label = found["label"] or ""
    if not DICE.search(roll):
        return label or roll
    return label if DICE.search(label) else f"{roll} {label.lstrip('0123456789 ')}".strip()


def _foundry_link(found: re.Match[str]) -> str:
    name = found["label"] or found["target"].rpartition(".")[2]
    return f"[{name}]" if "RollTable" in (found["kind"], *found["target"].split(".")) else name


def _wikilink(inside: str) -> str:
    if DICE.match(inside.strip()) and not re.search(r"[^\W\dxd]", inside, re.IGNORECASE):
        return inside.strip()
    link = Wikilink.parse(inside)
    return link.alias or f"[[{link.shown}]]"


def _code(code: str) -> str:
    """The inline code of Obsidian's Dice Roller and Initiative Tracker."""
    plugin, _, formula = (part.strip() for part in code.replace("\\|", "|").partition(":"))
    if plugin == "encounter":
        creatures = (part.replace(": ", " ") for part in formula.split(", "))
        return markdown.plain(" and ".join(creatures))
    if plugin not in ("dice", "dice+", "dice-", "dice-mod"):
        return code
    found = _DICE_ROLLER.match(formula)
    if not found:
        return formula.partition("|")[0].strip()
    name = Wikilink.parse(found["wikilink"] or unquote(found["address"]))._replace(alias="").shown
    if found["column"] and found["column"].strip() not in _ROLLER_FLAGS:
        name = column_name(name, found["column"].strip())
    return " and ".join([f"[{name}]"] * int(found["times"] or 1))


def column_name(table: str, column: str) -> str:
    """What one column of a table is called, as a table of its own."""
    return f"{table} {column}"
