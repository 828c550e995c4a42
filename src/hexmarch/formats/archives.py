"""A zip archive, within the limits."""

import io
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager

from hexmarch.errors import InputError
from hexmarch.formats.files import check_unpacked, unpack

ZIP = b"PK\x03\x04"


class Archive:
    """Counts what comes out of it."""

    def __init__(self, archive: zipfile.ZipFile, packed: int) -> None:
        self.names = archive.namelist()
        self._archive = archive
        self._packed = packed
        self._bytes = 0

    def read(self, name: str) -> bytes:
        info = self._archive.getinfo(name)
        if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise InputError("it is packed in a way that no spreadsheet uses.")
        self.spend(info.file_size)
        return unpack(lambda: self._archive.open(info), info.compress_size)

    def spend(self, size: int) -> None:
        self._bytes += size
        check_unpacked(self._bytes, self._packed)


@contextmanager
def opened(data: bytes) -> Iterator[Archive]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            yield Archive(archive, len(data))
    except InputError:
        raise
    # Zip and workbook libraries meet damage with errors of every kind.
    except Exception as error:
        raise InputError("it is a damaged workbook or archive, or was cut short.") from error
