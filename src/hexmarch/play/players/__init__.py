"""The link by which players reach their screen."""
