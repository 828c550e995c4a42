"""Turning a request away: with a page for a person, and JSON for a program."""

import base64
import hashlib
from html import escape

from litestar.datastructures import Headers
from litestar.response.base import ASGIResponse
from litestar.types import ASGIApp, Scope

from hexmarch.web.plumbing import encode

# Whoever is turned away cannot fetch the style sheets, so the page carries its own.
_STYLE = """
html { background: #f4eedf; color: #2b2620; font: 1.2em / 1.45 Georgia, serif; }
main { max-width: 24em; margin: 18vh auto 0; padding: 0 1em; text-align: center; }
h1 { padding-bottom: 0.4em; border-bottom: 3px double #b3a586; font-size: 1.6em; }
@media (prefers-color-scheme: dark) { html { background: #1b1e20; color: #e9e2d0; } }
"""
_STYLE_HASH = base64.b64encode(hashlib.sha256(_STYLE.encode()).digest()).decode()
_POLICY = f"default-src 'none'; style-src 'sha256-{_STYLE_HASH}'; frame-ancestors 'self'"
_PAGE = """<!doctype html>
<html lang="en-GB">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Hexmarch</title>
<style>{style}</style>
<main><h1>Hexmarch</h1><p>{sentence}</p></main>
</html>
"""


def turn_away(scope: Scope, status: int, sentence: str) -> ASGIApp:
    if "text/html" not in Headers.from_scope(scope).get("accept", ""):
        return ASGIResponse(body=encode({"error": sentence}), status_code=status)
    return ASGIResponse(
        body=_PAGE.format(style=_STYLE, sentence=escape(sentence)),
        status_code=status,
        media_type="text/html",
        headers={"content-security-policy": _POLICY},
    )
