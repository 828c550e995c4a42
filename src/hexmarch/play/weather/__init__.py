"""The weather, set by the GM or rolled some days ahead."""
