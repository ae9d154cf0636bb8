"""Generators, checkers, benchmarks and packaging. Run each as `python -m tools.NAME`."""
