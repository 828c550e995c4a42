"""Listing, opening and making campaigns."""

import asyncio
import os
from pathlib import Path
from typing import Annotated, Any

import msgspec
from litestar import get, post
from litestar.params import FromQuery, JSONBody

from hexmarch import limits
from hexmarch.campaign import Campaign
from hexmarch.errors import InputError
from hexmarch.feeds import Copied
from hexmarch.formats.overlay import rules_metres
from hexmarch.grid import Hex
from hexmarch.play.opening import default_start
from hexmarch.play.party import Member
from hexmarch.play.party.members import Kept
from hexmarch.play.party.sheets import sample_party
from hexmarch.rules import RuleSet
from hexmarch.rules.carrying import Weight
from hexmarch.rules.checks import Condition, Statistic
from hexmarch.rules.ground import Terrain
from hexmarch.rules.loading import DEFAULT, preset, preset_names, read_rules, to_toml
from hexmarch.rules.paces import AnyPace
from hexmarch.subjects import PARTS
from hexmarch.web import home
from hexmarch.web.drafts import Draft, Drafts, Offer
from hexmarch.web.plumbing import AnyRequest, read_upload
from hexmarch.web.routes.map.regions import REGIONAL, is_vast
from hexmarch.web.table import Table, TheTable
from hexmarch.words import choose
from hexmarch.world import MapInfo
from hexmarch.world.demo import DEMO_START, demo_world
from hexmarch.world.features import Label, Place, Ways
from hexmarch.world.ground import GROUND, Source
from hexmarch.world.land import LEGEND

_PATH_LENGTH = 4096


class Saved(msgspec.Struct):
    name: str
    path: str
    played: float
    """Seconds since 1970."""
    is_open: bool


class RulesOffered(msgspec.Struct):
    name: str
    title: str
    credit: str
    terrain: dict[str, Terrain]
    tiers: list[str]
    hex_metres: list[float]
    """The width of a hex on each tier, or on the one scale."""
    statistics: dict[str, Statistic]
    conditions: dict[str, Condition]
    pace: AnyPace
    weight: Weight | None
    sample_party: tuple[Member, ...]
    toml: str | None = None
    """A GM's own rules, to send back with the new campaign."""


class _Declared(msgspec.Struct):
    statistics: dict[str, Statistic]
    conditions: list[str]
    pace_figures: dict[str, str]


class Choices(msgspec.Struct):
    campaigns: list[Saved]
    folder: str
    rules: list[RulesOffered]
    """The usual one first."""
    parts: list[tuple[str, str, str]]
    """Each house part's name, title and blurb."""


class DraftRows(msgspec.Struct):
    """Those of a vast map leave out its ways, places and labels."""

    legend: list[tuple[int, Source]]
    ground: list[tuple[tuple[int, int], bytes]]
    ways: list[tuple[Hex, Ways]] = []
    places: list[tuple[Hex, tuple[Place, ...]]] = []
    labels: list[tuple[Hex, Label]] = []


class DraftShown(msgspec.Struct):
    map: MapInfo
    start: Hex
    report: list[str]
    census: dict[int, int]
    """Hexes for each line of the legend."""
    rows: DraftRows


class PartyRead(msgspec.Struct):
    members: list[Member]
    remarks: list[str]
    encoding: str | None
    keeps: list[Kept]


class CampaignToOpen(msgspec.Struct, forbid_unknown_fields=True):
    path: Annotated[
        str,
        msgspec.Meta(max_length=_PATH_LENGTH, pattern=r"^[^\x00]+\Z", description="a file's path"),
    ]


class NewCampaign(msgspec.Struct, forbid_unknown_fields=True):
    name: limits.Name
    draft: limits.Name
    rules: limits.Name = DEFAULT
    own_rules: str | None = None
    party: tuple[Member, ...] | None = None
    start: Hex | None = None
    tier: limits.Name | None = None
    terrain: dict[str, str] = {}
    parts: list[str] = []


class Landing(msgspec.Struct):
    """The tab that the GM's screen should open on."""

    tab: str = "travel"


def _offered(rules: RuleSet, toml: str | None = None) -> RulesOffered:
    terrain = dict(rules.terrain)
    tiers = rules.tier_names
    widths = [rules_metres(rules, tier) for tier in tiers] or [rules_metres(rules)]
    return RulesOffered(
        rules.name,
        rules.title,
        rules.credit,
        terrain,
        tiers,
        widths,
        rules.statistics,
        rules.conditions,
        rules.pace,
        rules.weight,
        sample_party(rules),
        toml,
    )


