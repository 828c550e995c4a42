"""Dates and moons, with dawn and dusk that follow the season."""
