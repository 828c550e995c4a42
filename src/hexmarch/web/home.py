"""Where the app keeps new campaigns, and its list of those opened lately."""

import os
import re
from contextlib import suppress
from itertools import count
from pathlib import Path

import platformdirs

from hexmarch.campaign import Campaign
from hexmarch.errors import CampaignFileError, HexmarchError, InputError
from hexmarch.play.subjects import PARTS
from hexmarch.store.backups import data_folder
from hexmarch.store.whole_files import written_whole
from hexmarch.world.demo import DEMO_START, demo_world

SUFFIX = ".hexmarch"
_REMEMBERED = 20
_NAME_BYTES = 200
_UNFIT_FOR_A_FILE = re.compile(r'[\x00-\x1f<>:"/\\|?*]+')
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.IGNORECASE)


def folder() -> Path:
    """`Hexmarch` among the user's documents, unless `HEXMARCH_HOME` names another."""
    return Path(os.environ.get("HEXMARCH_HOME") or platformdirs.user_documents_path() / "Hexmarch")


def _recent_list() -> Path:
    return data_folder() / "recent-campaigns.txt"


def _remembered() -> list[Path]:
    try:
        return [Path(os.fsdecode(line)) for line in _recent_list().read_bytes().splitlines()]
    except OSError:
        return []


def remember(path: Path) -> None:
    """The list is a convenience, so failing to write it never keeps a campaign from opening."""
    paths = list(dict.fromkeys([path.resolve(), *_remembered()]))[:_REMEMBERED]
    with suppress(OSError, CampaignFileError):
        _recent_list().parent.mkdir(parents=True, exist_ok=True)
        with written_whole(_recent_list(), replace=True) as draft:
            draft.write_bytes(b"\n".join(map(os.fsencode, paths)))


def campaigns() -> list[tuple[Path, float]]:
    """Those opened lately and those in the folder, with when each was played, newest first."""
    found = {}
    for path in (*_remembered(), *folder().resolve().glob(f"*{SUFFIX}")):
        with suppress(OSError, ValueError):
            str(path).encode()  # A name in another encoding cannot be sent to a screen.
            found[path] = path.stat().st_mtime
    return sorted(found.items(), key=lambda item: -item[1])


def unused_path(name: str) -> Path:
    """A file in the folder, called as nearly `name` as every system allows, and not yet taken."""
    stem = " ".join(_UNFIT_FOR_A_FILE.sub(" ", name).split()).strip(". ")
    stem = stem.encode()[:_NAME_BYTES].decode(errors="ignore")
    if not stem or _WINDOWS_DEVICE.match(stem):
        raise InputError(f"A file cannot be called {name[:40]!r}. Choose another name.")
    try:
        folder().mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise CampaignFileError(f"Cannot make {folder()}: {error.strerror}.") from error
    paths = (folder() / f"{stem}{f' {copy}' if copy > 1 else ''}{SUFFIX}" for copy in count(1))
    return next(path for path in paths if not os.path.lexists(path))


def open_demo() -> Campaign:
    """The demo at its first dawn. One that has been played is left alone, to be continued."""
    world = demo_world()
    name = f"{world.info.value.title} (demo)"
    for path, _ in campaigns():
        if path.stem.startswith(name):
            with suppress(HexmarchError), Campaign.open(path) as earlier:
                if earlier.undo_and_redo() == (None, None):
                    return Campaign.open(path)
    return Campaign.create(unused_path(name), world, start=DEMO_START, parts=PARTS)
