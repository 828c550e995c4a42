"""What the party knows, which may be wrong: its map, its sight and its pins."""
