"""From a file to its bytes, text and XML, within the limits."""

import gzip
import io
import math
import os
import re
import stat
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import IO, TYPE_CHECKING

from hexmarch import limits
from hexmarch.decoding import Decoded, decoded
from hexmarch.errors import InputError
from hexmarch.formats.json_parts import SAVE_AGAIN
from hexmarch.formats.remarks import quoted

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

FilePath = str | os.PathLike[str]

_EXPORTED = (
    "\ufeffhex,terrain,name,road,landmark,hidden,notes".encode(),
    b'# hexmarch {"type":"Numbering"',
)
"""How an exported hex key begins, and exported Text Mapper text."""
_CHUNK = 1 << 20
# The largest map, all of one terrain, packs some 400 to 1. Bombs pack 1,000 to 1.
_TIGHTEST = 700
_CONTROL_CODE = re.compile(r"&#(?:[0-8]|1[124-9]|2\d|3[01]|x[0-8bcef]|x1[0-9a-f]);", re.IGNORECASE)


def read_bytes(path: FilePath) -> bytes:
    file = Path(path)
    try:
        # A pipe or a device could keep a reader waiting for ever.
        status = file.stat()
        if not stat.S_ISREG(status.st_mode):
            raise InputError(f"{file} is not a file.")
        with file.open("rb") as stream:
            most = size_limit(stream.read(max(map(len, _EXPORTED))))
            stream.seek(0)
            # Python sets aside as much memory as is asked for, however small the file.
            return stream.read(min(status.st_size, most + 1))
    except OSError as error:
        raise InputError(f"{file} cannot be read: {error.strerror}.") from error


def check_size(data: bytes) -> None:
    if not data:
        raise InputError("it is empty.")
    if len(data) > (most := size_limit(data)):
        raise InputError(f"it is larger than {most // 10**6} MB.")


def size_limit(opening: bytes) -> int:
    """What Hexmarch exported may be larger than other files, so that the largest map imports."""
    return limits.EXPORT_BYTES if opening.startswith(_EXPORTED) else limits.FILE_BYTES


def check_unpacked(size: int, packed: int) -> None:
    if size > min(limits.UNPACKED_BYTES, 10 * _CHUNK + _TIGHTEST * packed):
        raise InputError("it unpacks to far more than any map needs.")


def unpack(opened: Callable[[], IO[bytes] | io.BufferedIOBase], packed: int) -> bytes:
    """Read a compressed stream. It is measured first, so that a bomb takes no memory."""
    try:
        size = 0
        with opened() as stream:
            while chunk := stream.read(_CHUNK):
                size += len(chunk)
                check_unpacked(size, packed)
        with opened() as stream:
            return stream.read()
    except (OSError, EOFError, zlib.error) as error:
        raise InputError("it is damaged, or was cut short.") from error


def unpacked_text(data: bytes, encoding: str | None = None) -> Decoded:
    """The text of a file that may be gzipped."""
    packed = data
    if packed.startswith(b"\x1f\x8b"):
        data = unpack(lambda: gzip.GzipFile(fileobj=io.BytesIO(packed)), len(packed))
    return decoded(data, encoding)


def check_xml(text: str) -> None:
    if "<!ENTITY" in text or "<!ATTLIST" in text:
        raise InputError("it declares XML entities, which no map needs and which may be a trap.")
    if text.count("<") - text.count("</") > limits.XML_ELEMENTS:
        raise InputError(f"it has more than {limits.XML_ELEMENTS:,} XML elements.")


def parse_xml(text: str) -> "Element":
    from defusedxml.ElementTree import ParseError, fromstring

    check_xml(text)
    try:
        # XML 1.1 may name control codes, which the parser does not accept.
        return fromstring(_CONTROL_CODE.sub("", text.lstrip()))
    except (ParseError, ValueError) as error:
        where = f", at line {error.position[0]:,}" if isinstance(error, ParseError) else ""
        raise InputError(f"its XML is damaged or cut short{where}. {SAVE_AGAIN}") from error


def number(text: str | None, default: float | None = None) -> float:
    """A number that a program wrote into its file."""
    if not text and default is not None:
        return default
    try:
        value = float(text or "")
    except ValueError:
        value = math.nan
    if not abs(value) < 1e12:
        raise InputError(f"it is damaged: {quoted(text or '')} stands where a number should.")
    return value
