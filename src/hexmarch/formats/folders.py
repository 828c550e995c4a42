"""The notes in a folder, such as an Obsidian vault, or in a zip of one."""

import os
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from hexmarch import limits
from hexmarch.errors import InputError
from hexmarch.formats.archives import Archive
from hexmarch.formats.files import FilePath, read_bytes

Notes = Mapping[str, bytes]
"""Files by their paths in a folder, with `/` between the parts."""

SUFFIXES = (".md", ".markdown", ".txt")


def read_source(path: FilePath) -> bytes | Notes:
    """A file's bytes, or a folder's notes."""
    folder = Path(path)
    if not is_folder(path):
        return read_bytes(path)
    try:
        return within_limits((note, read_bytes(folder / note)) for note in _walk(folder))
    except InputError as error:
        raise InputError(f"Cannot read {folder}: {error}") from error


def is_folder(path: FilePath) -> bool:
    return os.path.isdir(path)  # noqa: PTH112 Unlike `Path.is_dir`, it never raises.


def name_of(path: FilePath) -> str:
    """Of `.` too."""
    return Path(os.path.normpath(Path(path).absolute())).name


def notes_in(archive: Archive) -> Notes:
    return within_limits((name, archive.read(name)) for name in archive.names if is_note(name))


def is_note(path: str) -> bool:
    """Folders such as `.obsidian` and `.trash` are not the GM's writing."""
    hidden = any(part.startswith(".") for part in path.split("/"))
    return path.casefold().endswith(SUFFIXES) and not hidden


def within_limits(files: Iterable[tuple[str, bytes]]) -> Notes:
    notes, size = {}, 0
    for path, data in files:
        notes[path] = data
        size += len(data)
        if len(notes) > limits.FOLDER_NOTES:
            raise InputError(f"it holds more than {limits.FOLDER_NOTES:,} notes.")
        if size > limits.FILE_BYTES:
            raise InputError(f"its notes come to more than {limits.FILE_BYTES // 10**6} MB.")
    return dict(sorted(notes.items()))


def _walk(folder: Path) -> Iterator[str]:
    """Links are not followed, since they may lead out of the folder."""
    waiting, seen = [""], 0
    while waiting:
        inside = waiting.pop()
        try:
            with os.scandir(folder / inside) as found:
                entries = [entry for entry in found if not entry.name.startswith(".")]
        except OSError as error:
            raise InputError(f"{inside or 'it'} cannot be opened: {error.strerror}.") from error
        if (seen := seen + len(entries)) > 10 * limits.FOLDER_NOTES:
            raise InputError(f"it holds more than {10 * limits.FOLDER_NOTES:,} files.")
        for entry in entries:
            if entry.is_dir(follow_symlinks=False):
                waiting.append(f"{inside}{entry.name}/")
            elif entry.is_file(follow_symlinks=False) and is_note(entry.name):
                yield inside + entry.name
