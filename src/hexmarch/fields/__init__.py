"""Reading plain data into declared types, and refusing what does not fit in a GM's words.

A refusal is worded from the field's type, its limits, and its label in `labels.toml`.
"""

from hexmarch.fields.labels import label
from hexmarch.fields.reading import blaming, must, read, read_json, write_json

__all__ = ["blaming", "label", "must", "read", "read_json", "write_json"]
