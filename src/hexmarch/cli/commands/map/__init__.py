"""The map: editing it, its places, its legend, imports and pictures."""
