"""The browser's own fonts and pictures, written into a page that fetches nothing."""

import re
from base64 import b64encode
from pathlib import Path

_PACKAGE = Path(__file__).parents[2]
STATIC, DRAW = _PACKAGE / "web" / "static", _PACKAGE / "draw"

_FONT = re.compile(r'url\("[./]*fonts/([^"]+)"\)')


def data_address(media_type: str, data: bytes) -> str:
    return f"data:{media_type};base64,{b64encode(data).decode()}"


def with_fonts(styles: str) -> str:
    return _FONT.sub(lambda found: f'url("{_font(found[1])}")', styles)


def _font(name: str) -> str:
    return data_address("font/ttf", (DRAW / "fonts" / name).read_bytes())
