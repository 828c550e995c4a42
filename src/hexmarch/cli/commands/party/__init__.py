"""The party: its members and its mounts."""
