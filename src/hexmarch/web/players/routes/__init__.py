"""What a player's browser may ask. Each module here lists its `routes`, and is found by itself."""
