"""Changing the rules in the middle of a campaign."""
