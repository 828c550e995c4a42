"""Markdown as GMs keep it, in Obsidian or on GitHub: its blocks, and the words that they show.

Raw HTML is never interpreted. A block's text keeps its inline markup, which `plain` takes off.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_inline import StateInline
    from markdown_it.token import Token

DEEPEST = 64
"""Elements within elements. A list takes two, and the parser drops what lies deeper."""

_MARKUP = re.compile(r"[*_`\\<&~]|\[\[|\]\(")
_WIKILINK = re.compile(r"!?\[\[([^\[\]\n]{1,400})\]\]")
_UNBROKEN = re.compile(rf"`[^`]{{1,400}}`|{_WIKILINK.pattern}")
_QUOTED = re.compile(r"^(?: *>(?![=\d]))+")
_LINE_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)


class Heading(NamedTuple):
    line: int
    """Where a block begins, counted from 1."""
    text: str
    level: int


class Paragraph(NamedTuple):
    line: int
    text: str


class Item(NamedTuple):
    """The first paragraph of an item in a list, or with no `marker` a later one."""

    line: int
    text: str
    marker: str
    """`-`, or the number as it was written: `3.`"""
    depth: int
    """0 in an outermost list."""


class Grid(NamedTuple):
    """A table. The first row is its header."""

    line: int
    rows: list[list[str]]


class Code(NamedTuple):
    line: int
    text: str
    language: str


Block = Heading | Paragraph | Item | Grid | Code


class Wikilink(NamedTuple):
    """`[[Folder/Note#Part|alias]]`. The part is a heading, or `^` and a block's id."""

    note: str
    part: str
    alias: str

    @classmethod
    def parse(cls, inside: str) -> "Wikilink":
        target, _, alias = inside.replace("\\|", "|").partition("|")
        note, *parts = re.split(r"#|(?=\^)", target)
        note = note.rpartition("/")[2].removesuffix(".md")
        return cls(note.strip(), parts[-1].strip() if parts else "", alias.strip())

    @property
    def shown(self) -> str:
        return self.alias or self.part.removeprefix("^") or self.note


def _wikilink_rule(state: "StateInline", silent: bool) -> bool:
    found = _WIKILINK.match(state.src, state.pos, state.posMax)
    if found:
        if not silent:
            state.push("wikilink", "", 0).content = found[1]
        state.pos = found.end()
    return bool(found)


def new_parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    parser = MarkdownIt("commonmark", {"html": False, "maxNesting": DEEPEST})
    # A line such as `[guide]: lost` would be taken for a link's address, and vanish.
    return parser.enable(["table", "strikethrough"]).disable(["reference", "html_block"])


@cache
def _parser() -> "MarkdownIt":
    parser = new_parser()
    parser.inline.ruler.before("link", "wikilink", _wikilink_rule)
    return parser


def blocks(text: str) -> Iterator[Block]:
    """In order. What is inside a quotation or a callout is given as if it stood outside."""
    # Only the block rules are run, since most text is never asked for its words.
    parser = _parser()
    lines = re.split(r"\r\n?|\n", text)
    tokens: list[Token] = []
    parser.block.parse("\n".join(lines), parser, {}, tokens)
    depth, marker = -1, ""
    for at, token in enumerate(tokens):
        first, end = token.map or (0, 0)
        match token.type:
            case "list_item_open":
                depth, marker = depth + 1, f"{token.info}{token.markup}"
                if tokens[at + 1].type != "paragraph_open":
                    yield Item(first + 1, "", marker, depth)
                    marker = ""
            case "list_item_close":
                depth -= 1
            case "paragraph_open" if depth >= 0:
                yield Item(first + 1, tokens[at + 1].content, marker, depth)
                marker = ""
            case "paragraph_open":
                yield Paragraph(first + 1, tokens[at + 1].content)
            case "heading_open":
                yield Heading(first + 1, tokens[at + 1].content, int(token.tag[1]))
            case "fence" | "code_block":
                yield Code(first + 1, token.content.rstrip("\n"), token.info.strip())
            case "table_open":
                yield from _grid(first + 1, lines[first:end])


def _grid(line: int, lines: Sequence[str]) -> Iterator[Block]:
    """Read from the source, because the parser drops the cells of a row wider than its header.

    It also takes text straight under a table for more rows, which nobody means by it.
    """
    header, _, *body = (_QUOTED.sub("", row).strip() for row in lines)
    end = len(body)
    while end and "|" not in body[end - 1]:
        end -= 1
    yield Grid(line, [cells(row) for row in (header, *body[:end])])
    if end < len(body):
        yield Paragraph(line + 2 + end, "\n".join(body[end:]))


def cells(row: str) -> list[str]:
    """One row of a table. A bar in a wikilink or in code is no border, escaped or not."""
    from markdown_it.rules_block.table import escapedSplit

    row = _UNBROKEN.sub(lambda span: re.sub(r"(?<!\\)\|", r"\\|", span[0]), row.strip())
    found = [cell.strip() for cell in escapedSplit(row)]
    return found[row.startswith("|") : len(found) - (len(found) > 1 and not found[-1])]


def plain(
    text: str,
    *,
    code: Callable[[str], str] = str,
    wikilink: Callable[[str], str] = lambda inside: Wikilink.parse(inside).shown,
) -> str:
    """The words that inline Markdown shows. Callers may read `code` and `[[links]]` their way."""
    if not _MARKUP.search(text):
        return text
    shown = []
    for token in _parser().parseInline(text)[0].children or ():
        match token.type:
            case "text" | "image":
                shown.append(_LINE_BREAK.sub("\n", token.content))
            case "softbreak" | "hardbreak":
                shown.append("\n")
            case "code_inline":
                shown.append(code(token.content))
            case "wikilink":
                shown.append(wikilink(token.content))
    return "".join(shown)
