"""The chances of a wandering encounter, and the tables that say what is met."""
