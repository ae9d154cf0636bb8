"""Hints, review, puzzles and lessons. They give reasons as values; wording/ says them."""
