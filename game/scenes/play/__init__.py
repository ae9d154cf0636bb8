"""The screen on which a series is played."""
