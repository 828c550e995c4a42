"""Automatic copies of a campaign, kept apart from it in the user's data folder."""

import os
import re
import time
from contextlib import closing
from datetime import datetime, timedelta
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from threading import Thread
from typing import NamedTuple

from hexmarch.errors import CampaignFileError
from hexmarch.store.file import CampaignFile

EVERY_MINUTES = 15
NEWEST_KEPT = 5
DAYS_KEPT = 10
_STAMP = "%Y-%m-%d-%H%M%S-%f"
_NAME = re.compile(r"(\d{4}-\d\d-\d\d-\d{6}-\d{6})-day-(-?\d+)(-upgrade)?")


def data_folder() -> Path:
    """Where Hexmarch keeps what belongs to no one campaign file."""
    from platformdirs import user_data_path

    return Path(os.environ.get("HEXMARCH_HOME") or user_data_path("hexmarch", appauthor=False))


class Backup(NamedTuple):
    name: str
    path: Path
    made: datetime
    day: int
    """Of the game."""


class Backups:
    """They are found by the campaign's path alone, so a damaged campaign still finds its own."""

    def __init__(self, campaign: Path) -> None:
        self._campaign = campaign.absolute()
        self._worker: Thread | None = None
        self.trouble: str | None = None
        """Why the last automatic backup failed, if it did."""

    @cached_property
    def folder(self) -> Path:
        digest = sha256(os.fsencode(os.path.realpath(self._campaign))).hexdigest()[:10]
        return data_folder() / "backups" / f"{self._campaign.stem[:60]}-{digest}"

    def all(self) -> list[Backup]:
        """Newest first."""
        paths = sorted(self.folder.glob("*.hexmarch"), reverse=True)
        return [
            Backup(path.stem, path, datetime.strptime(match[1], _STAMP), int(match[2]))
            for path in paths
            if (match := _NAME.fullmatch(path.stem))
        ]

    def keep_before_upgrade(self) -> Backup:
        with closing(CampaignFile(self._campaign)) as file, file.transaction():
            day = file.one("SELECT json_extract(value, '$.day') FROM rows WHERE book = 'clock'")
        return self.make(day or 0, label="-upgrade")

    def make(self, day: int, *, sparing: Backup | None = None, label: str = "") -> Backup:
        # Newest even if the clock has gone back, or rotation might take it at once.
        made = max([datetime.now(), *(x.made + timedelta.resolution for x in self.all())])
        path = self.folder / f"{made.strftime(_STAMP)}-day-{day}{label}.hexmarch"
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            with closing(CampaignFile(self._campaign)) as file:
                file.copy_to(path)
            self._rotate(sparing)
        except OSError as error:
            raise CampaignFileError(
                f"Cannot back up to {self.folder}: {error.strerror}."
            ) from error
        return Backup(path.stem, path, made, day)

    def _rotate(self, sparing: Backup | None) -> None:
        """Keep the newest few, and the last of each of the latest days on which there was play."""
        backups = [backup for backup in self.all() if not backup.name.endswith("-upgrade")]
        last_of_day = {backup.made.date(): backup for backup in reversed(backups)}
        kept = {sparing, *backups[:NEWEST_KEPT], *list(last_of_day.values())[-DAYS_KEPT:]}
        for backup in set(backups) - kept:
            backup.path.unlink(missing_ok=True)

    @staticmethod
    def claim_if_due(file: CampaignFile) -> bool:
        """Inside a write, so that of several programs only one makes the copy."""
        now = time.time_ns() // 1000
        due = abs(now - file.head.backed_up) >= EVERY_MINUTES * 60_000_000
        if due:
            file.head = file.head._replace(backed_up=now)
        return due

    def make_soon(self, day: int) -> None:
        """Off the order's own thread, since a copy costs as much as the file is long."""

        def work() -> None:
            try:
                self.make(day)
                self.trouble = None
            except CampaignFileError as error:
                import logging

                self.trouble = str(error)
                logging.getLogger(__name__).warning("The automatic backup failed. %s", error)

        self.finish()
        self._worker = Thread(target=work, name="backup")
        self._worker.start()

    def finish(self) -> None:
        if self._worker:
            self._worker.join()
