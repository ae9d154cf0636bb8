"""The screens of the window: start, game, review, puzzle and lesson."""
