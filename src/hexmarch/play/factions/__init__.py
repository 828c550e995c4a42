"""Who holds which hexes."""
