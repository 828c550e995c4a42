"""The game in play: its state, the orders that change it, and the two views of it. No I/O."""
