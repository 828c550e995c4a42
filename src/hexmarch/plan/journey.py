"""Far travel, as one order."""
