"""Encounters: tokens on a field measured in metres, moving by the round (B8 to B13)."""
