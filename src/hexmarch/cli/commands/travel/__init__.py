"""Travel: steps, time, activities, and how things stand."""
