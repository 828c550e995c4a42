"""The campaign file: one SQLite database of rows, and the history of the orders that wrote them."""

from hexmarch.store.file import CampaignFile
from hexmarch.store.history import History, PastOrder

__all__ = ["CampaignFile", "History", "PastOrder"]
