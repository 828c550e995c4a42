"""The land as the GM keeps it: its legend, what each hex holds, and its picture."""
