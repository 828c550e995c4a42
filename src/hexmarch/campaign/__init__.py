"""The library that the command line and the web app both call."""

from hexmarch.campaign.campaign import Campaign
from hexmarch.campaign.ordering import Outcome, Request

__all__ = ["Campaign", "Outcome", "Request"]
