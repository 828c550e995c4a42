"""Wandering encounters: checking for them, and rolling what is met."""
