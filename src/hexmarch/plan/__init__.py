"""Routes, reach, and the journey loop that both far travel and forecasts run."""
