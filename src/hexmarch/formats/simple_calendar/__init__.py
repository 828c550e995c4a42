"""The JSON of Simple Calendar, a Foundry module: its own calendars, and its users' exports."""
