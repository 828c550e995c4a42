"""From a file to its bytes and text, within the limits."""

import os
import stat
from pathlib import Path

from hexmarch import limits
from hexmarch.errors import InputError

FilePath = str | os.PathLike[str]


def read_bytes(path: FilePath) -> bytes:
    file = Path(path)
    try:
        # A pipe or a device could keep a reader waiting for ever.
        if not stat.S_ISREG(file.stat().st_mode):
            raise InputError(f"{file} is not a file.")
        with file.open("rb") as stream:
            return stream.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise InputError(f"{file} cannot be read: {error.strerror}.") from error


def check_size(data: bytes) -> None:
    if not data:
        raise InputError("it is empty.")
    if len(data) > limits.FILE_BYTES:
        raise InputError(f"it is larger than {limits.FILE_BYTES // 10**6} MB.")


def decode(data: bytes) -> str:
    from charset_normalizer import from_bytes

    match = from_bytes(
        data, cp_isolation=["utf_8", "utf_16", "utf_32", "cp1252"], preemptive_behaviour=False
    ).best()
    if match is None:
        raise InputError("it is not text. If it should be, save it as UTF-8.")
    return str(match)
