"""Run `python -m benchmarks`. Each other module here times one area, in its `measure`."""
