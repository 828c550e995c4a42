"""An atlas as one HTML file."""

from base64 import b64encode
from functools import cache
from hashlib import sha256
from html import escape

import msgspec

from hexmarch import words
from hexmarch.exact import plain
from hexmarch.formats.atlas.contents import Atlas
from hexmarch.formats.atlas.inlining import DRAW, STATIC, data_address, with_fonts
from hexmarch.formats.joined_script import one_script
from hexmarch.formats.joined_styles import one_sheet

_SHEETS = ("kit/kit.css", "player/player.css", "player/key/notes.css", "atlas/atlas.css")
_PAGE = """<!doctype html>
<html lang="en-GB">
<meta charset="utf-8">
<meta http-equiv="content-security-policy" content="default-src 'none'; script-src {allowed}; \
style-src 'unsafe-inline'; img-src data:; font-src data:; base-uri 'none'; form-action 'none'">
<meta name="referrer" content="no-referrer">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<title>{title}</title>
<link rel="icon" href="{icon}">
<style>{styles}</style>
<body>
<noscript><p class="no-script">This atlas needs JavaScript, which a preview does not run.
Open it in a browser.</p></noscript>
<script type="application/json" id="art">{art}</script>
<script type="application/json" id="atlas">{atlas}</script>
<script>{too_old}</script>
<script>{script}</script>
</body>
</html>
"""


def to_html(atlas: Atlas) -> bytes:
    contents = msgspec.json.encode(atlas, enc_hook=plain, order="deterministic")
    title = escape(words.without_controls(atlas.title))
    return _PAGE.format(title=title, atlas=_inert(contents), **_program()).encode()


def _inert(json: bytes) -> str:
    """With no `<`, nothing that a user wrote can end the element that holds it."""
    return json.decode().replace("<", "\\u003c")


@cache
def _program() -> dict[str, str]:
    """All that is the same in every atlas."""
    folder = STATIC / "atlas"
    scripts = {
        "too_old": (STATIC / "too-old.js").read_text("utf-8"),
        "script": one_script(folder / "main.js", in_place_of_globals=folder / "storage.js"),
    }
    digests = (b64encode(sha256(text.encode()).digest()).decode() for text in scripts.values())
    return scripts | {
        "allowed": " ".join(f"'sha256-{digest}'" for digest in digests),
        "icon": data_address("image/svg+xml", (STATIC / "kit" / "hexmarch.svg").read_bytes()),
        "styles": with_fonts("".join(one_sheet(STATIC / name) for name in _SHEETS)),
        "art": _inert(msgspec.json.format((DRAW / "art.json").read_bytes(), indent=-1)),
    }
