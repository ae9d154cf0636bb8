"""Hints, review, puzzles and lessons. They give reasons as values; text/ says them."""
