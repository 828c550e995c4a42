"""The rules, beside their published values."""

from litestar import Response, get
from litestar.params import FromQuery

from hexmarch.campaign.house_rules import Declaration, Setting
from hexmarch.feeds import Value
from hexmarch.play.game import RULES
from hexmarch.rules import RuleSet
from hexmarch.rules.loading import preset, preset_names
from hexmarch.rules.navigation import NavigationWords, navigation_words
from hexmarch.web.feeds import Moment
from hexmarch.web.plumbing import download
from hexmarch.web.table import OpenCampaign


@get("/api/rules/settings", sync_to_thread=True)
def list_settings(campaign: OpenCampaign, idle: FromQuery[bool] = False) -> list[Setting]:
    return campaign.house_rules.settings(idle=idle)


@get("/api/rules/declared", sync_to_thread=True)
def list_declared(campaign: OpenCampaign) -> list[Declaration]:
    return campaign.house_rules.declarations()


@get("/api/rules/shipped", sync_to_thread=True)
def list_shipped() -> dict[str, str]:
    """The title of each shipped rule set, by name."""
    return {name: preset(name).title for name in preset_names()}


@get("/api/rules/toml", sync_to_thread=True)
def save_rules(campaign: OpenCampaign) -> Response[bytes]:
    return download(campaign.house_rules.toml().encode(), f"{campaign.path.stem} rules.toml")


def _rules(at: Moment) -> RuleSet:
    return at.game.rules


def _navigation(at: Moment) -> NavigationWords:
    return navigation_words(at.game.rules)


routes = [list_settings, list_declared, list_shipped, save_rules]
feeds = [Value("rules", _rules, books=(RULES,)), Value("navigation", _navigation, books=(RULES,))]
