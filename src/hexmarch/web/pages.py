"""The program's own files, and the bare page that loads them. Nothing here knows a campaign."""

import zlib
from collections.abc import Iterable
from functools import cache
from html import escape
from pathlib import Path

from litestar import MediaType, Response, get
from litestar.exceptions import NotFoundException

from hexmarch.subjects import NAMES
from hexmarch.web.plumbing import MEDIA_TYPES, AnyRequest

_STATIC = Path(__file__).with_name("static")
_DRAW = Path(__file__).parent.with_name("draw")

_PAGE = """<!doctype html>
<html lang="en-GB">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<title>{title}</title>
<link rel="icon" href="/static/kit/hexmarch.svg">
{links}
<script src="/static/too-old.js"></script>
<script type="module" src="/static/{script}"></script>
<body><noscript>Hexmarch needs JavaScript.</noscript></body>
</html>
"""


@cache
def _files() -> dict[str, Path]:
    """Every file that is served, by address. No path is ever built from a request."""
    files = {"/art.json": _DRAW / "art.json"}
    for prefix, folder in (("static", _STATIC), ("fonts", _DRAW / "fonts")):
        for path in sorted(folder.rglob("*")):
            if path.suffix in MEDIA_TYPES:
                files[f"/{prefix}/{path.relative_to(folder).as_posix()}"] = path
    return files


def is_asset(address: str) -> bool:
    return address in _files()


def static(*patterns: str) -> list[str]:
    """The files under `static/` that match, named as `page` takes them."""
    paths = (path for pattern in patterns for path in sorted(_STATIC.glob(pattern)))
    names = (path.relative_to(_STATIC).as_posix() for path in paths)
    return [name for name in names if is_asset(f"/static/{name}")]


def subject_files(screen: str, pattern: str) -> list[str]:
    """The files that match in each subject's folder under `static/<screen>/`."""
    return static(*(f"{screen}/{subject}/{pattern}" for subject in NAMES))


def page(
    title: str,
    script: str,
    styles: Iterable[str] = (),
    *,
    plugins: Iterable[str] = (),
    preload: Iterable[str] = (),
) -> Response[str]:
    """`script` runs each of `plugins`. `preload` is fetched early, to save round trips."""
    links = [
        *(f'<link rel="stylesheet" href="/static/{name}">' for name in ("kit/kit.css", *styles)),
        *(f'<link rel="modulepreload" href="/static/{name}">' for name in preload),
        *(f'<link rel="modulepreload" href="/static/{name}" data-plugin>' for name in plugins),
    ]
    text = _PAGE.format(title=escape(title), script=script, links="\n".join(links))
    return Response(text, media_type=MediaType.HTML)


@get(["/static/{name:path}", "/fonts/{name:path}", "/art.json"], include_in_schema=False)
async def asset(request: AnyRequest) -> Response[bytes]:
    path = _files().get(request.scope["path"])
    if path is None:
        raise NotFoundException
    data = path.read_bytes()
    headers = {"etag": f'"{zlib.crc32(data):x}"', "cache-control": "no-cache"}
    if request.headers.get("if-none-match") == headers["etag"]:
        return Response(b"", status_code=304, headers=headers)
    return Response(data, media_type=MEDIA_TYPES[path.suffix], headers=headers)


assets = [asset]
