"""The drawings behind `python -m tools.generate.portraits`."""
