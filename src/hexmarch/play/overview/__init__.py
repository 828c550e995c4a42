"""What the GM is shown of the game as a whole: how things stand, and what an order would do."""
