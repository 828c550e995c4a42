"""Food, water, fodder and light, and the ways of finding them."""
