"""Wilderness travel on a hex map."""
