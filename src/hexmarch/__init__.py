"""Wilderness travel on a hex map. Start with `Campaign`."""

from hexmarch.campaign import Campaign, Outcome
from hexmarch.errors import CampaignFileError, ForbiddenError, HexmarchError, InputError
from hexmarch.play.party import Member

__all__ = [
    "Campaign",
    "CampaignFileError",
    "ForbiddenError",
    "HexmarchError",
    "InputError",
    "Member",
    "Outcome",
]
