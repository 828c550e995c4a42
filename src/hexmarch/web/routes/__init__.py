"""The GM's API, by subject. Each may define `routes` and `feeds`."""
