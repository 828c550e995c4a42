"""What the party knows, which may be wrong: its map, its sight, its charts and its pins."""
