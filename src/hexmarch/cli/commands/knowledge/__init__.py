"""What the party knows: revealing, misleading, and the players' pins."""
