"""Bringing back, from the start page, a campaign that is missing or damaged."""

from pathlib import Path

import msgspec
from litestar import get, post
from litestar.params import JSONBody

from hexmarch.campaign import Campaign
from hexmarch.campaign.restoring import copy_backup, restore_backup
from hexmarch.limits import Name
from hexmarch.web import home
from hexmarch.web.routes.safekeeping import BackupShown, shown
from hexmarch.web.routes.start.campaigns import CampaignToOpen, Landing, put_on_table
from hexmarch.web.table import TheTable


class LostCampaign(msgspec.Struct):
    name: str
    path: str
    is_missing: bool
    """Otherwise it is damaged."""
    backups: list[BackupShown]


class Recovering(CampaignToOpen):
    backup: Name


@get("/api/start/lost", sync_to_thread=True)
def list_lost() -> list[LostCampaign]:
    return [
        LostCampaign(path.stem, str(path), not path.exists(), [shown(x) for x in backups])
        for path, backups in home.lost_campaigns().items()
    ]


@post("/api/start/recover", status_code=200, sync_to_thread=True)
def recover(table: TheTable, data: JSONBody[Recovering]) -> Landing:
    path = lost = Path(data.path)
    if table.is_open and table.campaign.path.resolve() == lost:
        table.open(None)  # On Windows, nothing can take the place of an open file.
    if lost.parent.is_dir():
        restore_backup(lost, data.backup)
    else:
        copy_backup(lost, data.backup, path := home.unused_path(lost.stem))
        home.forget(lost)
    put_on_table(table, Campaign.open(path))
    return Landing()


@post("/api/start/forget", status_code=200, sync_to_thread=True)
def forget(data: JSONBody[CampaignToOpen]) -> None:
    home.forget(Path(data.path))


routes = [list_lost, recover, forget]
