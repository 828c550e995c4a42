"""Things that the GM must not forget, which stop the clock when they fall due."""
