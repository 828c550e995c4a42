"""Undo, save points, backups, checking, and the campaign as JSON."""

from datetime import datetime
from typing import Literal

import msgspec
from litestar import Response, get, post
from litestar.params import FromPath, JSONBody

from hexmarch.campaign import Outcome
from hexmarch.campaign.restoring import last_order_in
from hexmarch.campaign.safekeeping import Alarm, Point, Points, check
from hexmarch.feeds import Value
from hexmarch.limits import Name
from hexmarch.store.backups import Backup
from hexmarch.web.feeds import Moment
from hexmarch.web.orders import Number, Sent
from hexmarch.web.plumbing import download
from hexmarch.web.table import OpenCampaign, TheTable


class Named(msgspec.Struct, forbid_unknown_fields=True):
    name: Name


class RestoreSent(Sent):
    point: Number


class BackupShown(msgspec.Struct):
    name: str
    made: datetime
    moment: str | None
    """The game's day and time, unless it is too damaged to tell."""
    last_order: str | None
    label: str
    lasting: bool


class BackupsShown(msgspec.Struct):
    folder: str
    backups: list[BackupShown]


def shown(backup: Backup) -> BackupShown:
    last = last_order_in(backup)
    moment, summary = (last.moment, last.summary) if last else (None, None)
    return BackupShown(backup.name, backup.made, moment, summary, backup.label, backup.lasting)


@get("/api/points", sync_to_thread=True)
def list_points(campaign: OpenCampaign) -> Points:
    return campaign.safekeeping.points()


@post("/api/points/save", status_code=200, sync_to_thread=True)
def save_point(table: TheTable, campaign: OpenCampaign, data: JSONBody[Named]) -> Point:
    with table.touching():
        return campaign.safekeeping.save(data.name)


@post("/api/points/forget", status_code=200, sync_to_thread=True)
def forget_point(table: TheTable, campaign: OpenCampaign, data: JSONBody[Named]) -> None:
    with table.touching():
        campaign.safekeeping.forget(data.name)


@post("/api/points/restore", status_code=200, sync_to_thread=True)
def restore_point(table: TheTable, campaign: OpenCampaign, data: JSONBody[RestoreSent]) -> Outcome:
    with table.touching():
        return campaign.safekeeping.restore(data.point, request=data.request)


@get("/api/backups", sync_to_thread=True)
def list_backups(campaign: OpenCampaign) -> BackupsShown:
    backups = campaign.safekeeping.backups
    return BackupsShown(str(backups.folder), [shown(backup) for backup in backups.all()])


@post("/api/backups/make", status_code=200, sync_to_thread=True)
def make_backup(campaign: OpenCampaign) -> None:
    campaign.safekeeping.back_up()


@post("/api/backups/restore", status_code=200, sync_to_thread=True)
def restore_backup(table: TheTable, campaign: OpenCampaign, data: JSONBody[Named]) -> bool:
    """Whether the player screen is held afterwards."""
    with table.touching():
        campaign.safekeeping.restore_backup(data.name)
        return campaign.held


@post("/api/backups/delete", status_code=200, sync_to_thread=True)
def delete_backup(campaign: OpenCampaign, data: JSONBody[Named]) -> None:
    campaign.safekeeping.backups.delete(data.name)


@post("/api/backups/dismiss-alarm", status_code=200, sync_to_thread=True)
def dismiss_alarm(table: TheTable, campaign: OpenCampaign) -> None:
    with table.touching():
        campaign.safekeeping.dismiss_alarm()


@get("/api/check", sync_to_thread=True)
def check_file(campaign: OpenCampaign) -> int:
    """The count of orders, if the file is sound."""
    return check(campaign.path)


@get("/api/dump", sync_to_thread=True)
def dump(campaign: OpenCampaign) -> Response[bytes]:
    return download(campaign.safekeeping.to_json(), f"{campaign.path.stem}.json")


@post("/api/history/{way:str}", status_code=200, sync_to_thread=True)
def rewind(
    table: TheTable,
    campaign: OpenCampaign,
    way: FromPath[Literal["undo", "redo"]],
    data: JSONBody[Sent],
) -> Outcome:
    with table.touching():
        return (campaign.undo if way == "undo" else campaign.redo)(request=data.request)


def _history(at: Moment) -> tuple[str | None, str | None]:
    return at.campaign.undo_and_redo()


def _alarm(at: Moment) -> Alarm | None:
    return at.campaign.safekeeping.alarm()


routes = [
    rewind,
    list_points,
    save_point,
    forget_point,
    restore_point,
    list_backups,
    make_backup,
    restore_backup,
    delete_backup,
    dismiss_alarm,
    check_file,
    dump,
]
feeds = [Value("history", _history), Value("alarm", _alarm)]
