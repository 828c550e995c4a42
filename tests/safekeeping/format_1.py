"""A campaign as the first release saved it, with its dump, a backup, and what that release said.

It has reminders, tables, a picture, a cache, a faction, a pin, a save point and an undone branch.
It stands in mid-journey, waiting for a die, with changes made behind a held screen.
"""

import json
import shutil
import zipfile
from pathlib import Path

from hexmarch.store.backups import Backups

_ARCHIVE = Path(__file__).with_name("saved") / "format-1-journey.zip"


def unpack(folder):
    """Gives the campaign's path. Its dump lies beside it, as `journey.json`."""
    with zipfile.ZipFile(_ARCHIVE) as archive:
        archive.extractall(folder)
    path = folder / "journey.hexmarch"
    shutil.copytree(folder / "backups", Backups(path).folder)
    return path


def reported():
    """`view` as it was left; and for each of `orders`, `status`, `reminders` and `tables`."""
    with zipfile.ZipFile(_ARCHIVE) as archive:
        return json.loads(archive.read("reported.json"))
