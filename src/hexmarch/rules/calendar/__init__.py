"""Months, seasons and moons, as a rule set gives them."""
