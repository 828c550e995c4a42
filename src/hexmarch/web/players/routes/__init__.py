"""What a player's browser may ask, by subject. Each lists its `routes`."""
