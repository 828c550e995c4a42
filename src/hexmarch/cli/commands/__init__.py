"""The commands, by subject. `hexmarch.cli.catalogue` lists them."""
