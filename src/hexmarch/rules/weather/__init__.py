"""Climates, and how long each kind of weather lasts."""
