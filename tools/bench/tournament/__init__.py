"""Measures the twelve opponents, and fits their ratings. Every game is seeded."""
