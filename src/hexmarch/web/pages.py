"""The program's own files, and the bare page that loads them. Nothing here knows a campaign."""

import os
import zlib
from functools import cache, lru_cache
from html import escape
from pathlib import Path
from typing import Literal, get_args

from litestar import MediaType, Response, get
from litestar.exceptions import NotFoundException

from hexmarch.formats.joined_script import one_script
from hexmarch.formats.joined_styles import one_sheet
from hexmarch.subjects import NAMES
from hexmarch.web.plumbing import MEDIA_TYPES, AnyRequest
from hexmarch.web.public_address import PublicAddress
from hexmarch.web.subjects import MAP_SOURCES

_STATIC = Path(__file__).with_name("static")
_DRAW = Path(__file__).parent.with_name("draw")

Screen = Literal["gm", "player", "reference", "start"]
"""Each is a folder of `static/`."""
_JOINED = {f"/static/{x}/all.{kind}": x for x in get_args(Screen) for kind in ("css", "js")}
"""A screen's styles and its modules each come as one file, since one request is far quicker."""
_FOR_PLAYERS = (
    *(f"/static/{folder}/" for folder in ("player", "kit", "map", "encounter", "planning")),
    *("/static/too-old.js", "/fonts/", "/art.json"),
)

_PAGE = """<!doctype html>
<html lang="en-GB"{marks}>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<title>{title}</title>
<link rel="icon" href="{prefix}/static/kit/hexmarch.svg">
<link rel="stylesheet" href="{prefix}/static/{screen}/all.css">
<script src="{prefix}/static/too-old.js"></script>
<script type="module" src="{prefix}/static/{screen}/all.js"></script>
<body><noscript>Hexmarch needs JavaScript.</noscript></body>
</html>
"""


@cache
def _files() -> dict[str, Path]:
    """Every file that is served, by address. No path is ever built from a request."""
    files = {"/art.json": _DRAW / "art.json"}
    for prefix, folder in (("static", _STATIC), ("fonts", _DRAW / "fonts")):
        for parent, _, names in os.walk(folder):
            under = parent.removeprefix(str(folder)).replace(os.sep, "/")
            served = (name for name in names if name.endswith(tuple(MEDIA_TYPES)))
            files |= {f"/{prefix}{under}/{name}": Path(parent, name) for name in served}
    return dict(sorted(files.items()))


def is_asset(address: str) -> bool:
    return address in _files() or address in _JOINED


def is_players_asset(address: str) -> bool:
    return address.startswith(_FOR_PLAYERS) and is_asset(address)


def page(
    title: str, screen: Screen, public: PublicAddress | None = None, link: int = 0
) -> Response[str]:
    """`public` is the way by which it was asked for, and `link` the one that let it in."""
    prefix = public.prefix if public else ""
    marks = f' data-public-prefix="{prefix}"' if public else ""
    marks += f' data-link="{link}"' if link else ""
    text = _PAGE.format(title=escape(title), screen=screen, prefix=prefix, marks=marks)
    return Response(text, media_type=MediaType.HTML)


def _plugins_of(screen: str) -> list[str]:
    """The modules that add to a screen, as named from `static/`."""
    if screen == "start":
        return [f"start/sources/{name}.js" for name in MAP_SOURCES]
    names = (f"{screen}/{subject}/index.js" for subject in NAMES)
    return [name for name in names if is_asset(f"/static/{name}")]


def _script_of(screen: str) -> str:
    plugins = {f"plugin{number}": name for number, name in enumerate(_plugins_of(screen))}
    listing = [
        *(f'import {plugin} from "../{name}";' for plugin, name in plugins.items()),
        f"export const loadPlugins = () => [{', '.join(plugins)}];",
    ]
    rewritten = {_STATIC / "kit" / "plugins.js": "\n".join(listing)}
    return one_script(_STATIC / screen / "main.js", rewritten=rewritten)


def _styles_of(screen: str) -> str:
    """The kit's, the screen's own and then each subject's."""

    def rank(address: str) -> int:
        folder = address.split("/")[3]
        return NAMES.index(folder) if folder in NAMES else -1

    own = (x for x in _files() if x.startswith(f"/static/{screen}/") and x.endswith(".css"))
    return "\n".join(
        one_sheet(_files()[x]) for x in ["/static/kit/kit.css", *sorted(own, key=rank)]
    )


@lru_cache(len(_JOINED))
def _joined(address: str, _last_edited: int) -> bytes:
    join = _script_of if address.endswith(".js") else _styles_of
    return join(_JOINED[address]).encode()


def _contents(address: str) -> bytes:
    """An edit to any of the files shows on reloading the page."""
    if address in _JOINED:
        return _joined(address, max(path.stat().st_mtime_ns for path in _files().values()))
    return _files()[address].read_bytes()


def join_ahead(screen: Screen) -> None:
    """Have a screen's script and styles ready before they are asked for."""
    for address in (address for address, whose in _JOINED.items() if whose == screen):
        _contents(address)


@get(["/static/{name:path}", "/fonts/{name:path}", "/art.json"], include_in_schema=False)
async def asset(request: AnyRequest) -> Response[bytes]:
    address = request.scope["path"]
    if not is_asset(address):
        raise NotFoundException
    data = _contents(address)
    headers = {"etag": f'"{zlib.crc32(data):x}"', "cache-control": "no-cache"}
    if request.headers.get("if-none-match") == headers["etag"]:
        return Response(b"", status_code=304, headers=headers)
    return Response(data, media_type=MEDIA_TYPES[Path(address).suffix], headers=headers)


assets = [asset]
