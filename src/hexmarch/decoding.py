"""From the bytes of a GM's file to its text."""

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


def _likeliest(data: bytes) -> str:
    import chardet

    # Among all that chardet knows, one accent in a Windows file often passes for Mac or DOS text.
    era = chardet.EncodingEra.MODERN_WEB
    found = chardet.detect(data, encoding_era=era, max_bytes=len(data) + 1, prefer_superset=True)
    if found["encoding"] is None:
        raise InputError("it is not text. If it should be, save it as UTF-8.")
    return found["encoding"]
