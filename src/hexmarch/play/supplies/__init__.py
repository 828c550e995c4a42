"""Food, water, fodder and light: carried, used up, found and cached."""
