"""The house parts of an expedition, seen together: calendar, weather, encounters and supplies."""
