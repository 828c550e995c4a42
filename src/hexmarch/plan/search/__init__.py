"""Cheapest paths across hexes, in whole numbers. Knows no rules, and needs NumPy."""

from hexmarch.plan.search.graph import Flood, Graph
from hexmarch.plan.search.paths import least_risky, straightest
from hexmarch.plan.search.weights import Price, by_safety, by_time, time_unit
from hexmarch.plan.search.window import Window

__all__ = [
    "Flood",
    "Graph",
    "Price",
    "Window",
    "by_safety",
    "by_time",
    "least_risky",
    "straightest",
    "time_unit",
]
