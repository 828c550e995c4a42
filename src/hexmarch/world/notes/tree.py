"""A text as a tree, from which a screen builds its elements, and as the plain words of that."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from hexmarch.grid import Hex
from hexmarch.markdown import DEEPEST, new_parser
from hexmarch.world.notes.marks import Address, Link, Mark, Roll, rewritten
from hexmarch.world.notes.pieces import Kind, Piece, Tree, has_markup

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

Find = Callable[[Link], Hex | None]
Number = Callable[[Roll], int | None]

_KINDS: dict[str, Kind] = {
    "paragraph": "paragraph",
    "heading": "heading",
    "blockquote": "quote",
    "bullet_list": "list",
    "ordered_list": "list",
    "list_item": "item",
    "table": "table",
    "tr": "row",
    "th": "head",
    "td": "cell",
    "strong": "strong",
    "em": "emphasis",
    "s": "struck",
}
_STYLES = ("strong_", "em_", "s_")
_OPENS = re.compile(r"(?:https?|obsidian)://", re.IGNORECASE)
# Unicode keeps these two for a program's own use. They stand in for a mark while it is parsed.
_STAND_IN = re.compile("\ufdd0(\\d+)\ufdd1")
_UNUSABLE = re.compile("[\ufdd0\ufdd1]")
_CALLOUT = re.compile(r"^((?: {0,3}>)+ ?)\[!(\w{1,30})\][+-]? ?(.*)", re.MULTILINE)


@cache
def _parser() -> "MarkdownIt":
    # Addresses are among the marks. An indented line of a pasted note is not meant as code.
    return new_parser().disable(["link", "image", "autolink", "code"])


@lru_cache(maxsize=16)
def _tokens(source: str) -> Sequence["Token"]:
    """The entry of the party's hex is shown afresh after every order."""
    return _parser().parse(source)


def tree_of(text: str, find: Find = lambda _: None) -> Tree:
    """`find` says where a link leads. Nothing in it can be rolled."""
    return [piece for piece, _ in blocks_of(text, find, lambda _: None)]


def blocks_of(text: str, find: Find, number: Number) -> list[tuple[Piece | str, str]]:
    """The top of its tree, each piece with the Markdown that it was read from."""
    return _Builder(text, find, number).blocks() if text else []


class _Builder:
    def __init__(self, text: str, find: Find, number: Number) -> None:
        self._text = _CALLOUT.sub(_callout, _UNUSABLE.sub("", text))
        self._find, self._number = find, number
        self._marks: list[Mark] = []
        self._numbers: dict[Mark, int] = {}

    def blocks(self) -> list[tuple[Piece | str, str]]:
        source = rewritten(self._text, self._stand_in)
        tokens, lines = _tokens(source), re.split(r"\r\n?|\n", source)
        spans = (token.map for token in tokens if token.map and not token.level)
        written = (self._written("\n".join(lines[slice(*span)])).strip() for span in spans)
        return list(zip(self._pieces(tokens), written, strict=True))

    def _stand_in(self, mark: Mark) -> str | None:
        if isinstance(mark, Roll):
            if number := self._number(mark):
                self._numbers[mark] = number
            elif mark.table:
                return None
        self._marks.append(mark)
        return f"\ufdd0{len(self._marks) - 1}\ufdd1"

    def _pieces(self, tokens: Sequence["Token"]) -> Tree:
        open_parts: list[Tree] = [[]]
        for token in tokens:
            kind = _KINDS.get(token.type.rpartition("_")[0])
            if not token.nesting:
                open_parts[-1] += self._leaves(token)
            elif token.type.startswith(_STYLES) and token.level > DEEPEST:
                continue  # The parser sets these no limit.
            elif kind and not token.hidden and token.nesting > 0:
                piece = Piece(kind, [], _number_of(token))
                open_parts[-1].append(piece)
                open_parts.append(piece.parts)
            elif kind and not token.hidden:
                open_parts.pop()
        return open_parts[0]

    def _leaves(self, token: "Token") -> Tree:
        match token.type:
            case "inline":
                return self._pieces(token.children or ())
            case "softbreak" | "hardbreak":
                return [Piece("break")]
            case "hr":
                return [Piece("rule")]
            case "fence" | "code_inline":
                code = self._written(token.content)
                return [Piece("listing" if token.block else "code", [code.rstrip("\n")])]
        split = enumerate(_STAND_IN.split(token.content))
        return [self._marked(self._marks[int(x)]) if at % 2 else x for at, x in split if x]

    def _written(self, source: str) -> str:
        return _STAND_IN.sub(lambda x: self._text[slice(*self._marks[int(x[1])][:2])], source)

    def _marked(self, mark: Mark) -> Piece | str:
        if isinstance(mark, Link):
            hex = self._find(mark)
            is_link = hex is not None or not mark.bare
            return Piece("link", [mark.words], None, hex, mark.target) if is_link else mark.words
        if isinstance(mark, Address):
            words = plain_words(mark.words) if mark.words else ""
            opens = _OPENS.match(mark.url)
            return Piece("web", [words or mark.url], target=mark.url) if opens else words
        if mark in self._numbers:
            return Piece("roll", [mark.dice or mark.table], self._numbers[mark], kept=mark.kept)
        return f"{mark.dice} (= {mark.kept})" if mark.kept else mark.dice


def _callout(found: re.Match[str]) -> str:
    """Obsidian's `> [!warning] Title` is a quotation with a title."""
    return f"{found[1]}**{found[3].strip() or found[2].capitalize()}**"


def _number_of(token: "Token") -> int | None:
    if token.type == "ordered_list_open":
        return int(token.attrs.get("start", 1))
    return int(token.tag[1]) if token.type == "heading_open" else None


def plain_words(text: str) -> str:
    """What a text reads as, with no Markdown: for a terminal, a printed page or a journal."""
    return words_of(tree_of(text)) if has_markup(text) else text


def words_of(tree: Tree) -> str:
    return re.sub(r"\n{3,}", "\n\n", "".join(_words(tree))).strip()


def _words(tree: Tree) -> Iterator[str]:
    for piece in tree:
        if isinstance(piece, str):
            yield piece
            continue
        match piece.kind:
            case "list":
                yield "\n"
                for at, item in enumerate(_inside(piece), piece.number or 0):
                    lines = re.sub(r"\n+", "\n  ", words_of(item.parts))
                    yield f"{'•' if piece.number is None else f'{at}.'} {lines}\n"
            case "row":
                yield " · ".join(words_of(cell.parts) for cell in _inside(piece)) + "\n"
            case "break":
                yield "\n"
            case _:
                yield from _words(piece.parts)
        if piece.kind in ("paragraph", "heading", "listing", "list", "table"):
            yield "\n" if piece.kind == "heading" else "\n\n"


def _inside(piece: Piece) -> list[Piece]:
    return [part for part in piece.parts if isinstance(part, Piece)]
