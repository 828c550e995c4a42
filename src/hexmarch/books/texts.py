"""Values as the JSON that a row holds."""

from fractions import Fraction
from typing import TypeVar

import msgspec

from hexmarch.errors import CampaignFileError
from hexmarch.exact import Exact, parse_exact

V = TypeVar("V")


def encode_hook(value: object) -> object:
    """Write a fraction as `"2/3"`, which loses nothing."""
    if isinstance(value, Fraction):
        return value.numerator if value.denominator == 1 else str(value)
    raise NotImplementedError(type(value))


def decode_hook(kind: object, value: object) -> object:
    """Read back what `encode_hook` wrote."""
    if kind is Exact:
        return parse_exact(value)
    raise NotImplementedError(kind)


ENCODER = msgspec.json.Encoder(enc_hook=encode_hook, order="deterministic")


def to_json(value: object) -> str:
    """With sets and keys in order, so that the text never depends on a hash."""
    return ENCODER.encode(value).decode()


def from_json(decoder: "msgspec.json.Decoder[V]", text: str, book: str) -> V:
    try:
        return decoder.decode(text)
    except (msgspec.DecodeError, TypeError, UnicodeError, RecursionError) as error:
        raise damaged(book) from error


def damaged(book: str) -> CampaignFileError:
    return CampaignFileError(f"The campaign is damaged, in its {book}.")
