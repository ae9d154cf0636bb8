"""The drawings behind `python -m tools.make_portraits`."""
