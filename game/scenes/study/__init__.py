"""The study board, and the screens that grow out of it."""
