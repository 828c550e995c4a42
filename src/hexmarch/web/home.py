"""Where the app keeps new campaigns, and its list of those opened lately."""

import os
import re
from contextlib import suppress
from itertools import count
from pathlib import Path

import platformdirs

from hexmarch.campaign import Campaign
from hexmarch.campaign.restoring import holds, needs_restoring
from hexmarch.errors import CampaignFileError, HexmarchError, InputError
from hexmarch.store.backups import Backup, Backups, backed_up_campaigns
from hexmarch.store.folders import data_folder
from hexmarch.store.whole_files import written_whole
from hexmarch.subjects import PARTS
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
    _write_recent_list(list(dict.fromkeys([path.resolve(), *_remembered()]))[:_REMEMBERED])


def forget(path: Path) -> None:
    """Stop offering to recover a campaign. Its backups stay."""
    _write_recent_list([other for other in _remembered() if other != path])
    Backups(path).disown()


def _write_recent_list(paths: list[Path]) -> None:
    """The list is a convenience, so failing to write it never keeps a campaign from opening."""
    with suppress(OSError, CampaignFileError):
        _recent_list().parent.mkdir(parents=True, exist_ok=True)
        with written_whole(_recent_list(), replace=True) as draft:
            draft.write_bytes(b"\n".join(map(os.fsencode, paths)))


def campaigns() -> list[tuple[Path, float]]:
    """Those opened lately and those in the folder, with when each was played, newest first."""
    found = {}
    for path in (*_remembered(), *folder().resolve().glob(f"*{SUFFIX}")):
        with suppress(OSError, ValueError):
            if _is_legible(path):
                found[path] = path.stat().st_mtime
    return sorted(found.items(), key=lambda item: -item[1])


def lost_campaigns() -> dict[Path, list[Backup]]:
    """Those that are missing or damaged, with their backups. One found elsewhere is not lost."""
    listed = [path for path, _ in campaigns()]
    known = dict.fromkeys([*_remembered(), *listed, *backed_up_campaigns()])
    sound = [path for path in known if not needs_restoring(path)]
    lost = {}
    for path in known:
        if path not in sound:
            backups = [backup for backup in Backups(path).all() if backup.occasion != "damaged"]
            is_moved = not os.path.lexists(path) and any(
                holds(other, newest) for newest in backups[:1] for other in sound
            )
            if backups and not is_moved and _is_legible(path):
                lost[path] = backups
    return lost


def _is_legible(path: Path) -> bool:
    """A name in another encoding cannot be sent to a screen."""
    return str(path).encode(errors="replace").decode() == str(path)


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


def open_demo(*, afresh: bool = False) -> Campaign:
    """The demo that was played last; or, `afresh`, one at its first dawn, beside any others."""
    world = demo_world()
    name = f"{world.info.value.title} (demo)"
    for path, _ in campaigns():
        if path.stem.startswith(name):
            with suppress(HexmarchError), Campaign.open(path) as earlier:
                if earlier.undo_and_redo() == (None, None) or not afresh:
                    return Campaign.open(path)
    return Campaign.create(unused_path(name), world, start=DEMO_START, parts=PARTS)
