"""Notes that another program keeps as HTML."""

import html
import re

_BLOCK_TAG = re.compile(r"</?(?:p|div|h[1-6]|ul|ol|tr|hr|table|blockquote)\b[^<>]*>", re.IGNORECASE)
_LINK = re.compile(r"""<a href=["'](https?:[^"'<>]*)["'][^<>]*>([^<>]*)</a>""", re.IGNORECASE)


def plain_text(markup: str) -> str:
    """A note's HTML, as paragraphs and dashes."""
    text = re.sub(r"(?i)<(head|style|script)\b[^<>]*>[^<]*</\1>", "", markup)
    text = _LINK.sub(lambda link: link[1] if link[1] == link[2] else f"{link[2]} ({link[1]})", text)
    text = " ".join(text.replace("&#10;", " ").split()) if "<" in text else text
    text = re.sub(r"(?i)<br\b[^<>]*>", "\n", _BLOCK_TAG.sub("\n\n", text))
    text = re.sub(r"(?i)</t[dh]>", " ", re.sub(r"(?i)<li\b[^<>]*>", "\n- ", text))
    lines = (line.strip() for line in html.unescape(re.sub(r"<[^<>]*>", "", text)).split("\n"))
    return re.sub(r"\n{3,}", "\n\n", "\n".join(line for line in lines if line != "-")).strip()