@get("/api/start", sync_to_thread=True)
def choices(table: TheTable) -> Choices:
    now_open = table.campaign.path.resolve() if table.is_open else None
    names = sorted(preset_names(), key=lambda name: name != DEFAULT)
    return Choices(
        [Saved(path.stem, str(path), at, path == now_open) for path, at in home.campaigns()],
        str(home.folder()),
        [_offered(preset(name)) for name in names],
        [(name, part.title, part.blurb) for name, part in PARTS.items()],
    )


@get("/api/start/draft", sync_to_thread=True)
def show_draft(table: TheTable, draft: FromQuery[str]) -> DraftShown:
    found = table.service(Drafts).find(draft)
    world = found.world
    drawn = [feed for feed in REGIONAL if feed.name in DraftRows.__struct_fields__]
    feeds = (Copied(LEGEND), Copied(GROUND), *(() if is_vast(world) else drawn))
    rows: dict[str, Any] = {feed.name: feed.all_rows(world) for feed in feeds}
    return DraftShown(
        world.info.value,
        found.start or default_start(world, preset(DEFAULT)),
        list(found.report),
        dict(world.census()),
        DraftRows(**rows),
    )


@post("/api/start/demo-map", status_code=200, sync_to_thread=True)
def offer_demo_map(table: TheTable) -> Offer:
    world = demo_world()
    return table.service(Drafts).keep(Draft(world, world.find(DEMO_START)))


@post("/api/start/rules", status_code=200, request_max_body_size=limits.RULES_BYTES)
async def read_own_rules(request: AnyRequest, name: FromQuery[str]) -> RulesOffered:
    rules = read_rules(await read_upload(request), name)
    return _offered(rules, to_toml(rules))


@post("/api/start/party", status_code=200, request_max_body_size=limits.FILE_BYTES)
async def read_party_sheet(
    request: AnyRequest,
    name: FromQuery[str],
    encoding: FromQuery[str | None] = None,
    modifiers: FromQuery[list[str] | None] = None,
    scores: FromQuery[list[str] | None] = None,
    conditions: FromQuery[list[str] | None] = None,
    weight: FromQuery[str | None] = None,
    speed: FromQuery[bool] = False,
) -> PartyRead:
    """The last five say what the rule set declares, which a sheet may have columns for."""
    from hexmarch.formats import read_party_upload

    data = await read_upload(request)
    statistics: dict[str, Statistic] = dict.fromkeys(modifiers or (), "modifier")
    statistics |= dict.fromkeys(scores or (), "score")
    by_pace = {weight: "filled"} if weight else {"speed": "speed"} if speed else {}
    rules = _Declared(statistics, conditions or [], by_pace)
    reading = await asyncio.to_thread(read_party_upload, name, data, encoding=encoding, rules=rules)
    return PartyRead(
        list(reading.members), list(reading.remarks), reading.encoding, sorted(reading.keeps)
    )


@post("/api/start/open", status_code=200, sync_to_thread=True)
def open_campaign(table: TheTable, data: JSONBody[CampaignToOpen]) -> Landing:
    # "Copy as path" on Windows adds the quotes.
    path = Path(os.path.expanduser(data.path.strip().strip('"')))  # noqa: PTH111 (it never raises)
    if not path.is_absolute():
        raise InputError(f"Give the whole path, such as {home.folder() / 'Thursdays.hexmarch'}.")
    if not table.is_open or table.campaign.path.resolve() != path:
        put_on_table(table, Campaign.open(path))
    return Landing()


@post("/api/start/demo", status_code=200, sync_to_thread=True)
def try_demo(table: TheTable, afresh: FromQuery[bool] = False) -> Landing:
    put_on_table(table, home.open_demo(afresh=afresh))
    return Landing()


@post("/api/start/new", status_code=200, sync_to_thread=True)
def new_campaign(table: TheTable, data: JSONBody[NewCampaign]) -> Landing:
    draft = table.service(Drafts).find(data.draft)
    if data.own_rules is None:
        rules = preset(choose(data.rules, preset_names(), "rule set"))
    else:
        rules = read_rules(data.own_rules.encode(), "your rule set")
    campaign = Campaign.create(
        home.unused_path(data.name),
        draft.world,
        rules=rules,
        party=data.party,
        start=data.start or draft.start,
        tier=data.tier,
        terrain=data.terrain,
        parts=data.parts,
        pictures=draft.pictures,
    )
    put_on_table(table, campaign)
    return Landing(draft.landing)


def put_on_table(table: Table, campaign: Campaign) -> None:
    home.remember(campaign.path)
    table.open(campaign)


routes = [
    choices,
    show_draft,
    offer_demo_map,
    read_own_rules,
    read_party_sheet,
    open_campaign,
    try_demo,
    new_campaign,
]
