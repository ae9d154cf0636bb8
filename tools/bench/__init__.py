"""Measures the figures in docs/."""
