"""From the bytes of a GM's file to its text."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from hexmarch.errors import InputError


class Decoded(NamedTuple):
    text: str
    encoding: str


def decode(data: bytes, encoding: str | None = None) -> str:
    """The text, in the encoding that is named, or else the likeliest."""
    return decoded(data, encoding).text


def decoded(data: bytes, encoding: str | None = None) -> Decoded:
    """As `decode`, with the encoding that was used, to show to the GM."""
    encoding = encoding or _likeliest(data)
    try:
        text = data.decode(encoding)
        text.encode()  # A few codecs give half characters, which nothing can store.
    except UnicodeError as error:
        raise InputError(f"it is not {encoding} text. Choose another encoding.") from error
    except (LookupError, ValueError) as error:
        raise InputError(
            f"there is no encoding called {encoding[:40]!r}. Try utf-8, or windows-1252."
        ) from error
    return Decoded(text.removeprefix("\ufeff"), encoding)


def decoded_together(
    files: Mapping[str, bytes], encoding: str | None = None
) -> Iterator[tuple[str, Decoded | None]]:
    """Each file's name and text, or `None` for one that cannot be read."""
    if encoding:
        decode(b"\0" * 4, encoding)  # An unknown name is a fault of the whole, not of each file.
    else:
        # One guess is far quicker than thousands, and if the whole is UTF-8 then so is each part.
        with suppress(InputError):
            whole = decoded(b"\n".join(files.values())).encoding.casefold()
            encoding = "utf-8" if whole.startswith("utf-8") else None
    for name, data in files.items():
        try:
            yield name, decoded(data, encoding)
        except InputError:
            yield name, None


def _likeliest(data: bytes) -> str:
    import chardet

    # One accent in a Western file often passes for Mac, DOS or Baltic text, so those must be named.
    found = chardet.detect(
        data,
        encoding_era=chardet.EncodingEra.MODERN_WEB,
        exclude_encodings=["cp1257"],
        max_bytes=len(data) + 1,
        prefer_superset=False,
    )
    if found["encoding"] is None:
        raise InputError("it is not text. If it should be, save it as UTF-8.")
    return "utf-8" if found["encoding"] == "ascii" else found["encoding"]
