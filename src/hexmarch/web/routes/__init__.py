"""The GM's API. Each module here may define `routes` and `feeds`, and is found by itself."""
